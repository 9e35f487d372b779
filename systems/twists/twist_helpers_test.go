package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

// with is plain Snake and the twists.
func with(picked ...twists.Twist) []systems.System { return systems.Core(twists.Rules(picked...)...) }

// field is a snake about to eat, with room for things to appear.
const field = `
	> > A * . . . . . . . . . . . .
	. . . . . . . . . . . . . . . .
	. . . . . . . . . . . . . . . .
	. . . . . . . . . . . . . . . .
	. . . . . . . . . . . . . . . .
	. . . . . . . . . . . . . . . .`

// shown lists the items that have a sprite.
func shown(g *systemstest.Game, sprite components.Sprite) (items []*components.Thing) {
	for _, item := range g.Items {
		if item.Look.Sprite == sprite {
			items = append(items, item)
		}
	}
	return items
}

// the is the one item that has a sprite.
func the(t *testing.T, g *systemstest.Game, sprite components.Sprite) *components.Thing {
	t.Helper()
	items := shown(g, sprite)
	if len(items) != 1 {
		t.Fatalf("%d of %s on the board, want one\n%s", len(items), sprite, systemstest.Draw(g.World))
	}
	return items[0]
}

// feed puts a raspberry in front of the first snake, and lets it eat.
func feed(g *systemstest.Game) {
	snake := g.Snakes[0]
	g.SpawnRaspberry(g.Board.Next(snake.Head.Position(), snake.Heading()))
	g.Step()
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func cell(x, y int) components.Position { return components.Position{X: x, Y: y} }

func pose(x, y int, heading components.Direction) components.Pose {
	return components.Pose{At: cell(x, y), Heading: heading}
}
