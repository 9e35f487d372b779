package replays

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/hud"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/render"
)

const (
	// FrameBudget is how much of a frame goes to running a replay.
	FrameBudget = 12 * time.Millisecond
	skipTime    = 5 * time.Second
	// LeadIn is how long before a crash the viewer starts, and a rewind goes back to.
	LeadIn     = 3 * time.Second
	crashSpeed = 0.5
	// finalHold is how long the last moment of a crash or a GIF stays up.
	finalHold = 1200 * time.Millisecond
)

var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 32, 64}

// Viewer shows a replay.
type Viewer struct {
	app      *shell.App
	view     *render.View
	playback *replay.Playback
	camera   hud.Camera
	board    hud.Board // as it was last shown
	moved    time.Time // when it was last still before the end
	// crashOnly closes the viewer once the end has been seen, unless the player takes over.
	crashOnly bool
}

// NewViewer plays a replay from its start.
func NewViewer(app *shell.App, r *replay.Replay) (*Viewer, error) {
	view := app.NewView()
	playback, err := r.Show(view)
	return &Viewer{app: app, view: view, playback: playback}, err
}

// Playback is the replay as far as it has been played.
func (v *Viewer) Playback() *replay.Playback { return v.playback }

// Update implements shell.Scene.
func (v *Viewer) Update(f *ui.Frame) {
	p, passed := v.playback, v.app.Delta
	page, bar := v.layOut(f)
	if _, checking := p.Checking(); !checking {
		v.answerKeys(f.In)
		bar.answerPointer(f, v)
	}
	if f.Modal() {
		passed = 0
	}
	sought := p.Seeking()
	if err := p.Advance(passed, FrameBudget); err != nil {
		v.app.Notify(Problem(err))
		v.close()
		return
	}
	if share, checking := p.Checking(); checking {
		ui.ShowProgress(f, f.Bounds(), lang.T("Checking the replay…"), share)
		return
	}
	if v.board.Panes == nil && f.Touch() {
		v.chooseOnePane()
	}
	var clicked *components.Player
	v.board, clicked = showPlayback(f, v.app, page, v.view, p, v.camera, sought || !p.Paused && (!p.Ended() || v.view.Busy()))
	if clicked = cmp.Or(clicked, v.clickedSnake(f)); clicked != nil {
		v.follow(clicked.Slot)
	}
	bar.show(f, v)
	if !p.Ended() {
		v.moved = v.app.Now
	} else if v.crashOnly && v.app.Now.Sub(v.moved) > finalHold {
		v.close()
	}
}

// layOut shows the hints, and gives the room for the round and for the control bar.
func (v *Viewer) layOut(f *ui.Frame) (ui.Rect, controlBar) {
	if !f.Touch() {
		page := f.Footer(v.hints()...)
		page.H += 6 // the footer has room to spare
		bar := newControlBar(page.CutBottom(40))
		return hud.Widen(f, page), bar
	}
	page := f.Footer()
	bar := cutTouchBar(f, &page, v.hints())
	if f.Low() {
		page.CutTop(6)
		return page, bar
	}
	return hud.Widen(f, page), bar
}

// close may be called twice in a tick: by the player, and by the replay's end.
func (v *Viewer) close() {
	if v.app.Top() == v {
		v.app.Pop()
	}
}

// showPlayback shows the status bar and the board, in the viewer or in a GIF. It also returns who was clicked in the ranking.
func showPlayback(f *ui.Frame, app *shell.App, area ui.Rect, view *render.View, p *replay.Playback, camera hud.Camera, moving bool) (hud.Board, *components.Player) {
	var bar ui.Rect
	if f.Low() {
		bar = area.CutLeft(hud.SideWidth)
		area.CutLeft(hud.Gap)
		camera.Bare = !p.World().ByLength() // the bar has the scores, and the board needs the room
	} else {
		bar = hud.CutBar(&area)
	}
	f.NoticesIn(area)
	w := p.World()
	board := hud.NewBoard(f, area, view, render.Frame{World: w, Progress: p.Glide, Time: p.Clock}, w.People(), camera)
	status := hud.Status{Theme: app.Theme, Match: p.Match(), Progress: p.Glide}
	hud.Show(f, hud.Bar{Area: bar, Above: board.Outer}, status)
	return board, board.Show(f, status, moving)
}

