package shell

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/scenes/ui"
)

type sceneFunc func(*ui.Frame)

func (update sceneFunc) Update(f *ui.Frame) { update(f) }

func TestAPanicEndsTheWindowWithAnError(t *testing.T) {
	for where, broken := range map[string]sceneFunc{
		"in Update": func(*ui.Frame) { panic("in Update") },
		"in Draw":   func(f *ui.Frame) { f.Picture(f.Bounds(), true, func(*ebiten.Image) { panic("in Draw") }) },
	} {
		w, _ := unopened(t)
		w.app.Push(broken)
		w.LayoutF(800, 600)
		g := &guarded{window: w}
		err := g.Update()
		if err == nil {
			g.Draw(ebiten.NewImage(800, 600))
			err = g.Update()
		}
		if err == nil || !strings.Contains(err.Error(), where) {
			t.Errorf("a panic %s gives %v", where, err)
		}
	}
}
