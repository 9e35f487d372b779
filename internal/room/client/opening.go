package client

import (
	"slices"

	"snake/internal/match"
	"snake/internal/room"
)

// parseOpening reads an Opening, with its Setup filled in, and refuses all that a round could not be made of.
func parseOpening(message room.Message) (room.Opening, room.Reason) {
	opening, ok := room.ParseJSON[room.Opening](message)
	if !ok {
		return opening, room.UnknownGame
	}
	if s := opening.Series; s != nil {
		if s.Check() != nil || slices.ContainsFunc(s.Setups, isForeign) {
			return opening, room.UnknownGame
		}
		for i := range s.Setups {
			s.Setups[i], _ = room.CheckSetup(s.Setups[i])
		}
		opening.Setup = s.Next().WithSeed(0)
	}
	if isForeign(opening.Setup) {
		return opening, room.UnknownGame
	}
	opening.Setup, _ = room.CheckSetup(opening.Setup)
	opening.Setup.Day = ""
	return opening, ""
}

func isForeign(setup match.Setup) bool {
	_, err := room.CheckSetup(setup)
	return err != nil
}
