package words_test

import (
	"slices"
	"strings"
	"testing"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/words"
	"snake/systems/modes"
)

func TestNoTwoSeatsShareAName(t *testing.T) {
	defer lang.Use(lang.English)
	for _, language := range lang.All() {
		lang.Use(language.Code)
		setup := match.Setup{Seats: match.Seats(2, slices.Repeat([]string{"easy", "normal", "hard", "solver", "remote"}, 50)...)}
		setup.Seats[1].Name = words.SeatName(setup, 2)
		seen := map[string]bool{}
		for slot := range setup.Seats {
			name := words.SeatName(setup, slot)
			if seen[name] {
				t.Fatalf("in %s two are called %s", language.Code, name)
			}
			seen[name] = true
		}
	}
}

func TestEveryBotInArenaHasANameOfItsOwn(t *testing.T) {
	setup := match.Default(modes.Arena)
	for slot := 1; slot < len(setup.Seats); slot++ {
		if name := words.SeatName(setup, slot); strings.ContainsAny(name, "0123456789") {
			t.Errorf("seat %d is %s", slot, name)
		}
	}
}
