package campaign

import (
	"testing"

	"snake/internal/store"
)

func TestProgressKeepsTheBestAndOpensTheNextStage(t *testing.T) {
	dir, stages := t.TempDir(), Stages()
	home := store.Open(dir)
	progress := NewProgress(home)
	if !progress.Unlocked(stages[0]) || progress.Unlocked(stages[1]) {
		t.Error("a new player must have the first stage alone")
	}
	progress.KeepBest(stages[0], Record{Stars: 2, Seconds: 30})
	progress.KeepBest(stages[0], Record{Stars: 3, Seconds: 12})
	progress.KeepBest(stages[0], Record{Stars: 1, Seconds: 90})
	progress.KeepBest(stages[0], Record{})
	progress.KeepBest(stages[1], Record{})
	home.Flush()

	progress = NewProgress(store.Open(dir))
	if best := progress.Best(stages[0]); best != (Record{Stars: 3, Seconds: 12}) {
		t.Errorf("best is %+v", best)
	}
	if current, done := progress.Current(Stages()); current.Number != 2 || done || !progress.Unlocked(stages[1]) || progress.Unlocked(stages[2]) {
		t.Errorf("at stage %d, done %v", current.Number, done)
	}
}

func TestTwoCopiesOfTheGameKeepEachOthersProgress(t *testing.T) {
	dir := t.TempDir()
	homes := []*store.Store{store.Open(dir), store.Open(dir)}
	copies := []Progress{NewProgress(homes[0]), NewProgress(homes[1])}
	for i, stage := range Stages() {
		copies[i%2].KeepBest(stage, Record{Stars: 2, Seconds: 10})
	}
	homes[0].Flush()
	homes[1].Flush()
	progress := NewProgress(store.Open(dir))
	if last, done := progress.Current(Stages()); !done || progress.Total() != (Record{Stars: 60, Seconds: 300}) {
		t.Errorf("done %v, total %+v", done, progress.Total())
	} else if _, more := last.Next(); more {
		t.Error("the last stage has a next")
	}
}
