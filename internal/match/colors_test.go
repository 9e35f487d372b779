package match_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/internal/theme"
)

func TestPeoplesHuesAreTheirsAlone(t *testing.T) {
	for _, bots := range []int{3, 30, match.MaxSnakes - match.MaxHumans} {
		for people := 1; people <= match.MaxHumans; people++ {
			seats := match.Seats(people, slices.Repeat([]string{"easy"}, bots)...)
			for _, seats := range [][]match.Seat{seats, match.Recolored(seats, 5, 2, 7, 0)} {
				worn := map[components.Color]bool{}
				for slot, seat := range seats {
					sameHue := func(person match.Seat) bool { return person.Color%theme.Slots == seat.Color%theme.Slots }
					if slices.ContainsFunc(seats[:min(slot, people)], sameHue) || worn[seat.Color] && bots <= 30 {
						t.Fatalf("%d people and %d bots: seat %d wears %d", people, bots, slot, seat.Color)
					}
					worn[seat.Color] = true
				}
			}
		}
	}
}
