package tally

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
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
	v.showAwards(f, &page)
	v.showRest(f, &page)
	order := []int{1, 0, 2}[:min(len(v.sides), steps)] // the champion in the middle
	page = page.Centered(min(200*float64(len(order)), page.W), page.H)
	for column, i := range order {
		v.showStep(f, page.Column(column, len(order), 6), v.sides[i])
	}
}

// showRest cuts lines for the sides that have no step from the bottom of the page.
func (v podium) showRest(f *ui.Frame, page *ui.Rect) {
	sides, style := v.listed(mostSides), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted}
	if len(sides) <= steps {
		return
	}
	var lines []string
	for _, side := range sides[steps:] {
		name := lang.T("%d. %s", side.Place, v.sideName(side))
		if last := len(lines) - 1; last >= 0 && style.Width(lines[last]+"    "+name) <= page.W {
			lines[last] += "    " + name
		} else {
			lines = append(lines, name)
		}
	}
	for _, line := range slices.Backward(lines) {
		f.Text(page.CutBottom(22), line, style)
	}
	page.CutBottom(8)
}

// showAwards cuts their cards from the page: a line of them, or on a phone a stack.
func (v podium) showAwards(f *ui.Frame, page *ui.Rect) {
	count := len(v.awards)
	if count == 0 {
		return
	}
	var cards ui.Rect
	stacked := f.Low() || f.Upright()
	switch {
	case f.Low():
		cards = page.CutRight(250).Centered(250, min(page.H, 84*float64(count)))
		page.CutRight(16)
	case f.Upright():
		cards = page.CutBottom(min(page.H/7, 72) * float64(count))
		page.CutBottom(12)
	default:
		cards = page.CutBottom(84).Centered(page.W*float64(count)/mostAwards, 84)
		page.CutBottom(12)
	}
	for i, award := range v.awards {
		if stacked {
			v.showAward(f, cards.Row(i, count, 6), award)
		} else {
			v.showAward(f, cards.Column(i, count, 10), award)
		}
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
	f.Text(area.CutBottom(30), v.sideName(side), ui.Style{Size: min(ui.Large, area.W/6), Bold: true, Align: ui.Center})
	v.showBadge(f, area.CutBottom(size), side.Team, side.Slots[0])
}

func (v podium) showAward(f *ui.Frame, card ui.Rect, award series.Award) {
	title, deed := v.awardWords(award)
	f.Panel(card, f.Colors.Panel)
	card = card.Centered(card.W-20, min(card.H-8, 68))
	name, team := v.name(award.Slot), 0
	if award.Kind == series.Comeback {
		name, team = v.sideName(v.sides[0]), v.sides[0].Team
	}
	v.showBadge(f, card.CutLeft(32), team, award.Slot)
	card.CutLeft(10)
	f.Text(card.CutTop(20), title, ui.Style{Size: ui.Small, Bold: true, Color: f.Colors.Accent})
	if quiet := (ui.Style{Size: ui.Small, Color: f.Colors.Muted}); f.Upright() {
		f.Text(card.CutRight(min(quiet.Width(deed), card.W*0.6)), deed, quiet)
	} else {
		f.Text(card.CutBottom(20), deed, quiet)
	}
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
