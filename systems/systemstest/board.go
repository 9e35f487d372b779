// Package systemstest tests systems alone, on boards drawn as text:
//
//	. . * . #      A B ...  the heads of players 0, 1, ...
//	> > A . #      ^ > v <  a segment, pointing towards its head
//	^ . . B <      *  a raspberry     o  other food    #  something solid
//	               @  a warp          !  a hazard      %  something with Ways
//	               ?  any other item
//
// Spaces between cells are optional. A head faces the way its neck points.
// Warps, hazards and other items are drawn, but placed by the test's own code.
package systemstest

import (
	"fmt"
	"slices"
	"strings"

	"snake/components"
)

const arrows = "^>v<" // by Direction

// Draw gives a world's board as text. A lower-case letter is a further snake of that player.
func Draw(w *components.World) string {
	cells := []byte(strings.Repeat(".", w.Board.Cells()))
	put := func(thing *components.Thing, symbol byte) {
		if at := thing.Position(); w.Board.Contains(at) {
			cells[w.Board.Index(at)] = symbol
		}
	}
	for _, item := range w.Items {
		put(item, symbolOf(item))
	}
	for _, snake := range w.Snakes {
		towardsHead := snake.Body.Entered
		for _, segment := range snake.Body.Segments() {
			put(segment, arrows[towardsHead])
			towardsHead = *segment.Direction
		}
	}
	for _, snake := range w.Snakes {
		first := byte('A')
		if snake != snake.Player.Snake {
			first = 'a'
		}
		put(snake.Head, first+byte(snake.Player.Slot%26))
	}
	var rows []string
	for row := range slices.Chunk(cells, w.Board.Width) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}

func symbolOf(item *components.Thing) byte {
	switch {
	case item.IsRaspberry():
		return '*'
	case item.Edible != nil:
		return 'o'
	case item.Is(components.IsWarp):
		return '@'
	case item.Is(components.IsSolid):
		return '#'
	case item.Is(components.IsDirected):
		return '%'
	case item.Is(components.IsHazard):
		return '!'
	}
	return '?'
}

// picture is a drawn board's rows, without spaces.
type picture []string

func parse(text string) picture {
	return strings.Fields(strings.ReplaceAll(text, " ", ""))
}

func (p picture) String() string { return strings.Join(p, "\n") }

func (p picture) size() components.Size { return components.Size{Width: len(p[0]), Height: len(p)} }

// heads lists the cells of A, B, ... for as long as there is a next letter.
func (p picture) heads() []components.Position {
	var heads []components.Position
	for cells := strings.Join(p, ""); ; {
		i := strings.IndexByte(cells, byte('A'+len(heads)))
		if i < 0 {
			return heads
		}
		heads = append(heads, p.size().Position(i))
	}
}

// arrange puts what is drawn into the world.
func (p picture) arrange(w *components.World) error {
	for slot, head := range p.heads() {
		w.SpawnSnake(w.Players[slot], p.snakeFrom(head), 0)
	}
	for y, row := range p {
		if len(row) != w.Board.Width {
			return fmt.Errorf("row %d has %d cells, the first has %d", y, len(row), w.Board.Width)
		}
		for x, symbol := range row {
			switch at := (components.Position{X: x, Y: y}); {
			case symbol == '*':
				w.SpawnRaspberry(at)
			case symbol == 'o':
				w.SpawnFood(at, components.SpriteScrap, components.Edible{Growth: 1, Points: 1})
			case symbol == '#':
				w.SpawnItem(at, components.SpriteWall, components.IsSolid)
			case symbol != '.' && !w.Board.Traits(at).Has(components.IsHead|components.IsSegment):
				return fmt.Errorf("%q at %v is no item and leads to no head", symbol, at)
			}
		}
	}
	return nil
}

// snakeFrom follows the arrows back from a head, across edges too.
func (p picture) snakeFrom(head components.Position) []components.Pose {
	size := p.size()
	cells := []components.Pose{{At: head, Heading: components.Right}}
	for found := true; found; {
		found = false
		last := &cells[len(cells)-1]
		for _, heading := range components.Directions {
			behind := last.At.Step(heading.Opposite())
			behind = components.Position{X: (behind.X + size.Width) % size.Width, Y: (behind.Y + size.Height) % size.Height}
			if behind.X < len(p[behind.Y]) && p[behind.Y][behind.X] == arrows[heading] {
				last.Heading, found = heading, true
				cells = append(cells, components.Pose{At: behind, Heading: heading})
				break
			}
		}
	}
	return cells
}
