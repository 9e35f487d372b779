package champion

import (
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
)

func within(budget int) func(int) bool { return func(work int) bool { return work >= budget } }

// duelPositions are every tenth position of a duel between searchers.
func duelPositions(t testing.TB, seed uint64) (games []*Game) {
	m, s, g := open(t, match.Default(modes.Battlesnake), 2, seed), NewSearcher(), new(Game)
	for w := m.World; !m.Over() && w.Round.Step < 400; {
		var commands []components.Command
		for _, snake := range w.Snakes {
			g.Read(w, snake)
			commands = append(commands, components.Command{Player: snake.Player.Slot, Direction: s.Search(g, within(300)).Heading})
		}
		if kept := *g; w.Round.Step%10 == 5 {
			games = append(games, &kept)
		}
		m.Step(commands)
	}
	return games
}

func TestASearchDoesNotDependOnEarlierOnes(t *testing.T) {
	used := NewSearcher()
	for i, g := range duelPositions(t, 1) {
		if got, want := used.Search(g, within(3000)), NewSearcher().Search(g, within(3000)); got != want {
			t.Errorf("position %d: %+v, but a new searcher finds %+v", i, got, want)
		}
	}
}

// arranged is a standard duel of two snakes, each given from its head to its tail as x, y, x, y.
func arranged(t *testing.T, health int, food components.Position, bodies ...[]int) *Game {
	t.Helper()
	setup := match.Default(modes.Battlesnake)
	setup.Seats = match.Seats(0, "champion", "champion")
	m, err := match.Arranged(setup, nil, func(w *components.World) {
		for slot, body := range bodies {
			var cells []components.Pose
			for i := 0; i < len(body); i += 2 {
				cells = append(cells, components.Pose{At: components.Position{X: body[i], Y: body[i+1]}})
			}
			w.SpawnSnake(w.Players[slot], cells, 0)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	g := new(Game)
	if !g.Read(m.World, m.World.Players[0].Snake) {
		t.Fatal("the model refuses the position")
	}
	g.root.snakes[0].health, g.root.food = int16(health), cellSet{}
	g.root.food.add(g.cell(food))
	return g
}

func TestItFindsAForcedWin(t *testing.T) {
	// The rival runs along the top edge, and the longer snake can shut it in.
	g := arranged(t, 100, components.Position{X: 0, Y: 10}, []int{6, 1, 5, 1, 4, 1, 3, 1, 2, 1}, []int{5, 0, 4, 0, 3, 0})
	if choice := NewSearcher().Search(g, within(20_000)); choice.Score <= likelyWin || choice.Heading == components.Down {
		t.Errorf("got %+v, want a win", choice)
	}
}

func TestItTakesTheOnlyWayToItsLastMeal(t *testing.T) {
	g := arranged(t, 4, components.Position{X: 0, Y: 5}, []int{4, 5, 4, 6, 4, 7}, []int{9, 0, 10, 0, 10, 1})
	if choice := NewSearcher().Search(g, within(5000)); choice.Heading != components.Left {
		t.Errorf("got %+v, want left", choice)
	}
}

func TestWithNoTimeItStillKeepsFromALongerHead(t *testing.T) {
	g := arranged(t, 100, components.Position{X: 5, Y: 4}, []int{5, 5, 5, 6, 5, 7}, []int{5, 3, 5, 2, 5, 1, 5, 0})
	if choice := NewSearcher().Search(g, within(0)); choice.Heading != components.Left && choice.Heading != components.Right {
		t.Errorf("got %+v, want a turn", choice)
	}
}

func TestBothSurveysSeeATrap(t *testing.T) {
	// The snake has shut itself in with the corner cell, and its body stays for longer than that lasts.
	g := arranged(t, 100, components.Position{X: 9, Y: 9}, []int{0, 1, 0, 2, 1, 2, 1, 1, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0}, []int{8, 7, 8, 8, 8, 9})
	s := NewSearcher()
	s.prepare(g, &s.Weights)
	for name, survey := range map[string]func(*position){"duel": s.surveyDuel, "any": func(p *position) { s.survey(p) }} {
		survey(&g.root)
		if me, rival := s.lands[0], s.lands[1]; me.open != 1 || me.trappedAt != 2 || rival.trappedAt != 0 || rival.foodMoves != 3 {
			t.Errorf("%s: territories are %+v and %+v", name, me, rival)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	games, s, nodes, work := duelPositions(b, 1), NewSearcher(), 0, 0
	for b.Loop() {
		for _, g := range games {
			s.work = 0
			nodes += s.Search(g, within(50_000)).Nodes
			work += s.work
		}
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(work), "ns/work")
}
