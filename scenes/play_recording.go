package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/ui"
)

// saveEvery keeps a power cut's cost under five seconds, even if the disk has
// yet to record that the last save replaced the one before it.
const saveEvery = 2 * time.Second

// autosave is when a round was last saved, and how far it had got.
type autosave struct {
	at      time.Time
	step    int
	points  int  // of all its people
	stopped bool // the round has outgrown its replay
}

// keepSafe saves and scores a round in progress every few seconds. The frame only hands over a snapshot.
func (p *play) keepSafe() {
	last, step := &p.autosave, p.world().Round.Step
	if p.phase == ended || p.notes.trial || last.stopped || step == last.step || p.app.Now.Sub(last.at) < saveEvery {
		return
	}
	points := 0
	for _, h := range p.steering.helms {
		points += h.player.Score.Points
	}
	if points != last.points {
		p.score()
	}
	*last = autosave{at: p.app.Now, step: step, points: points, stopped: p.recorder.Full()}
	if last.stopped {
		p.app.Notify(lang.T("This round is too long to record any further, or to be continued"))
		p.saved.End(p.recorder.Replay())
		return
	}
	p.saved.Save(p.recorder.Replay())
}

// stop scores the round, saves it and sends its bots away. It returns what score does.
func (r *round) stop(save func(*replay.Replay)) (bestPlace int) {
	bestPlace = r.score()
	save(r.recorder.Replay())
	r.crew.Close(r.world())
	// The program waits for the store before it ends, and so for the bots' farewells.
	r.app.Store.Background("bots of "+r.saved.ID, func() error {
		r.crew.Wait()
		return nil
	})
	return bestPlace
}

func (p *play) offerReplay() {
	p.conclusion.rows = append(p.conclusion.rows,
		ui.Button(lang.T("Watch the replay"), func() { watch(p.app, p.recorder.Replay()) }).Key(ebiten.KeyV))
}

func (p *play) replayHints() (hints []ui.Hint) {
	if p.endedInCrash() {
		hints = append(hints, ui.Key(ebiten.KeyC, controls.PadY, lang.T("The crash, slowly"), func() {
			watchCrash(p.app, p.recorder.Replay(), p.world().Beat.Interval)
		}))
	}
	return append(hints, keepHint(p.app, lang.T("Keep the replay"), archive.FileOf(p.saved.ID), &p.kept))
}

// endedInCrash reports whether the replay's last step cost somebody a life.
func (p *play) endedInCrash() bool {
	w := p.world()
	for _, player := range w.Players {
		if player.Life.Deaths > 0 && player.Life.DiedAt == w.Round.Step {
			return !p.recorder.Full()
		}
	}
	return false
}
