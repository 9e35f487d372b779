package play

import (
	"errors"
	"fmt"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/series"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// A series is stored in the notes of its present round, as it stood before that round. A round that has
// ended goes on waiting until the next has been saved, so there is always one to continue the series from.

// SeriesScene is NewScene for the first round of a series.
func (l *Launcher) SeriesScene(s series.Series, devices [][]controls.Device) shell.Scene {
	return l.sceneOrError(s.Next(), roundNotes{Devices: devices, Series: &s})
}

// checkSeries refuses a stored series that a round with so many seats cannot belong to.
func checkSeries(s *series.Series, seats int) error {
	if s == nil {
		return nil
	}
	err := s.Check()
	switch {
	case errors.Is(err, series.ErrNewer):
		return fmt.Errorf("%w: %w", replay.ErrNewer, err)
	case err == nil && len(s.Teams) != seats:
		return replay.ErrDamaged
	}
	return err
}

// countInSeries counts a round that has ended, and gives the way to save it.
func countInSeries(l *Loop) (save func(*replay.Replay)) {
	if l.Series == nil {
		return l.saved.End
	}
	if l.Series = new(l.Series.After(l.Recorder.Match)); l.Series.Over() {
		return l.saved.End
	}
	return l.saved.Hold
}

// GoOn is the row that follows a round of a series with the next, or with a rematch if the series is over.
func GoOn(l *Loop, label string) ui.Row {
	if l.room != nil {
		if !l.Series.Over() && !l.room.Client.Roster.Series {
			label = lang.T("The series was ended. Start a new one")
		}
		return readyRow(l, label)
	}
	return ui.Button(label, func() { goOn(l) })
}

func goOn(l *Loop) {
	s := *l.Series
	if s.Over() {
		s = s.Rematch(nextSeed(l))
	}
	notes := nextNotes(l, "")
	notes.Series = &s
	open(l, s.Next(), notes)
}
