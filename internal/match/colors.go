package match

import (
	"slices"

	"snake/components"
)

// Hues is how many colours a theme has. Colours past them repeat a hue with another pattern.
const Hues = 8

// Recolored is the seats with the people in these colours, in order, and no bot in a person's hue.
// A bot keeps its colour unless it has to give it up.
func Recolored(seats []Seat, people ...components.Color) []Seat {
	seats = slices.Clone(seats)
	var theirs [Hues]bool
	var worn [256]bool
	for i := range seats {
		seat := &seats[i]
		if seat.Human() && len(people) > 0 {
			seat.Color, people = people[0], people[1:]
		}
		worn[seat.Color] = true
		theirs[seat.Color%Hues] = theirs[seat.Color%Hues] || seat.Human()
	}
	if !slices.Contains(theirs[:], false) {
		return seats // too many people for any setup
	}
	next := 0
	for i := range seats {
		if seat := &seats[i]; !seat.Human() && theirs[seat.Color%Hues] {
			for theirs[next%Hues] || next < len(worn) && worn[next] { // the largest crowds have to share
				next++
			}
			seat.Color, next = components.Color(next), next+1
		}
	}
	return seats
}
