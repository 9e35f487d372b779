package scenes

import (
	"cmp"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/ui"
	"snake/systems/render"
)

const (
	// frameBudget is how much of a frame goes to running a replay.
	frameBudget = 12 * time.Millisecond
	viewerSkip  = 5 * time.Second
	// leadIn is how much of the way to a crash is shown.
	leadIn     = 3 * time.Second
	crashSpeed = 0.5
	// finalHold is how long the last moment of a crash or a GIF stays up.
	finalHold = 1200 * time.Millisecond
)

var viewerSpeeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 32, 64}

// viewer shows a replay.
type viewer struct {
	app      *App
	view     *render.View
	playback *replay.Playback
	moved    time.Time // when it was last short of the end
	// crashOnly closes the viewer once the end has been seen, unless the player takes over.
	crashOnly bool
}

func newViewer(app *App, r *replay.Replay) (*viewer, error) {
	view := app.newView()
	playback, err := r.Show(view)
	return &viewer{app: app, view: view, playback: playback}, err
}

func (v *viewer) Update(f *ui.Frame) {
	p, passed := v.playback, v.app.passed
	page := f.Footer(v.hints()...)
	_, checking := p.Checking()
	page.H += 6 // the footer has room to spare
	bar := newControlBar(page.CutBottom(40))
	if !checking {
		v.answerKeys(f.In)
		v.answerMouse(f, bar)
	}
	if f.Modal() {
		passed = 0
	}
	sought := p.Seeking()
	if err := p.Advance(passed, frameBudget); err != nil {
		v.app.Notify(replayProblem(err))
		v.close()
		return
	}
	if share, checking := p.Checking(); checking {
		showProgress(f, page, lang.T("Checking the replay…"), share)
		return
	}
	v.showControls(f, bar)
	showPlayback(f, v.app, roundArea(f, page), v.view, p, sought || !p.Paused && (!p.Ended() || v.view.Busy()))
	if !p.Ended() {
		v.moved = v.app.Now
	} else if v.crashOnly && v.app.Now.Sub(v.moved) > finalHold {
		v.close()
	}
}

// close may be called twice in a tick: by the player, and by the replay's end.
func (v *viewer) close() {
	if v.app.top() == v {
		v.app.Pop()
	}
}

// showPlayback shows the status bar and the board, in the viewer or in a GIF.
func showPlayback(f *ui.Frame, app *App, area ui.Rect, view *render.View, p *replay.Playback, moving bool) {
	bar := cutStatus(&area)
	status{app: app, match: p.Match(), progress: p.Glide}.show(f, bar, f.Units(render.Fit(f.Pixels(area), p.World().Board.Size).Outer))
	f.Picture(area, moving, func(dst *ebiten.Image) {
		view.Draw(dst, dst.Bounds(), render.Frame{World: p.World(), Progress: p.Glide, Time: p.Clock})
	})
}

func (v *viewer) hints() []ui.Hint {
	p := v.playback
	toggle, sideways := lang.T("Pause"), lang.T("Skip")
	if v.stopped() {
		toggle, sideways = lang.T("Play"), lang.T("Step")
	}
	hints := []ui.Hint{
		ui.On(controls.Back, lang.T("Back"), v.close),
		ui.Key(ebiten.KeySpace, controls.PadA, toggle, v.toggle),
		ui.Note("← →", sideways),
		ui.Note("↑ ↓", lang.T("Speed")),
	}
	if _, checking := p.Checking(); checking {
		return hints[:1]
	}
	if len(p.Deaths) > 0 {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadX, lang.T("Next crash"), v.nextCrash))
	}
	return append(hints, ui.Key(ebiten.KeyG, controls.PadY, lang.T("Save a GIF"), v.offerGIF))
}

func (v *viewer) stopped() bool { return v.playback.Paused || v.playback.Ended() }

func (v *viewer) answerKeys(in controls.Input) {
	p, stride := v.playback, 1
	if !v.stopped() {
		stride = p.World().Beat.Steps(time.Duration(float64(viewerSkip) * max(p.Speed, 1)))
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
	case in.KeyPressed(ebiten.KeyHome):
		v.seek(0)
	case in.KeyPressed(ebiten.KeyEnd):
		v.seek(p.Replay.Steps)
	}
}

// toggle pauses or plays. At the end, it plays from the start.
func (v *viewer) toggle() {
	p, paused := v.playback, !v.stopped()
	if p.Ended() {
		p.Seek(0)
	}
	p.Paused, v.crashOnly = paused, false
}

// seek leaves a stopped replay stopped.
func (v *viewer) seek(step int) {
	v.playback.Paused, v.crashOnly = v.stopped(), false
	v.playback.Seek(step)
}

func (v *viewer) changeSpeed(by int) {
	i := slices.Index(viewerSpeeds, v.playback.Speed) + by
	v.playback.Speed = viewerSpeeds[min(max(i, 0), len(viewerSpeeds)-1)]
}

// nextCrash plays from just before the next death that is not about to be seen, going round.
func (v *viewer) nextCrash() {
	p := v.playback
	lead := p.World().Beat.Steps(leadIn)
	next, _ := slices.BinarySearchFunc(p.Deaths, p.At()+lead+1, func(d replay.Death, step int) int { return cmp.Compare(d.Step, step) })
	v.seek(p.Deaths[next%len(p.Deaths)].Step - lead)
	p.Paused = false
}
