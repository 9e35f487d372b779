package shell

import (
	"snake/internal/controls"
	"snake/internal/room"
)

// Seat is the player's place in a room. A page keeps it across a reload.
type Seat struct {
	Room  room.Link
	Token string
	// Devices is what each person here steers with. It is empty for a screen that only watches.
	Devices []controls.Device
}

// TokenFor is the token if the seat is in this room, and else "".
func (s Seat) TokenFor(link room.Link) string {
	if s.Room != link {
		return ""
	}
	return s.Token
}

// Site is the server that gave a page. A browser lets the page into no other server's rooms.
type Site struct {
	Server string
	// Visit leaves the page for that of a link.
	Visit func(room.Link)
}
