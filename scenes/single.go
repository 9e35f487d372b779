package scenes

import (
	"strconv"

	"snake/internal/lang"
	"snake/scenes/ui"
)

// single is the scene of a round with one snake.
type single struct{ *play }

func (s single) Update(f *ui.Frame) { s.update(f, s) }

// showSummary gives the score in large, over the length and the time.
func (s single) showSummary(f *ui.Frame, area ui.Rect) {
	player := s.world().Players[0]
	area = area.Centered(area.W, min(area.H, 104))
	facts := lang.T("Length %d · %s", player.Length(), lang.Clock(s.world().Round.Elapsed))
	f.Text(area.CutBottom(26), facts, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	f.Text(area, strconv.Itoa(player.Score.Points), ui.Style{Size: min(72, area.H), Bold: true, Align: ui.Center})
}
