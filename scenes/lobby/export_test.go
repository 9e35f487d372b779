package lobby

func (l *Screen) SeatNames() []string { return seatNames(&l.state.Seats) }
