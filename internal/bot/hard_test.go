package bot_test

import (
	"slices"
	"testing"

	"snake/components"
	"snake/systems"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

const (
	up    = components.Up
	right = components.Right
	down  = components.Down
	left  = components.Left
)

func TestHardPicksItsMove(t *testing.T) {
	ahead := components.Position{X: 3, Y: 1}
	const straightToFood = `
		. . . . . .
		> > A . * .
		. . . . . .
		. . . . . .`
	for _, c := range []struct {
		name, board string
		twist       *twists.Twist
		change      func(w *components.World)
		want        []components.Direction
	}{
		{name: "goes for food", board: straightToFood, want: []components.Direction{right}},
		{name: "goes round poison", board: straightToFood, want: []components.Direction{up, down}, change: func(w *components.World) {
			w.SpawnFood(ahead, components.SpritePoison, components.Edible{Growth: -1})
		}},
		{name: "keeps off a hazard", board: straightToFood, want: []components.Direction{up, down}, change: func(w *components.World) {
			w.SpawnItem(ahead, components.SpriteWarning, components.IsHazard)
		}},
		{name: "fetches a key before locked food", board: straightToFood, want: []components.Direction{down}, change: func(w *components.World) {
			w.SetTraits(w.Raspberries[0], 0)
			w.SpawnFood(components.Position{X: 2, Y: 3}, components.SpriteKey, components.Edible{})
		}},
		{name: "leaves food in a dead end for some further off", want: []components.Direction{down}, board: `
			. . . # #
			> > A * #
			. . . # #
			. . . . .
			. . * . .`},
		{name: "follows its tail out", want: []components.Direction{left}, board: `
			# # #
			v A .
			> ^ #`},
		{name: "does not eat under its own tail", want: []components.Direction{up, right}, board: `
			. . . . .
			. v A . .
			. > ^ . .`, change: func(w *components.World) { w.SpawnRaspberry(components.Position{X: 1, Y: 1}) }},
		{name: "shuns a head-on", want: []components.Direction{up, down}, board: `
			. . . . . . .
			. . . . . . .
			> > A * B < .
			. . . . . . .
			. . . . . . .`},
		{name: "seeks one that it wins", twist: &twists.Bigger, want: []components.Direction{right}, board: `
			. . . . . . .
			. . . . . . .
			> > A * B < .
			. . . . . . .
			. . . . . . .`},
		{name: "does not shun a head that it passes through", want: []components.Direction{right}, board: `
			. . . . . . .
			. . . . . . .
			> > A * B < .
			. . . . . . .
			. . . . . . .`, change: func(w *components.World) {
			w.AddPass(func(_ *components.World, snake *components.Snake, thing *components.Thing) bool {
				return thing.Snake != nil && thing.Snake != snake
			})
		}},
		{name: "cuts off a rival along the wall", want: []components.Direction{up}, board: `
			. > > > B . . . . .
			> > > > > > A . . .
			^ . . . . . . . . .
			^ . . . . . . . . .
			^ . . . . . . . . .`},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := systems.Core()
			if c.twist != nil {
				rules = append(rules, c.twist.Systems(nil)...)
			}
			g := systemstest.New(t, c.board, rules...)
			if c.change != nil {
				c.change(g.World)
			}
			if move := groupOf(t, 1, "hard").Commands(g.World, nil)[0].Direction; !slices.Contains(c.want, move) {
				t.Errorf("it went %v, want %v", move, c.want)
			}
		})
	}
}
