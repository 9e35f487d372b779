package shell

import (
	"cmp"
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
)

// Profile puts the colour, name and speeds that the player chose into setups.
type Profile struct{ settings *store.Settings }

// SeatColor is the colour of a lobby's seat. Each seat has the colour of its
// number, except that the first swaps with the one that the player chose.
func (p Profile) SeatColor(seat int) components.Color {
	switch chosen := p.settings.Color - 1; seat {
	case 0:
		seat = chosen
	case chosen:
		seat = 0
	}
	return components.Color(seat)
}

// WithColor is the setup with its first person in the colour that the player
// chose. Whoever had that colour gets the person's.
func (p Profile) WithColor(setup match.Setup) match.Setup {
	seats := slices.Clone(setup.Seats)
	if first := slices.IndexFunc(seats, match.Seat.Human); first >= 0 {
		if holder := slices.IndexFunc(seats, func(seat match.Seat) bool { return seat.Color == p.SeatColor(0) }); holder >= 0 {
			seats[holder].Color = seats[first].Color
		}
		seats[first].Color = p.SeatColor(0)
	}
	setup.Seats = seats
	return setup
}

// WithName is the setup with its first person under the name that the player chose.
func (p Profile) WithName(setup match.Setup) match.Setup {
	if first := slices.IndexFunc(setup.Seats, match.Seat.Human); first >= 0 {
		setup.Seats = slices.Clone(setup.Seats)
		setup.Seats[first].Name = p.settings.Name
	}
	return setup
}

// WithSpeed is the setup at the speed that the player chose for its mode, if its speed can be chosen.
func (p Profile) WithSpeed(setup match.Setup) match.Setup {
	if usual := UsualSpeed(setup); usual != 0 {
		setup.Speed = cmp.Or(p.settings.SpeedOf(setup.Mode), usual)
	}
	return setup
}

// UsualSpeed is the mode's own, or 0 if a day, a level, a saved mode or a twist sets the speed.
func UsualSpeed(setup match.Setup) int {
	if setup.Day != "" || setup.Level != nil || setup.Title != "" || !setup.ConstantSpeed() {
		return 0
	}
	mode, _ := modes.ByID(setup.Mode)
	return mode.Speed
}
