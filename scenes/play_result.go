package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/lang"
	"snake/scenes/ui"
)

const (
	// deafTime lets the crash be seen, and keeps keys that were meant for the snake off the result.
	deafTime    = 600 * time.Millisecond
	slideTime   = 220 * time.Millisecond
	resultWidth = 290
)

// result is what the panel beside a finished round says and offers.
type result struct {
	title  string
	winner *components.Player // among several
	detail string
	praise string // a place among the best, a streak
	stars  int    // won on a stage of the campaign
	rows   []ui.Row
	hints  []ui.Hint
	replay *replayFile
}

// finish ends the round, by the rules or because its players stop.
func (p *play) finish() {
	p.enter(ended)
	p.result = result{
		title:  p.verdict(),
		detail: p.cause(),
		praise: p.praise(p.stop(p.saved.End)),
		replay: newReplayFile(p.app.Replays.EntryOf(p.saved.ID)),
		rows:   []ui.Row{ui.Button(lang.T("Play again"), p.restart).Key(ebiten.KeyR)},
	}
	if c := &p.result; len(p.world().Players) > 1 {
		c.winner = p.winner()
	} else if p.world().Round.Outcome == components.Won && p.outOfTime() {
		c.title, c.detail = c.detail, "" // nobody was beaten
	}
	p.offerRewind()
	p.offerRace()
	p.offerReplay()
	p.result.rows = append(p.result.rows, ui.Button(p.origin.wayOut()))
	p.origin.conclude(p)
}

// serverTrouble is read for each frame, because /end can fail after the result is up.
func (p *play) serverTrouble() string {
	moves, other := 0, 0
	for _, failures := range p.crew.Failures() {
		moves, other = moves+failures.Moves, other+failures.Other
	}
	if moves+other == 0 {
		return ""
	}
	return lang.T("Server failures: moves %d, other requests %d", moves, other)
}

func (p *play) showsResult() bool {
	return p.phase == ended && (p.since >= deafTime || !p.world().Round.Over())
}

// makeRoomForResult slides the board aside, so that all of it stays in view.
func (p *play) makeRoomForResult(area ui.Rect) (board, panel ui.Rect) {
	const gap = 14
	size := p.world().Board.Size
	width := min(area.Fit(float64(size.Width+1), float64(size.Height+1)).W, area.W-resultWidth-gap)
	board = area.Centered(width+gap+resultWidth, area.H)
	panel = board.CutRight(resultWidth)
	board.CutRight(gap)
	if left := 1 - float64(p.since-deafTime)/float64(slideTime); left > 0 && left <= 1 && !p.app.Settings.ReducedMotion {
		board.X += left * left * (gap + resultWidth) / 2
		panel.X += left * left * resultWidth
	}
	return board, panel
}

func (p *play) showResult(f *ui.Frame, panel ui.Rect, scene summarizer) {
	c := p.result
	f.Card(panel)
	panel = panel.Inset(16)
	if c.winner != nil && c.stars == 0 && len(p.world().Players) <= 4 { // more need the room for their standings
		p.app.showBadge(f, panel.CutTop(52).Centered(44, 44), *c.winner.Color)
	}
	title := ui.Style{Size: ui.Title, Bold: true, Align: ui.Center}
	if title.Width(c.title) > panel.W {
		title.Size = ui.Large
	}
	panel.CutTop(f.Paragraph(panel, c.title, title))
	if c.stars > 0 {
		p.app.showStars(f, panel.CutTop(52), c.stars, campaign.MaxStars)
	}
	panel.CutTop(f.Paragraph(panel, c.detail, ui.Style{Align: ui.Center, Color: f.Colors.Muted}))
	panel.CutTop(f.Paragraph(panel, p.serverTrouble(), ui.Style{Align: ui.Center, Color: f.Colors.Accent}))
	p.list.Show(f, panel.CutBottom(float64(len(c.rows))*p.list.RowHeight-6), c.rows...)
	praise := ui.Style{Bold: true, Align: ui.Center, Color: f.Colors.Accent}
	panel.CutBottom(6)
	f.Paragraph(panel.CutBottom(praise.Height(c.praise, panel.W)), c.praise, praise)
	scene.showSummary(f, panel.Pad(0, 4))
}
