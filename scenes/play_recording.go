package scenes

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/ui"
)

// saveEvery keeps a power cut's cost under five seconds, even if the disk has
// yet to record that the last save replaced the one before it.
const saveEvery = 2 * time.Second

// lastSave is when a round was last saved, and how far it had got.
type lastSave struct {
	at      time.Time
	step    int
	points  int  // of all its people
	stopped bool // the round has outgrown its replay
}

// saveIfDue saves and scores a round in progress every few seconds. The frame only hands over a snapshot.
func (p *play) saveIfDue() {
	last, step := &p.lastSave, p.world().Round.Step
	if p.phase == ended || p.notes.trial || last.stopped || step == last.step || p.app.Now.Sub(last.at) < saveEvery {
		return
	}
	points := 0
	for _, who := range p.steering.people {
		points += who.player.Score.Points
	}
	if points != last.points {
		p.enterScores()
	}
	*last = lastSave{at: p.app.Now, step: step, points: points, stopped: p.recorder.Full()}
	if last.stopped {
		p.app.Notify(lang.T("This round is too long to record any further, or to be continued"))
		p.saved.End(p.recorder.Replay())
		return
	}
	p.saved.Save(p.recorder.Replay())
}

// stop scores the round, saves it and sends its bots away. It returns what enterScores does.
func (r *round) stop(save func(*replay.Replay)) (bestPlace int) {
	bestPlace = r.enterScores()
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
	p.result.rows = append(p.result.rows,
		ui.Button(lang.T("Watch the replay"), func() { watch(p.app, p.recorder.Replay()) }).Key(ebiten.KeyV))
}
