package champion

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"snake/components"
	"snake/internal/match"
	"snake/internal/proptest"
	"snake/systems/modes"
	"snake/systems/twists"
)

func open(t rapid.TB, setup match.Setup, snakes int, seed uint64) *match.Match {
	t.Helper()
	setup.Seed, setup.Seats = seed, match.Seats(0, slices.Repeat([]string{"champion"}, snakes)...)
	m, err := match.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func drawSetup(t *rapid.T) match.Setup {
	setup := match.Default(rapid.SampledFrom([]modes.Mode{modes.Battlesnake, modes.Battlesnake, modes.LightCycles}).Draw(t, "mode"))
	side := rapid.SampledFrom([]int{7, 8, 11, 11, 12, 19})
	setup.Board = components.Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")}
	setup.Raspberries = rapid.IntRange(1, 12).Draw(t, "raspberries")
	for _, twist := range []twists.Twist{
		twists.Wrap, twists.Bigger, twists.Hunger.With(9), twists.Swamp, twists.Tide.With(5), twists.Constrictor,
	} {
		if rapid.IntRange(0, 3).Draw(t, twist.ID) == 3 {
			setup = setup.With(twist)
		}
	}
	return setup
}

// wander is mostly a move that lives, so that games last, and now and then any move.
func wander(w *components.World, s *components.Snake, dice *rand.Rand) components.Direction {
	var heading components.Direction
	for range 1 + 20*min(1, dice.IntN(25)) {
		heading = components.Directions[dice.IntN(4)]
		if to := w.Board.Next(s.Head.Position(), heading); !w.Stops(s, to) || to == s.Tail().Position() {
			break
		}
	}
	return heading
}

// describeSnake is all that the model knows of a snake.
func (g *Game) describeSnake(p *position, i int) string {
	s := p.snakes[i]
	var cells []cell
	for place := s.back; place != p.front+1; place++ {
		cells = append(cells, g.trail(i, place))
	}
	return fmt.Sprint("head ", s.head, ", solid ", cells, ", length ", s.length, ", health ", s.health)
}

// The model plays on from its own positions. It is only told of new food and of the ground.
func TestTheModelStepsAsTheMatchDoes(t *testing.T) {
	model, truth := new(Game), new(Game)
	proptest.Check(t, func(t *rapid.T) {
		setup, count, seed := drawSetup(t), rapid.IntRange(2, maxSnakes).Draw(t, "snakes"), rapid.Uint64().Draw(t, "seed")
		for game := range uint64(5) {
			m, dice := open(t, setup, count, seed+game), rand.New(rand.NewPCG(seed, game))
			w := m.World
			snakes := slices.Clone(w.Snakes)
			if !model.Read(w, snakes[0]) {
				t.Fatalf("the model refuses %s", setup.Key())
			}
			var players []*components.Player
			for _, s := range snakes {
				players = append(players, s.Player)
			}
			now, next := model.root, position{}
			for !m.Over() {
				var joint moves
				var commands []components.Command
				for i, player := range players {
					if player.Snake != nil {
						heading := wander(w, player.Snake, dice)
						joint, commands = joint|moveOf(i, heading), append(commands, components.Command{Player: player.Slot, Direction: heading})
					}
				}
				model.step(&now, &next, joint)
				m.Step(commands)
				for i, player := range players {
					if lives := player.Snake != nil; next.alive.has(i) != lives {
						t.Fatalf("step %d: snake %d alive in the match: %v (%s)", w.Round.Step, i, lives, player.Life.Crash.Cause)
					}
				}
				if m.Over() {
					break
				}
				if !truth.Read(w, w.Snakes[0]) {
					t.Fatalf("step %d: the model refuses %s", w.Round.Step, setup.Key())
				}
				wantSame(t, model, &next, truth, w)
				now = next
				now.food, model.damage, model.hasDamage = truth.root.food, truth.damage, truth.hasDamage
			}
		}
	})
}

func wantSame(t *rapid.T, model *Game, p *position, truth *Game, w *components.World) {
	for n, left := 0, p.alive; left != 0; n, left = n+1, left.rest() {
		if got, want := model.describeSnake(p, left.first()), truth.describeSnake(&truth.root, n); got != want {
			t.Fatalf("step %d: the model has %s, the match %s", w.Round.Step, got, want)
		}
		if p.food.has(p.snakes[left.first()].head) {
			t.Fatalf("step %d: food is left under a head", w.Round.Step)
		}
	}
	if words := 2 * model.blocks; !slices.Equal(p.solid[:words], truth.root.solid[:words]) {
		t.Fatalf("step %d: solid cells are %x, want %x", w.Round.Step, p.solid[:words], truth.root.solid[:words])
	}
	for _, food := range w.Food {
		if food.History.Born < w.Round.Step && w.Ground() == nil && !p.food.has(model.cell(food.Position())) {
			t.Fatalf("step %d: the model has lost the food on %v", w.Round.Step, food.Position())
		}
	}
}

// Under any twist, a step from a position that Read accepts must go as the model says, unless something new comes in the way.
func TestTheModelFitsWhateverItAccepts(t *testing.T) {
	model := new(Game)
	for _, twist := range twists.All() {
		setup := match.Default(modes.Battlesnake).With(twist)
		if setup.Raspberries = 6; twists.Check(setup.Twists) != nil {
			continue
		}
		for seed := range uint64(20) {
			m, dice := open(t, setup, 3, seed), rand.New(rand.NewPCG(seed, 0))
			for w := m.World; !m.Over() && w.Round.Step < 60; {
				fits, snakes := len(w.Snakes) > 0 && model.Read(w, w.Snakes[0]), slices.Clone(w.Snakes)
				var joint moves
				var commands []components.Command
				var players []*components.Player
				for i, s := range snakes {
					heading := wander(w, s, dice)
					joint, players = joint|moveOf(i, heading), append(players, s.Player)
					commands = append(commands, components.Command{Player: s.Player.Slot, Direction: heading})
				}
				if m.Step(commands); !fits {
					continue
				}
				var next position
				model.step(&model.root, &next, joint)
				for i, player := range players {
					if s := player.Snake; next.alive.has(i) != (s != nil) || s != nil && model.cell(s.Head.Position()) != next.snakes[i].head {
						t.Errorf("%s, seed %d, step %d: the model is wrong about snake %d (%s)", twist.ID, seed, w.Round.Step, i, player.Life.Crash.Cause)
					}
				}
			}
		}
	}
}

func TestReadRefusesWhatTheModelLacks(t *testing.T) {
	standard := match.Default(modes.Battlesnake)
	huge := standard
	huge.Board = components.Size{Width: 64, Height: 64}
	for name, c := range map[string]struct {
		setup  match.Setup
		snakes int
	}{
		"points decide":      {match.Default(modes.Multi), 2},
		"growth at once":     {match.Default(modes.Multi).With(twists.Survivor), 2},
		"no rival":           {standard, 1},
		"too many snakes":    {match.Default(modes.LightCycles), maxSnakes + 1},
		"too many cells":     {huge, 2},
		"spare lives":        {standard.With(twists.Lives), 2},
		"warps":              {standard.With(twists.Portals), 2},
		"reflections":        {standard.With(twists.Mirror), 2},
		"snakes that pass":   {standard.With(twists.Phantom), 2},
		"snakes that return": {standard.With(twists.Twin), 2},
		"a boost":            {standard.With(twists.Boost), 2},
		"allies":             {standard.With(twists.Teams), 4},
	} {
		if w := open(t, c.setup, c.snakes, 1).World; new(Game).Read(w, w.Snakes[0]) {
			t.Errorf("%s: accepted", name)
		}
	}
}

// BenchmarkStep moves snakes of length 3 round squares on 11x11, from one position into another as the search does.
func BenchmarkStep(b *testing.B) {
	for _, count := range []int{2, 4} {
		b.Run(fmt.Sprint(count, "-snakes"), func(b *testing.B) {
			w, g := open(b, match.Default(modes.Battlesnake), count, 1).World, new(Game)
			g.Read(w, w.Snakes[0])
			g.root.food, g.hunger = cellSet{}, 0
			line, n := [2]position{g.root}, 0
			for b.Loop() {
				g.step(&line[n&1], &line[n&1^1], moves(n&3)*0x5555)
				n++
			}
			if line[n&1].alive != g.root.alive {
				b.Fatal("a snake has died")
			}
		})
	}
}
