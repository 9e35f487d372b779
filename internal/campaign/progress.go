package campaign

import (
	"slices"
	"time"

	"snake/internal/store"
)

const progressVersion = 1

// Record is how well a stage has been cleared. The zero Record is not at all.
type Record struct {
	Stars   int `json:"stars"`
	Seconds int `json:"seconds"`
	Moves   int `json:"moves,omitempty"` // of a puzzle, which has no time
	// Crashed says why a quick round has no third star. It is not stored.
	Crashed bool `json:"-"`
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

// KeepBest stores the stars, the time and the moves of a record, each only if it beats the stored one.
func (p Progress) KeepBest(stage Stage, record Record) {
	if !record.Cleared() {
		return
	}
	p.file.Change(func(records *map[string]Record) {
		if *records == nil {
			*records = map[string]Record{}
		}
		best := record
		best.Crashed = false
		if old := (*records)[stage.ID]; old.Cleared() {
			best = Record{Stars: max(old.Stars, record.Stars), Seconds: min(old.Seconds, record.Seconds), Moves: min(old.Moves, record.Moves)}
		}
		(*records)[stage.ID] = best
	})
}

// openPuzzles is how many puzzles are open and unsolved at once, so that one hard one stops nobody.
const openPuzzles = 3

// Unlocked reports whether a stage may be played: it is cleared, or follows one that is, or is one of the openPuzzles.
func (p Progress) Unlocked(stage Stage) bool {
	before := stage.Course()[:stage.Number-1]
	if len(before) == 0 || p.Best(stage).Cleared() {
		return true
	}
	if !stage.Puzzle {
		return p.Best(before[len(before)-1]).Cleared()
	}
	unsolved := 0
	for _, earlier := range before {
		if !p.Best(earlier).Cleared() {
			unsolved++
		}
	}
	return unsolved < openPuzzles
}

// Current is a course's first stage that is still to be cleared. Once all are, it is the last, and done is true.
func (p Progress) Current(course Course) (stage Stage, done bool) {
	for _, stage = range course {
		if !p.Best(stage).Cleared() {
			return stage, false
		}
	}
	return stage, true
}

// TotalOf is the sum of a course's records.
func (p Progress) TotalOf(course Course) (total Record) {
	for _, stage := range course {
		best := p.Best(stage)
		total = Record{Stars: total.Stars + best.Stars, Seconds: total.Seconds + best.Seconds, Moves: total.Moves + best.Moves}
	}
	return total
}

// Total is the sum of all records, the puzzles' included.
func (p Progress) Total() Record { return p.TotalOf(slices.Concat(Stages(), Puzzles())) }
