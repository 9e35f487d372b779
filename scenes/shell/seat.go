package shell

import "snake/internal/room"

// Seat is the player's place in a room. A page keeps it across a reload.
type Seat struct {
	Room  room.Link
	Token string
}

// TokenFor is the token if the seat is in this room, and else "".
func (s Seat) TokenFor(link room.Link) string {
	if s.Room != link {
		return ""
	}
	return s.Token
}
