package client

import (
	"snake/internal/room"
)

// parseOpening reads an Opening, with its Setup filled in, and refuses all that a round could not be made of.
func parseOpening(message room.Message) (room.Opening, room.Reason) {
	opening, ok := room.ParseJSON[room.Opening](message)
	if !ok {
		return opening, room.UnknownGame
	}
	var err error
	if s := opening.Series; s != nil {
		if s.Check() != nil {
			return opening, room.UnknownGame
		}
		for i := range s.Setups {
			if s.Setups[i], err = room.CheckSetup(s.Setups[i]); err != nil {
				return opening, room.UnknownGame
			}
		}
		opening.Setup = s.Next().WithSeed(0)
	}
	if opening.Setup, err = room.CheckSetup(opening.Setup); err != nil {
		return opening, room.UnknownGame
	}
	opening.Setup.Day = ""
	return opening, ""
}
