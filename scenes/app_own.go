package scenes

import (
	"cmp"
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
)

// This file puts the player's own colour, name and speed into a setup.

// seatColor is the colour of a lobby's seat: its own, but for the first and the
// one that the player chose, which change places.
func (a *App) seatColor(seat int) components.Color {
	switch chosen := a.Settings.Color - 1; seat {
	case 0:
		seat = chosen
	case chosen:
		seat = 0
	}
	return components.Color(seat)
}

// inOwnColor is the setup with its first person in the colour that the player
// chose. Whoever had that colour gets the person's.
func (a *App) inOwnColor(setup match.Setup) match.Setup {
	seats := slices.Clone(setup.Seats)
	if first := slices.IndexFunc(seats, match.Seat.Human); first >= 0 {
		if holder := slices.IndexFunc(seats, func(seat match.Seat) bool { return seat.Color == a.seatColor(0) }); holder >= 0 {
			seats[holder].Color = seats[first].Color
		}
		seats[first].Color = a.seatColor(0)
	}
	setup.Seats = seats
	return setup
}

// underOwnName is the setup with its first person under the name that the player chose.
func (a *App) underOwnName(setup match.Setup) match.Setup {
	if first := slices.IndexFunc(setup.Seats, match.Seat.Human); first >= 0 {
		setup.Seats = slices.Clone(setup.Seats)
		setup.Seats[first].Name = a.Settings.Name
	}
	return setup
}

// atOwnSpeed is the setup at the speed that the player chose, if it takes one.
func (a *App) atOwnSpeed(setup match.Setup) match.Setup {
	if usual := usualSpeed(setup); usual != 0 {
		setup.Speed = cmp.Or(a.Settings.SpeedOf(setup.Mode), usual)
	}
	return setup
}

// usualSpeed is the mode's own, or 0 if a day, a level, a saved mode or a twist sets the speed.
func usualSpeed(setup match.Setup) int {
	if setup.Day != "" || setup.Level != nil || setup.Title != "" || !setup.ConstantSpeed() {
		return 0
	}
	mode, _ := modes.ByID(setup.Mode)
	return mode.Speed
}
