package scenes

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/systems/render"
)

// single is the scene of a round with one snake.
type single struct{ *play }

func (s single) Update(f *ui.Frame) { s.update(f, s) }

// showSummary gives the score in large, over the length and the time.
func (s single) showSummary(f *ui.Frame, area ui.Rect) {
	player := s.world().Players[0]
	area = area.Centered(area.W, min(area.H, 104))
	facts := lang.T("Length %d · %s", player.Length(), reading(elapsed(s.world())))
	f.Text(area.CutBottom(26), facts, ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	f.Text(area, strconv.Itoa(player.Score.Points), ui.Style{Size: min(72, area.H), Bold: true, Align: ui.Center})
}

// showFigures is a lone snake's status bar: its score, then a card for each figure.
func (s status) showFigures(f *ui.Frame, area ui.Rect) {
	player := s.match.World.Players[0]
	points := s.points(player)
	figures := slices.Concat([]components.Gauge{s.time()}, s.gauges(), player.Score.Gauges)
	if len(figures) < 4 {
		figures = append(figures, components.Gauge{Label: lang.Mark("Length"), Value: player.Length()})
	}
	width := min(132, (area.W+cardGap)/float64(len(figures)+2)-cardGap)

	score := area.CutLeft(width)
	f.Panel(score, f.Colors.Panel)
	score = score.Pad(10, 8)
	f.Picture(score.CutLeft(score.H), false, func(dst *ebiten.Image) {
		render.DrawSprite(dst, dst.Bounds(), s.app.Theme, components.SpriteRaspberry, 0)
	})
	f.Text(score, strconv.Itoa(points), ui.Style{Size: ui.Title, Bold: true, Align: ui.End})

	best := area.CutRight(width)
	if s.best > 0 && points > s.best {
		showFigure(f, best, components.Gauge{Label: lang.Mark("New best!"), Value: points}, f.Ink(true))
	} else if s.best > 0 {
		showFigure(f, best, components.Gauge{Label: lang.Mark("Best"), Value: s.best}, f.Ink(false))
	}

	area = area.Centered(float64(len(figures))*(width+cardGap)-cardGap, area.H)
	for i, figure := range figures {
		showFigure(f, area.Column(i, len(figures), cardGap), figure, f.Ink(false))
	}
}

func showFigure(f *ui.Frame, card ui.Rect, gauge components.Gauge, ink ui.Ink) {
	f.Panel(card, ink.Fill)
	card = card.Pad(6, 4)
	f.Text(card.CutTop(19), lang.Of(gauge.Label), ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Muted})
	value := ui.Style{Size: ui.Large, Bold: true, Align: ui.Center, Color: ink.Text}
	if gauge.Style == components.Bar {
		showBar(f, card.CutBottom(5).Pad(6, 0), gauge)
		value.Size = ui.Body
	}
	f.Text(card, reading(gauge), value)
}
