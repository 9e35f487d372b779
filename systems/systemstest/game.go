package systemstest

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/components"
	"snake/systems"
)

// Interval is the beat of a test's world: 8 steps a second.
const Interval = time.Second / 8

// Game is a drawn board and the systems under test. Its players are humans with
// one life, and it keeps no supply of raspberries unless a system or the test asks.
type Game struct {
	*components.World
	t        testing.TB
	schedule *systems.Schedule
}

// New opens a round on a drawn board.
func New(t testing.TB, board string, rules ...systems.System) *Game {
	t.Helper()
	drawn := parse(board)
	g := &Game{World: components.NewWorld(drawn.size(), Interval, 1), t: t}
	g.schedule = systems.NewSchedule(g.verified(rules))
	for slot := range drawn.heads() {
		g.SpawnPlayer(components.Control{}, components.Color(slot))
	}
	g.schedule.Open(g.World, func() {
		if err := drawn.arrange(g.World); err != nil {
			t.Fatalf("cannot read the board: %v", err)
		}
	})
	return g
}

// verified makes each system fail the test as soon as it has made a write that bypasses the World.
func (g *Game) verified(rules []systems.System) []systems.System {
	rules = slices.Clone(rules)
	for i, system := range rules {
		rules[i].Run = func(w *components.World) {
			system.Run(w)
			if err := w.Verify(); err != nil {
				name := runtime.FuncForPC(reflect.ValueOf(system.Run).Pointer()).Name()
				g.t.Fatalf("in step %d, after %s: %v", w.Round.Step, name, err)
			}
		}
	}
	return rules
}

// Step plays one step, and fails the test if it breaks an invariant.
func (g *Game) Step(commands ...components.Command) {
	g.t.Helper()
	g.schedule.Step(g.World, commands)
	if err := Check(g.World); err != nil {
		g.t.Fatalf("after step %d: %v\n%s", g.Round.Step, err, Draw(g.World))
	}
}

// Play plays a step for each word of moves. A word has a symbol for each
// player: an arrow; + to press the action button, - to release it, ! to tap it;
// or a dot for no key. "^. >v" is two steps for two players.
func (g *Game) Play(moves string) {
	g.t.Helper()
	for word := range strings.FieldsSeq(moves) {
		var commands []components.Command
		for slot, symbol := range word {
			if !strings.ContainsRune(arrows+"+-!.", symbol) {
				g.t.Fatalf("%q in the moves is none of %s + - ! .", symbol, arrows)
			}
			commands = append(commands, commandsFor(slot, symbol)...)
		}
		g.Step(commands...)
	}
}

func commandsFor(slot int, symbol rune) []components.Command {
	press := components.Command{Player: slot, Direction: components.NoTurn, Action: components.Press}
	release := components.Command{Player: slot, Direction: components.NoTurn, Action: components.Release}
	switch symbol {
	case '.':
		return nil
	case '+':
		return []components.Command{press}
	case '-':
		return []components.Command{release}
	case '!':
		return []components.Command{press, release}
	}
	return []components.Command{{Player: slot, Direction: components.Direction(strings.IndexRune(arrows, symbol))}}
}

// Wait plays so many steps with no key.
func (g *Game) Wait(steps int) {
	g.t.Helper()
	for range steps {
		g.Step()
	}
}

// Hold plays so many steps in which no snake moves, so that a test can watch time pass.
func (g *Game) Hold(steps int) {
	g.t.Helper()
	for range steps {
		for _, snake := range g.Snakes {
			snake.Body.Held = true
		}
		g.Step()
	}
}

// Want fails the test unless the board is as drawn.
func (g *Game) Want(board string) {
	g.t.Helper()
	if got, want := Draw(g.World), parse(board).String(); got != want {
		g.t.Errorf("after step %d the board is\n%s\nwant\n%s", g.Round.Step, got, want)
	}
}

// Count is how many events of a kind the last step had.
func (g *Game) Count(kind components.EventKind) int {
	count := 0
	for range g.Happened(kind) {
		count++
	}
	return count
}

// Case is a rule as a before and an after.
type Case struct {
	Name   string
	Before string
	Moves  string // as for Play
	After  string
}

// Run plays each case as a subtest.
func Run(t *testing.T, rules []systems.System, cases []Case) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			t.Helper()
			g := New(t, c.Before, rules...)
			g.Play(c.Moves)
			g.Want(c.After)
		})
	}
}
