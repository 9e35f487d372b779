package render

import (
	"image"
	"iter"
	"reflect"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
)

// Canvas is what a render system draws one frame on. Places and lengths are in
// cells, and drawing stops at the board's edge. It is valid only during Draw.
type Canvas struct {
	World *components.World
	// Progress runs from 0 to 1 across the beat, while things slide to their present cells.
	Progress float64
	// Time is the clock of the animations. It stops in a pause.
	Time time.Duration
	// ReducedMotion is the player's wish that nothing pulses, spins or flashes. Cycle and Recent obey it.
	ReducedMotion bool

	stage *stage
}

// Point is a place on the board, in cells from its top left corner.
type Point struct{ X, Y float64 }

// Centre is the middle of a cell.
func Centre(cell components.Position) Point { return pointOf(centreOf(cell)) }

// Add is the point so many cells to the right and down.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

func pointOf(v vec) Point { return Point{float64(v.x), float64(v.y)} }
func (p Point) vec() vec  { return vec{float32(p.X), float32(p.Y)} }

// At is where the middle of a thing is drawn in this frame. Heads, and items
// that have moved, slide with the beat. A segment stays on its cell.
func (c *Canvas) At(thing *components.Thing) Point { return c.Places(thing)[0] }

// Places is At, followed by the second place of a head that is passing through
// a warp or a joined edge. The slice is valid until the next call of either.
func (c *Canvas) Places(thing *components.Thing) []Point {
	s := c.stage
	s.places = s.places[:0]
	switch {
	case thing.Snake == nil:
		s.places = append(s.places, pointOf(s.itemCentre(thing)))
	case thing == thing.Snake.Head && !s.tiny():
		s.placeHead(thing.Snake)
	}
	if len(s.places) == 0 {
		s.places = append(s.places, Centre(thing.Position()))
	}
	return s.places
}

func (s *stage) placeHead(snake *components.Snake) {
	s.track.followFront(s.World, snake, s.progress, max(snake.Body.Moves, 1)+2)
	if snake == snake.Player.Snake {
		s.track.slip = s.view.slips.of(snake.Player, s.Time)
	}
	s.track.runs(s.Size, func(r run) {
		if !r.showsHead() {
			return
		}
		centre, _ := s.headPose(&r)
		s.places = append(s.places, pointOf(centre))
		if cell, last := int(r.head+0.5), len(s.places)-1; cell >= r.first && cell <= r.last {
			s.places[0], s.places[last] = s.places[last], s.places[0] // most of the head is in this run
		}
	})
}

// Eaten runs over the food that has left the world in this step, but is still
// drawn because the picture of the head has not reached it.
func (c *Canvas) Eaten() iter.Seq[*components.Thing] {
	return func(yield func(*components.Thing) bool) {
		for meal := range c.World.Happened(components.Ate) {
			if c.stage.uneaten(meal) > 0 && !yield(meal.Thing) {
				return
			}
		}
	}
}

// ShowsWrecks reports whether a player's dead snakes have yet to fade from the picture.
func (c *Canvas) ShowsWrecks(player *components.Player) bool { return c.stage.wreckAlpha(player) > 0 }

// recentTime is the seconds for which Recent gives an event.
const recentTime = 1

// Recent runs over the last second's events of a kind from components.NewEventKind, each with
// its age, from 0 to 1. With reduced motion there are none. Their Snake and Thing may be gone.
func (c *Canvas) Recent(kind components.EventKind) iter.Seq2[components.Event, float64] {
	return func(yield func(components.Event, float64) bool) {
		for i := range c.stage.view.effects {
			e := &c.stage.view.effects[i]
			if e.started && kind.IsCustom() && e.custom.Kind == kind && !yield(e.custom, float64(e.age(c.Time))/recentTime) {
				return
			}
		}
	}
}

// Cycle runs from 0 to 1 once in each period, for things that repeat. With reduced motion it stays 0.
func (c *Canvas) Cycle(period time.Duration) float64 {
	return float64(c.stage.cycle(period.Seconds(), 0))
}

// State is the View's one value of a type, for what a render system remembers
// between frames. It starts as the zero T, and again after a seek or a restart.
func State[T any](c *Canvas) *T {
	states, key := c.stage.view.states, reflect.TypeFor[T]()
	if states[key] == nil {
		states[key] = new(T)
	}
	return states[key].(*T)
}

// InView is the cells that are being drawn: all of the board, unless a camera follows a player.
// Drawing elsewhere does no harm, so only a system with much to draw needs to ask.
func (c *Canvas) InView() image.Rectangle { return c.stage.sight.cells }

// Near runs over the things that are within so many cells of InView, across joined edges too.
func (c *Canvas) Near(cells int) iter.Seq[*components.Thing] {
	return thingsIn(c.World.Board, c.InView().Inset(-cells))
}

// Conceal keeps whatever has no Look.Glow off the small map and the pointers to food.
// A system that covers the board calls it in each frame.
func (c *Canvas) Conceal() { c.stage.view.concealed = true }

// Dotted reports whether the theme is made of square dots. The Canvas's own shapes follow it unasked.
func (c *Canvas) Dotted() bool { return c.stage.dotted }

// Image is for drawing with Ebitengine directly: the board's part of the screen,
// with all that has been drawn so far, and where the cells lie in it.
func (c *Canvas) Image() (*ebiten.Image, Geometry) {
	s := c.onBoard()
	s.flush()
	return s.screen.SubImage(s.clipped).(*ebiten.Image), s.Geometry // s.dst is recycled, and package vector draws later
}

func (c *Canvas) onBoard() *stage {
	c.stage.clip(c.stage.Board)
	return c.stage
}
