package preview

func (p *Preview) Round() *BotRound {
	p.await()
	return p.round
}

func (p *Preview) Making() bool { return p.next != nil }
