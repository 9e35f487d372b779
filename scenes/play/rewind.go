package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/replays"
	"snake/scenes/ui"
)

// Rewind lets a lone person go back from the crash that put them out.
func Rewind(l *Loop) (ui.Row, bool) {
	player := l.People.Lone()
	row := ui.Button(lang.T("Rewind"), func() { rewind(l) }).Detail(lang.T("Practice")).Key(ebiten.KeyB)
	return row, player != nil && player.Life.Out() && !l.Recorder.Full()
}

// rewind plays on from a few seconds back, as a new round. The old one keeps its score and its replay.
func rewind(l *Loop) {
	w, notes := l.World(), nextNotes(l, "")
	if l.ghost != nil {
		notes.Rival = l.ghost.id
	}
	(&catchUp{
		step: max(l.People.Lone().Life.DiedAt-w.Beat.Steps(replays.LeadIn), 0),
		onDone: func(recorder *replay.Recorder) error {
			recorder.Practice, recorder.Match.Setup.Seats = true, l.Setup().Seats
			next, err := l.launcher.fromRecorder(recorder, notes)
			if err == nil {
				next.RoundLoop().settings = l.settings // a change of options still waits for a restart
				next.RoundLoop().unpause()
				replace(l, next)
			}
			return err
		},
		onError: func(err error) { l.App.Notify(replays.Problem(err)) },
	}).start(l.App, l.Recorder.Replay())
}
