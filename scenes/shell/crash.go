package shell

import (
	"fmt"
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"
)

// guarded is a window whose panics end the game with an error. A program with no console shows an
// error in a dialog, but would vanish at a panic, which Ebitengine lets happen on a goroutine of its own.
type guarded struct {
	*window
	crash error // of a Draw
}

func (g *guarded) Update() (err error) {
	if g.crash != nil {
		return g.crash
	}
	defer catch(&err)
	return g.window.Update()
}

func (g *guarded) Draw(screen *ebiten.Image) {
	defer catch(&g.crash)
	g.window.Draw(screen)
}

func catch(err *error) {
	if cause := recover(); cause != nil {
		debug.PrintStack()
		*err = fmt.Errorf("the game has crashed: %v", cause)
	}
}
