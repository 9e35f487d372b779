package systems_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
)

const openField = `
	. . . . . .
	. . . . . .
	> > A . . .
	. . . . . .
	. . . . . .`

func press(turns ...components.Direction) (commands []components.Command) {
	for _, turn := range turns {
		commands = append(commands, components.Command{Direction: turn})
	}
	return commands
}

func TestFastTypingIsNeverLostLateOrFatal(t *testing.T) {
	const up, right, down, left = components.Up, components.Right, components.Down, components.Left
	for _, c := range []struct {
		name  string
		typed []components.Direction // all within one step
		want  [3]components.Direction
	}{
		{"a U-turn takes two steps", []components.Direction{up, left}, [3]components.Direction{up, left, left}},
		{"a third turn cannot reverse the second", []components.Direction{down, left, right}, [3]components.Direction{down, left, left}},
		{"a lane change", []components.Direction{up, right}, [3]components.Direction{up, right, right}},
		{"a reversal is dropped", []components.Direction{left}, [3]components.Direction{right, right, right}},
		{"a repeat takes no place in the queue", []components.Direction{right, up, up, right}, [3]components.Direction{up, right, right}},
		{"of many turns two happen", []components.Direction{up, right, down, right, up, right, down, left, up, left}, [3]components.Direction{up, right, right}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := systemstest.New(t, openField, systems.Steering, systems.Movement)
			commands := press(c.typed...)
			for step, want := range c.want {
				g.Step(commands...)
				if got := g.Snakes[0].Heading(); got != want {
					t.Errorf("step %d heads %v, want %v", step+1, got, want)
				}
				commands = nil
			}
		})
	}
}

func TestABotsLastMoveIsTakenAsGiven(t *testing.T) {
	g := systemstest.New(t, openField, systems.Steering)
	g.Players[0].Control.Bot = true
	g.Step(press(components.Up, components.Left)...)
	if got := g.Snakes[0].Heading(); got != components.Left {
		t.Errorf("heading %v, want the reversal", got)
	}
}

func TestAHeldSnakeCannotTurnIntoItsNeck(t *testing.T) {
	g := systemstest.New(t, openField, systems.Steering, systems.Movement)
	g.Snakes[0].Body.Held = true
	g.Step(press(components.Up, components.Left)...)
	g.Wait(1)
	g.Want(`
		. . . . . .
		. . A . . .
		. > ^ . . .
		. . . . . .
		. . . . . .`)
}

func TestOnlyATurnThatIsMadeIsAnnounced(t *testing.T) {
	g := systemstest.New(t, openField, systems.Steering, systems.Movement)
	for _, c := range []struct {
		move string
		want int
	}{{">", 0}, {"^", 1}, {"v", 0}} {
		if g.Play(c.move); g.Count(components.Turned) != c.want {
			t.Errorf("%s gave %d turns, want %d", c.move, g.Count(components.Turned), c.want)
		}
	}
}

func TestAReversalTakesNoPlaceInTheQueue(t *testing.T) {
	g := systemstest.New(t, `
		. . .
		> A .`, systems.Steering, systems.Movement)
	g.Step(components.Command{Direction: components.Left}, components.Command{Direction: components.Up})
	g.Want(`
		. A .
		. ^ .`)
}

func TestTheActionButtonIsHeldOrTapped(t *testing.T) {
	g := systemstest.New(t, openField, systems.Steering)
	control := g.Players[0].Control
	for _, c := range []struct {
		move            string
		holding, tapped bool
	}{{"+", true, true}, {".", true, false}, {"-", false, false}, {"!", false, true}, {".", false, false}} {
		if g.Play(c.move); control.Holding != c.holding || control.Tapped != c.tapped || g.Snakes[0].Heading() != components.Right {
			t.Errorf("after %s in step %d: %+v, heading %v", c.move, g.Round.Step, *control, g.Snakes[0].Heading())
		}
	}
	g.Step(components.Command{Direction: components.Down, Action: components.Press})
	if !control.Holding || g.Snakes[0].Heading() != components.Down {
		t.Errorf("a turn with a press gave %+v, heading %v", *control, g.Snakes[0].Heading())
	}
}
