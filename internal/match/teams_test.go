package match_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func teamSetup(count int, chosen ...int) match.Setup {
	setup := match.Default(modes.Multi).With(twists.Teams.With(count))
	setup.Seats = match.Seats(0, slices.Repeat([]string{"easy"}, len(chosen))...)
	for slot, team := range chosen {
		setup.Seats[slot].Team = team
	}
	return setup
}

func TestSeatsPlayInTheTeamsThatTheSetupGives(t *testing.T) {
	alone := teamSetup(2, 1, 1, 2)
	alone.Twists = nil
	for _, c := range []struct {
		setup match.Setup
		want  []int
	}{{teamSetup(2, 0, 0, 0), []int{1, 2, 1}}, {teamSetup(2, 2, 2, 0, 0), []int{2, 2, 1, 1}}, {alone, nil}} {
		m := mustOpen(t, c.setup)
		var played []int
		for _, snake := range m.Result().Snakes {
			if snake.Team > 0 {
				played = append(played, snake.Team)
			}
		}
		if !slices.Equal(played, c.want) || !slices.Equal(c.setup.Teams(), c.want) {
			t.Errorf("the round has teams %v and the setup %v, want %v", played, c.setup.Teams(), c.want)
		}
	}
	if teamSetup(2, 5).Check() == nil || teamSetup(2, -1).Check() == nil {
		t.Error("a team that cannot exist is accepted")
	}
}

func TestScoresCompareOnlyWithinOneLineUp(t *testing.T) {
	dealt := teamSetup(2, 0, 0, 0, 0).Key()
	if renumbered := teamSetup(2, 2, 1, 2, 1).Key(); renumbered != dealt {
		t.Errorf("%q differs from %q", renumbered, dealt)
	}
	if teamSetup(2, 1, 1, 1, 2).Key() == dealt {
		t.Error("three against one shares a table with two against two")
	}
}

func TestStandingsGoByTeam(t *testing.T) {
	m := mustOpen(t, teamSetup(3, 0, 0, 0, 0, 0, 0).With(twists.Survivor))
	players := m.World.Players
	for slot, points := range []int{9, 4, 20, 0, 6, 20} {
		players[slot].Score.Points = points
	}
	for _, out := range []int{1, 2, 5} { // all of the third team, and one of the second
		*players[out].Life = components.Life{DiedAt: out}
	}
	var slots, ranks []int
	for _, player := range m.Standings() {
		slots, ranks = append(slots, player.Slot), append(ranks, m.Rank(player))
	}
	if !slices.Equal(slots, []int{4, 1, 0, 3, 5, 2}) || !slices.Equal(ranks, []int{1, 1, 2, 2, 3, 3}) {
		t.Errorf("the slots stand %v, with ranks %v", slots, ranks)
	}
	if winners := m.Winners(); !slices.Equal(winners, []*components.Player{players[4], players[1]}) {
		t.Errorf("%d would win now, want the second team", len(winners))
	}
}
