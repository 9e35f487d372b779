package lobby

func (l *Lobby) SeatNames() []string { return l.seats.names() }
