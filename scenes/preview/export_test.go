package preview

func (p *Preview) Round() *BotRound { return p.round }
