package tally

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"snake/internal/lang"
	"snake/internal/series"
	"snake/internal/theme"
	"snake/scenes/ui"
)

// podium is the screen at the end of a series.
type podium struct{ view }

const steps = 3

func (v podium) show(f *ui.Frame, page ui.Rect) {
	v.showConfetti(f)
	showHeading(f, &page, lang.T("First to %d · Rounds played: %d", v.series.Wins, len(v.series.Rounds)), lang.T("%s takes the series!", v.sideName(v.sides[0])))
	if len(v.awards) > 0 {
		cards := page.CutBottom(84)
		cards = cards.Centered(cards.W*float64(len(v.awards))/mostAwards, cards.H)
		for i, award := range v.awards {
			v.showAward(f, cards.Column(i, len(v.awards), 10), award)
		}
		page.CutBottom(12)
	}
	if rest := v.listed(mostSides); len(rest) > steps {
		var names []string
		for _, side := range rest[steps:] {
			names = append(names, lang.T("%d. %s", side.Place, v.sideName(side)))
		}
		f.Text(page.CutBottom(24), strings.Join(names, "    "), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
		page.CutBottom(6)
	}
	order := []int{1, 0, 2}[:min(len(v.sides), steps)] // the champion in the middle
	page = page.Centered(200*float64(len(order)), page.H)
	for column, i := range order {
		v.showStep(f, page.Column(column, len(order), 6), v.sides[i])
	}
}

// showStep stands a side on a block that is as high as its place.
func (v podium) showStep(f *ui.Frame, area ui.Rect, side series.Side) {
	const least, standing = 62, 124
	rank := float64(steps-min(side.Place, steps)) / (steps - 1)
	block := area.CutBottom(least + max(area.H-least-standing, 0)*rank*v.eased(0, 600*time.Millisecond))
	ink, size := f.Ink(side.Place == 1), 46+18*rank
	f.Panel(block, ink.Fill)
	block = block.Centered(block.W, 56)
	f.Text(block.CutBottom(20), lang.T("Wins: %d", side.Wins), ui.Style{Size: ui.Small, Align: ui.Center, Color: ink.Muted})
	f.Text(block, strconv.Itoa(side.Place), ui.Style{Size: ui.Title, Bold: true, Align: ui.Center, Color: ink.Text})

	area.CutBottom(4)
	if side.Team > 0 {
		f.Text(area.CutBottom(20), v.members(side, area.W), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
	f.Text(area.CutBottom(30), v.sideName(side), ui.Style{Size: ui.Large, Bold: true, Align: ui.Center})
	v.showBadge(f, area.CutBottom(size), side.Team, side.Slots[0])
}

func (v podium) showAward(f *ui.Frame, card ui.Rect, award series.Award) {
	title, deed := v.awardWords(award)
	f.Panel(card, f.Colors.Panel)
	card = card.Pad(10, 8)
	name, team := v.name(award.Slot), 0
	if award.Kind == series.Comeback {
		name, team = v.sideName(v.sides[0]), v.sides[0].Team
	}
	v.showBadge(f, card.CutLeft(32), team, award.Slot)
	card.CutLeft(10)
	f.Text(card.CutTop(20), title, ui.Style{Size: ui.Small, Bold: true, Color: f.Colors.Accent})
	f.Text(card.CutBottom(20), deed, ui.Style{Size: ui.Small, Color: f.Colors.Muted})
	f.Text(card, name, ui.Style{Bold: true})
}

func (v podium) awardWords(award series.Award) (title, deed string) {
	switch award.Kind {
	case series.Comeback:
		return lang.T("Comeback"), lang.T("Was %d wins behind", award.Count)
	case series.Nemesis:
		return lang.T("Nemesis"), lang.T("Got %s ×%d", v.name(award.Victim), award.Count)
	case series.Hunter:
		return lang.T("Hunter"), lang.T("Rivals taken out: %d", award.Count)
	case series.Glutton:
		return lang.T("Glutton"), lang.T("Points in all: %d", award.Count)
	case series.Giant:
		return lang.T("Giant"), lang.T("Grew to %d", award.Count)
	default:
		return lang.T("Own worst enemy"), lang.T("Crashed alone: %d", award.Count)
	}
}

// showConfetti lets it fall once, behind everything, so that the screen then comes to rest.
func (v podium) showConfetti(f *ui.Frame) {
	const pieces, lasts = 70, 4.0
	seconds := v.app.Now.Sub(v.opened).Seconds()
	if seconds > lasts || v.app.Settings.ReducedMotion {
		return
	}
	dice, screen := rand.New(rand.NewPCG(v.series.Seed, 0)), f.Bounds()
	for i := range pieces {
		x, delay, fall := dice.Float64(), dice.Float64()*lasts*0.35, lasts*(0.4+0.25*dice.Float64())
		sway := math.Sin(seconds*4 + float64(i))
		piece := ui.Rect{X: x*screen.W + 14*sway, Y: (seconds-delay)/fall*(screen.H+20) - 20, W: 9, H: 4 + 6*math.Abs(sway)}
		f.Round(piece, 0, v.app.Theme.Player(i%theme.Slots).Main)
	}
}
