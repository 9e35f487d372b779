package replay

import (
	"fmt"
	"slices"

	"snake/internal/battlesnake"
	"snake/internal/match"
	"snake/internal/textfile"
)

// remote stands in a replay for a bot's URL.
const remote = "remote"

// maxText is the most characters of a replay's text that are shown in one place.
const maxText = 400

// Shareable is the setup as it goes into a replay and as it comes out of one:
// with no URL, which may hold a secret and must not be contacted, and with
// nothing in its names that a terminal would act on.
func Shareable(setup match.Setup) match.Setup {
	setup.Mode, setup.Title, setup.Day = plain(setup.Mode), plain(setup.Title), plain(setup.Day)
	if setup.Level != nil {
		level := *setup.Level
		level.Name, level.About, level.Things = plain(level.Name), plain(level.About), slices.Clone(level.Things)
		for i := range level.Things {
			level.Things[i].Tile = plain(level.Things[i].Tile)
		}
		setup.Level = &level
	}
	setup.Seats = slices.Clone(setup.Seats)
	for i := range setup.Seats {
		seat := &setup.Seats[i]
		if battlesnake.IsURL(seat.Bot) {
			seat.Bot = remote
		}
		seat.Bot, seat.Name = plain(seat.Bot), plain(seat.Name)
	}
	return setup
}

func plain(text string) string { return textfile.Printable(fmt.Sprintf("%.*s", maxText, text)) }
