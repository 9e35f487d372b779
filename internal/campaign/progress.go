package campaign

import (
	"time"

	"snake/internal/store"
)

const progressVersion = 1

// Record is how well a stage has been cleared. The zero Record is not at all.
type Record struct {
	Stars   int `json:"stars"`
	Seconds int `json:"seconds"`
}

// Cleared reports whether the stage has been won.
func (r Record) Cleared() bool { return r.Stars > 0 }

// Time is how long the win took.
func (r Record) Time() time.Duration { return time.Duration(r.Seconds) * time.Second }

// Progress is a player's best record on each stage. Make one for a folder, and keep it.
type Progress struct {
	file *store.Document[map[string]Record] // by the stage's ID
}

// NewProgress names the progress in a player's folder. It is read when first needed.
func NewProgress(home *store.Store) Progress {
	return Progress{store.NewDocument[map[string]Record](home, "campaign.json", progressVersion)}
}

// Best is the record of a stage.
func (p Progress) Best(stage Stage) Record { return p.file.Get()[stage.ID] }

// KeepBest stores the stars and the time of a record, each only if it beats the stored one.
func (p Progress) KeepBest(stage Stage, record Record) {
	if !record.Cleared() {
		return
	}
	p.file.Change(func(records *map[string]Record) {
		if *records == nil {
			*records = map[string]Record{}
		}
		best := record
		if old := (*records)[stage.ID]; old.Cleared() {
			best = Record{Stars: max(old.Stars, record.Stars), Seconds: min(old.Seconds, record.Seconds)}
		}
		(*records)[stage.ID] = best
	})
}

// Unlocked reports whether a stage may be played: it is cleared, or follows one that is.
func (p Progress) Unlocked(stage Stage) bool {
	return stage.Number == 1 || p.Best(stage).Cleared() || p.Best(Stages()[stage.Number-2]).Cleared()
}

// Current is the first stage still to be cleared. Once all are, it is the last, and done is true.
func (p Progress) Current() (stage Stage, done bool) {
	for _, stage = range Stages() {
		if !p.Best(stage).Cleared() {
			return stage, false
		}
	}
	return stage, true
}

// Total is the sum of all records.
func (p Progress) Total() (total Record) {
	for _, stage := range Stages() {
		best := p.Best(stage)
		total.Stars, total.Seconds = total.Stars+best.Stars, total.Seconds+best.Seconds
	}
	return total
}
