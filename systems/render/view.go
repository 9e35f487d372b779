package render

import (
	"image"
	"reflect"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
)

// Frame is one moment of a round.
type Frame struct {
	World *components.World
	// Progress runs from 0 to 1 across the beat, while snakes slide from their
	// last cells to their present ones. A still picture wants 1.
	Progress float64
	// Time is the clock of the animations. They stop when it does.
	Time time.Duration
	// Intents, by slot, is where each player is about to turn. It may be nil.
	Intents []components.Direction
	// Ghost is another round, whose snakes show through this one. It may be nil.
	Ghost *components.World
	// Outfit is the hat and the skin of the player at this computer.
	Outfit Outfit
}

// View draws one round, and remembers what outlasts a step: effects, meals on their way down, and its cameras.
type View struct {
	theme         *theme.Theme
	reducedMotion bool
	effects       effects
	meals         meals
	slips         slips
	states        map[reflect.Type]any // see State
	cell          float64              // the size at which it last drew

	cameras   []camera
	boardMap  boardMap
	concealed bool // see Canvas.Conceal
}

// NewView makes a view. It is cheap: sprites are painted on first use, and shared.
func NewView(theme *theme.Theme, reducedMotion bool) *View {
	return &View{theme: theme, reducedMotion: reducedMotion, meals: meals{}, slips: slips{}, states: map[reflect.Type]any{}}
}

// Observe takes note of a step's events. Call it once after each step.
func (v *View) Observe(w *components.World) {
	if !v.reducedMotion {
		v.meals.observe(w)
	}
	v.effects.observe(w, v)
}

// Reset forgets all that was observed, after a seek or a restart.
func (v *View) Reset() {
	v.effects = v.effects[:0]
	clear(v.meals)
	clear(v.slips)
	clear(v.states)
	v.cameras, v.boardMap.painted = v.cameras[:0], false
}

// Busy reports whether effects are still playing, so that a later Time would look different.
func (v *View) Busy() bool { return len(v.effects) > 0 }

// Draw fits the board into an area of dst and draws a frame there. It leaves
// the rest of the area as it is, for the caller to clear.
func (v *View) Draw(dst *ebiten.Image, area image.Rectangle, f Frame) Geometry {
	pane := Whole(area, f.World.Board.Size)
	v.DrawPane(dst, pane, f)
	return pane.Geometry
}

// DrawPane is Draw for a pane from Whole or Follow.
func (v *View) DrawPane(dst *ebiten.Image, pane Pane, f Frame) {
	if pane.Board.Empty() {
		return
	}
	f.Progress = min(max(f.Progress, 0), 1)
	v.effects.advance(f)
	v.concealed = false
	s := openStage(dst, pane.Area, v.theme)
	defer s.close()
	s.pane = pane
	s.canvas = Canvas{World: f.World, Progress: f.Progress, Time: f.Time, ReducedMotion: v.reducedMotion, stage: s}
	for geometry, share := range pane.copies() {
		s.area = share
		s.set(v, f, geometry)
		for _, system := range registered {
			s.clip(share)
			system.Draw(&s.canvas)
		}
	}
}
