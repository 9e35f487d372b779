package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/ui"
)

// offerRewind lets a lone person go back from the crash that ended the round.
func (p *play) offerRewind() {
	if people := p.steering.people; len(people) == 1 && people[0].player.Life.Out() && p.endedInCrash() {
		p.result.rows = append(p.result.rows, ui.Button(lang.T("Rewind"), p.rewind).Detail(lang.T("Practice")).Key(ebiten.KeyB))
	}
}

// rewind plays on from a few seconds back, as a new round. The old one keeps its score and its replay.
func (p *play) rewind() {
	w, notes := p.world(), p.nextNotes("")
	if p.ghost != nil {
		notes.Rival = p.ghost.id
	}
	(&catchUp{
		step: max(w.Round.Step-w.Beat.Steps(leadIn), 0),
		arrive: func(recorder *replay.Recorder) error {
			recorder.Practice, recorder.Match.Setup.Seats = true, p.setup().Seats
			next, err := beginPlay(p.app, recorder, notes)
			if err == nil {
				next.settings = p.settings // a change still waits for the restart
				next.resume()
				p.giveWayTo(next)
			}
			return err
		},
		fail: func(err error) { p.app.Notify(replayProblem(err)) },
	}).start(p.app, p.recorder.Replay())
}
