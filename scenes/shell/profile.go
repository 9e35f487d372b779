package shell

import (
	"cmp"
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
)

// Profile puts the colours, names and speeds that the players chose into setups.
type Profile struct{ settings *store.Settings }

// Colors has each person's colour, all different. One who chose none, or one that an
// earlier person has, gets the colour of their number or else the first that is free.
func (p Profile) Colors() (colors [match.MaxHumans]components.Color) {
	chosen := []int{p.settings.Color}
	for _, friend := range p.settings.Friends {
		if slices.Contains(chosen, friend.Color) {
			friend.Color = 0
		}
		chosen = append(chosen, friend.Color)
	}
	for person := range chosen {
		for next, color := 1, person+1; chosen[person] == 0; next, color = next+1, next {
			if !slices.Contains(chosen, color) {
				chosen[person] = color
			}
		}
		colors[person] = components.Color(chosen[person] - 1)
	}
	return colors
}

// Name is the name that a person, from 0, has chosen, or "".
func (p Profile) Name(person int) string {
	if person == 0 {
		return p.settings.Name
	}
	return p.settings.Friends[person-1].Name
}

// WithColor is the setup with its people in the colours that they chose, and its bots in others.
func (p Profile) WithColor(setup match.Setup) match.Setup {
	colors := p.Colors()
	setup.Seats = match.Recolored(setup.Seats, colors[:]...)
	return setup
}

// WithName is the setup with its people under the names that they chose.
func (p Profile) WithName(setup match.Setup) match.Setup {
	setup.Seats = slices.Clone(setup.Seats)
	person := 0
	for slot, seat := range setup.Seats {
		if seat.Human() && person < match.MaxHumans {
			setup.Seats[slot].Name = p.Name(person)
			person++
		}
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
