package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/store"
	"snake/scenes/ui"
	"snake/systems/render"
)

// phase is where a round stands for its players.
type phase uint8

const (
	waiting phase = iota // for the first direction key
	running
	paused
	counting // down, after a pause
	ended
)

// play is the loop that the single and multi scenes share: a round, and the phases that it goes through.
type play struct {
	*round
	notes    roundNotes
	origin   origin
	settings store.Settings // as they were when it opened

	phase phase
	since time.Duration // in this phase
	last  time.Time     // of the previous tick

	list      ui.List // of the pause or the result
	result    result
	continued bool // from a save, and yet to tick
}

// summarizer is what sets the single and multi scenes apart: how they sum up a result.
type summarizer interface {
	showSummary(f *ui.Frame, area ui.Rect)
}

func (p *play) scene() Scene {
	if len(p.setup().Seats) == 1 {
		return single{p}
	}
	return multi{p}
}

func (p *play) enter(next phase) { p.phase, p.since, p.list = next, 0, ui.List{RowHeight: 42} }

// Leave counts a round that the player walks out of, and keeps it to be continued.
func (p *play) Leave() {
	if p.notes.trial {
		p.abandon()
	} else if p.phase != ended {
		p.stop(p.saved.Leave)
	}
}

// Resume follows what was changed on a screen above.
func (p *play) Resume() {
	p.useTheme()
	p.recorder.Match.Setup = p.app.underOwnName(p.setup())
	for i := range p.steering.people {
		p.steering.people[i].label = ""
	}
}

func (p *play) update(f *ui.Frame, scene summarizer) {
	p.tick(f)
	p.saveIfDue()

	page := f.Footer(p.hints()...)
	p.showRaceAndPractice(f, page)
	area := roundArea(f, page)
	bar := cutStatus(&area)
	var panel ui.Rect
	if p.showsResult() {
		area, panel = p.makeRoomForResult(area)
	}
	board := render.Fit(f.Pixels(area), p.world().Board.Size)
	under := f.Units(board.Outer)
	if p.showsResult() {
		under.W = panel.X + panel.W - under.X
	}
	p.status().show(f, bar, under)
	f.Picture(area, p.moving(), func(dst *ebiten.Image) { p.view.Draw(dst, dst.Bounds(), p.frame()) })

	switch p.phase {
	case waiting:
		p.followMouse(f, board)
		p.showBriefing(f, board)
	case running:
		p.followMouse(f, board)
	case paused:
		p.showPause(f, area)
	case counting:
		p.showCountdown(f, board)
	case ended:
		if p.showsResult() {
			p.showResult(f, panel, scene)
		}
	}
}

// tick reads the keys before it steps, so a turn is never a frame late.
func (p *play) tick(f *ui.Frame) {
	if p.continued {
		p.continued = false
		p.steering.dropAbsentPads(f.In.Pads)
	}
	frame := p.app.Now.Sub(p.last)
	p.last = p.app.Now
	p.since += frame
	covered := frame > time.Second // by another screen, or the computer slept
	if lostPad := p.steering.followPads(f.In); (lostPad || f.In.FocusLost || covered) && (p.phase == running || p.phase == counting) {
		p.enter(paused)
	}
	if p.phase == paused {
		return
	}
	pressed := p.phase != ended && p.steering.listen(f.In, &p.app.Keys)
	switch p.phase {
	case waiting:
		p.clock += frame
		if pressed || len(p.steering.commands) > 0 || len(p.steering.people) == 0 {
			p.enter(running)
			p.advance(0)
		}
	case counting:
		p.countDown(frame)
	case running, ended:
		p.clock += frame
		p.run(frame)
	}
}

func (p *play) run(frame time.Duration) {
	if p.phase == running || p.world().Round.Over() {
		p.advance(frame)
	}
	if p.phase == running && p.world().Round.Over() {
		p.finish()
	}
}

func (p *play) moving() bool {
	switch p.phase {
	case running, counting:
		return true
	case paused:
		return false
	}
	return p.view.Busy() || p.progress() < 1
}

// followMouse steers a lone player towards a click on the board.
func (p *play) followMouse(f *ui.Frame, board render.Geometry) {
	people := p.steering.people
	cell, onBoard := board.CellAt(f.In.Mouse.At)
	if !f.In.Mouse.Left.Pressed || !onBoard || len(people) != 1 || people[0].player.Snake == nil {
		return
	}
	p.steering.point(board.Centre(cell).Sub(board.Centre(people[0].player.Snake.Head.Position())))
	if p.phase == waiting {
		p.enter(running)
	}
}

func (p *play) status() status {
	s := status{app: p.app, match: p.recorder.Match, progress: p.progress(), best: p.best}
	if p.showsResult() {
		s.progress = 1 // players may end a round in mid-beat
	}
	return s
}
