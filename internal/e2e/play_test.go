package e2e

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/theme"
)

var garden = theme.Default()

// board is where the field of play is. Under the pause's veil there is none.
func (g *game) board() image.Rectangle {
	return largest(g.picture, g.picture.Rect, 4, garden.Board.Floor, garden.Board.Checker)
}

func (g *game) snake(slot int) image.Rectangle {
	return largest(g.picture, g.board(), 30, garden.Player(slot).Main)
}

// focus is the middle of the chosen row, which is the only wide run of its colour.
func (g *game) focus() (image.Point, bool) {
	const leastWidth = 150
	for y := range g.picture.Rect.Dy() {
		for x, run := 0, 0; x < g.picture.Rect.Dx(); x++ {
			if run++; g.picture.RGBAAt(x, y) != garden.UI.Selected {
				run = 0
			}
			if run == leastWidth {
				return image.Pt(x-leastWidth/2, y+12), true
			}
		}
	}
	return image.Point{}, false
}

func (g *game) untilMenu() {
	g.t.Helper()
	g.until("the menu: a chosen row beside a board", func() bool {
		at, ok := g.focus()
		return ok && at.X < g.board().Min.X
	})
}

func (g *game) untilRound(width, height int) {
	g.t.Helper()
	g.until("a round's board and snake", func() bool {
		board := g.board()
		_, listed := g.focus()
		return !listed && board.Dx() > 400 && (board.Dy()*width+board.Dx()/2)/board.Dx() == height && !g.snake(0).Empty()
	})
}

func (g *game) untilPause() {
	g.t.Helper()
	g.until("the pause: rows over a veiled board", func() bool {
		_, ok := g.focus()
		return ok && g.board().Empty()
	})
}

func (g *game) untilResult() {
	g.t.Helper()
	g.until("the result: rows beside the board", func() bool {
		at, ok := g.focus()
		board := g.board()
		return ok && !board.Empty() && at.X > board.Max.X
	})
}

func upright(r image.Rectangle) bool { return 2*r.Dy() > 3*r.Dx() }

func TestSinglePlayerFromTheMenuToItsResultAndOut(t *testing.T) {
	g := start(t, t.TempDir())
	g.untilMenu()
	g.press(ebiten.KeyDigit1)
	g.untilRound(32, 24)
	board, first := g.board(), g.snake(0)
	if cell := board.Dx() / 32; (first.Max.X-board.Min.X)/cell != 5 || (first.Min.Y-board.Min.Y)/cell != 5 {
		t.Errorf("the snake is at %v on a board at %v, want its head on (5,5)", first, board)
	}

	g.press(ebiten.KeyS)
	g.until("the snake going down", func() bool { return upright(g.snake(0)) })
	g.press(ebiten.KeyP)
	g.untilPause()
	g.press(ebiten.KeyP)
	g.untilResult()
	if wreck, board := g.snake(0), g.board(); board.Max.Y-wreck.Max.Y > 3*board.Dy()/24 {
		t.Errorf("the wreck is at %v, want it in view at the bottom of %v", wreck, board)
	}

	g.press(ebiten.KeyEnter)
	g.untilRound(32, 24)
	g.press(ebiten.KeyEscape)
	g.untilPause()
	g.press(ebiten.KeyEnd, ebiten.KeyEnter)
	g.wantExit()
}

func TestMultiplayerFromTheMenuToItsResultAndOut(t *testing.T) {
	g := start(t, t.TempDir())
	g.untilMenu()
	g.press(ebiten.KeyDigit2)
	g.untilRound(54, 36)
	g.press(ebiten.KeyEscape, ebiten.KeyE)
	g.untilResult()
	if g.snake(0).Empty() || g.snake(1).Empty() {
		t.Errorf("the snakes are at %v and %v, want a green and a red one", g.snake(0), g.snake(1))
	}
	g.press(ebiten.KeyEscape)
	g.untilMenu()
	g.press(ebiten.KeyDigit3)
	g.wantExit()
}

func TestTheMouseStartsARound(t *testing.T) {
	g := start(t, t.TempDir())
	g.untilMenu()
	at, _ := g.focus()
	g.click(at)
	g.untilRound(32, 24)
}

func TestAGamepadStartsARoundAndSteers(t *testing.T) {
	g := start(t, t.TempDir())
	g.untilMenu()
	g.pad(ebiten.StandardGamepadButtonRightBottom)
	g.untilRound(32, 24)
	g.pad(ebiten.StandardGamepadButtonLeftBottom)
	g.until("the snake going down", func() bool { return upright(g.snake(0)) })
	g.guest.UpdateGamepads(nil)
	g.untilPause()
}

func TestAScoreReachesTheCommandLine(t *testing.T) {
	home := t.TempDir()
	// On this board the first raspberry is straight ahead.
	g := start(t, home, "play", "--board", "32x7", "--speed", "20")
	g.press(ebiten.KeyArrowRight)
	g.untilResult()
	g.press(ebiten.KeyEscape, ebiten.KeyDigit3)
	g.wantExit()
	if output, err := command(home, "scores", "--json").Output(); err != nil || !strings.Contains(string(output), "single 32x7") {
		t.Errorf("snake scores printed %q (%v)", output, err)
	}
}