func (v *Viewer) hints() []ui.Hint {
	p := v.playback
	toggle, sideways := lang.T("Pause"), lang.T("Skip")
	if v.stopped() {
		toggle, sideways = lang.T("Play"), lang.T("Step")
	}
	hints := []ui.Hint{
		ui.On(controls.Back, lang.T("Back"), v.close),
		ui.Key(ebiten.KeySpace, controls.PadA, toggle, v.toggle).KeysOnly(),
		ui.Note("← →", sideways),
		ui.Note("↑ ↓", lang.T("Speed")),
	}
	if _, checking := p.Checking(); checking {
		return hints[:1]
	}
	hints = append(hints, ui.Key(ebiten.KeyF, controls.PadRightShoulder, lang.T("Follow"), func() { v.followNext(1) }).KeysOnly())
	if len(p.Deaths) > 0 {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadX, lang.T("Next crash"), v.nextCrash))
	}
	return append(hints, ui.Key(ebiten.KeyG, controls.PadY, lang.T("Save a GIF"), v.askForGIF))
}

func (v *Viewer) askForGIF() {
	v.crashOnly = false
	offerGIF(v.app, v.playback, v.camera)
}

func (v *Viewer) stopped() bool { return v.playback.Paused || v.playback.Ended() }

func (v *Viewer) answerKeys(in controls.Input) {
	p, stride := v.playback, 1
	if !v.stopped() {
		stride = p.World().Beat.Steps(time.Duration(float64(skipTime) * max(p.Speed, 1)))
	}
	switch {
	case in.Did(controls.Confirm), in.Did(controls.Pause):
		v.toggle()
	case in.Did(controls.Left):
		v.seek(p.At() - stride)
	case in.Did(controls.Right):
		v.seek(p.At() + stride)
	case in.Did(controls.Up):
		v.changeSpeed(1)
	case in.Did(controls.Down):
		v.changeSpeed(-1)
	case in.KeyPressed(ebiten.KeyD), in.PadPressed(controls.PadLeftShoulder):
		v.followNext(-1)
	case in.KeyPressed(ebiten.KeyW), in.PadPressed(controls.PadSelect):
		v.toggleWhole()
	case in.KeyPressed(ebiten.KeyHome):
		v.seek(0)
	case in.KeyPressed(ebiten.KeyEnd):
		v.seek(p.Replay.Steps)
	}
}

// toggle pauses or plays. At the end, it plays from the start.
func (v *Viewer) toggle() {
	p, paused := v.playback, !v.stopped()
	if p.Ended() {
		p.Seek(0)
	}
	p.Paused, v.crashOnly = paused, false
}

// seek leaves a stopped replay stopped.
func (v *Viewer) seek(step int) {
	v.playback.Paused, v.crashOnly = v.stopped(), false
	v.playback.Seek(step)
}

func (v *Viewer) changeSpeed(by int) {
	i := slices.Index(speeds, v.playback.Speed) + by
	v.playback.Speed = speeds[min(max(i, 0), len(speeds)-1)]
}

// nextCrash plays from just before the next death, skipping one that is about to be seen. After the last comes the first.
func (v *Viewer) nextCrash() {
	p := v.playback
	lead := p.World().Beat.Steps(LeadIn)
	next, _ := slices.BinarySearchFunc(p.Deaths, p.At()+lead+1, func(d replay.Death, step int) int { return cmp.Compare(d.Step, step) })
	v.seek(p.Deaths[next%len(p.Deaths)].Step - lead)
	p.Paused = false
}
