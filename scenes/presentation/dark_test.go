package presentation

import (
	"image"
	"image/color"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/theme"
	"snake/internal/windowtest"
	"snake/systems/render"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }

// secondRow draws a world at rest, and gives a pixel of each cell in its second row.
func secondRow(t *testing.T, th *theme.Theme, w *components.World) (row []color.RGBA) {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 400, 144))
	var board render.Geometry
	windowtest.Frame(t, func() {
		screen := ebiten.NewImage(400, 144)
		board = render.NewView(th, true).Draw(screen, screen.Bounds(), render.Frame{World: w, Progress: 1})
		screen.ReadPixels(picture.Pix)
	})
	for x := range w.Board.Width {
		corner := board.Rect(components.Position{X: x, Y: 1}).Min
		row = append(row, picture.RGBAAt(corner.X+9, corner.Y+9))
	}
	return row
}

func TestOnlyWhatGlowsIsLit(t *testing.T) {
	for _, th := range theme.All() {
		w := systemstest.New(t, "............\n>A.#...#...#\n............\n............").World
		day := secondRow(t, th, w)
		components.AttachTag(w, w.Singletons, twists.DarkTag)
		w.Snakes[0].Head.Look.Glow = 3
		if night := secondRow(t, th, w); night[3] != day[3] || night[7] != th.Board.Darkness || night[11] != th.Board.Darkness {
			t.Errorf("%s: only the near wall should show", th.ID)
		}
		w.Board.JoinEdges()
		if secondRow(t, th, w)[11] != day[11] {
			t.Errorf("%s: light does not cross a joined edge", th.ID)
		}
		w.Round.Outcome = components.Lost
		if secondRow(t, th, w)[6] == th.Board.Darkness {
			t.Errorf("%s: the board stays hidden when the round is over", th.ID)
		}
	}
}

func TestTheMapAndThePointersShowOnlyWhatGlows(t *testing.T) {
	for _, th := range theme.All() {
		w := components.NewWorld(components.Size{Width: 100, Height: 100}, time.Second/8, 1)
		cells := []components.Pose{{At: components.Position{X: 50, Y: 50}}, {At: components.Position{X: 50, Y: 51}}}
		w.SpawnSnake(w.SpawnPlayer(components.Control{}, 0), cells, 0).Head.Look.Glow = 3
		components.AttachTag(w, w.Singletons, twists.DarkTag)
		board, small := image.Rect(0, 0, 320, 200), image.Rect(0, 200, 100, 300)
		shoot := func() (pane, chart []byte) {
			pixels := make([]byte, 4*320*300)
			windowtest.Frame(t, func() {
				screen, view, frame := ebiten.NewImage(320, 300), render.NewView(th, true), render.Frame{World: w, Progress: 1}
				panes := view.Follow(w.Players, []image.Rectangle{board}, 16, frame)
				view.DrawPane(screen, panes[0], frame)
				view.DrawMap(screen, small, panes, frame)
				screen.ReadPixels(pixels)
			})
			return pixels[:4*320*200], pixels[4*320*200:]
		}
		emptyPane, emptyMap := shoot()
		w.SpawnItem(components.Position{X: 58, Y: 50}, components.SpriteWall, components.IsSolid)
		food := w.SpawnRaspberry(components.Position{X: 10, Y: 50})
		if pane, chart := shoot(); !looksLike(pane, emptyPane) || !looksLike(chart, emptyMap) {
			t.Errorf("%s: what does not glow is given away", th.ID)
		}
		food.Look.Glow = 2
		if pane, chart := shoot(); looksLike(pane, emptyPane) || looksLike(chart, emptyMap) {
			t.Errorf("%s: food that glows is not shown", th.ID)
		}
	}
}

// looksLike allows for rounding, which changes when Ebitengine moves a sprite to another of its textures.
func looksLike(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool { return max(x, y)-min(x, y) <= 2 })
}
