package presentation

import (
	"image"
	"image/color"
	"os"
	"testing"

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
