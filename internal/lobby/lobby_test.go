package lobby_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/systems/modes"
)

func TestMovingOneSeatLeavesTheOthersInTheirTeams(t *testing.T) {
	l := lobby.New(match.Default(modes.Party))
	l.SetTeamCount(2)
	for _, c := range []struct {
		seat int
		want []int
	}{{1, []int{1, 1, 1, 2}}, {2, []int{1, 1, 2, 2}}} {
		if l.NextTeam(c.seat); !slices.Equal(l.Setup().Teams(), c.want) {
			t.Errorf("got %v, want %v", l.Setup().Teams(), c.want)
		}
	}
	l.SetMode(match.Default(modes.Royale))
	l.Shuffled = true
	if s, err := l.Plan().Series(1); err != nil || !slices.Equal(s.Teams, []int{1, 1, 2, 2}) || len(s.Setups) < 4 {
		t.Errorf("teams %v in %d modes: %v", s.Teams, len(s.Setups), err)
	}
	if l.SetTeamCount(0); l.Setup().Teams() != nil || l.Setup().Seats[0].Team != 0 {
		t.Error("the teams stayed")
	}
}

func TestAPersonNeverTakesASeatedPersonsColour(t *testing.T) {
	l := lobby.New(match.Default(modes.Party))
	for range 2 * match.Hues {
		l.NextColor(0)
		worn := map[components.Color]bool{}
		for _, seat := range l.Setup().Seats {
			worn[seat.Color] = true
		}
		if len(worn) != 4 || l.People[1].Color != 1 {
			t.Fatalf("got %v", l.Setup().Seats)
		}
	}
}

func TestACrowdsBotsComeAndGoWithItsMode(t *testing.T) {
	l := lobby.New(match.Default(modes.Multi))
	if l.SetMode(match.Default(modes.FeedingFrenzy)); len(l.Setup().Seats) != 2+23 {
		t.Errorf("%d seats", len(l.Setup().Seats))
	}
	if l.Shuffled = true; len(l.Setup().Seats) != 2 {
		t.Errorf("%d seats when shuffled", len(l.Setup().Seats))
	}
}
