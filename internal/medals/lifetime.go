package medals

import (
	"slices"
	"strings"
	"time"

	"snake/internal/store"
)

const lifetimeVersion = 1

// Figures are sums over rounds.
type Figures struct {
	Rounds  int           `json:"rounds"`
	Points  int           `json:"points"`
	Time    time.Duration `json:"nanoseconds"`
	Longest int           `json:"longest"` // of all snakes, so not a sum
}

func (f Figures) plus(more Figures) Figures {
	return Figures{f.Rounds + more.Rounds, f.Points + more.Points, f.Time + more.Time, max(f.Longest, more.Longest)}
}

// history is what the best scores cannot tell.
type history struct {
	Figures
	Met []string `json:"met"` // the IDs of the twists whose rule has been shown, sorted
	// EarlyDays are the daily challenges that were scored before a streak took a bronze.
	EarlyDays []string `json:"early_days"`
}

// Lifetime is a player's history. Make one for a folder, and keep it.
type Lifetime struct {
	home *store.Store
	file *store.Document[*history] // nil until the first change
}

// NewLifetime names the history in a player's folder. It is read when first needed.
func NewLifetime(home *store.Store) Lifetime {
	return Lifetime{home, store.NewDocument[*history](home, "lifetime.json", lifetimeVersion)}
}

// get starts from the scores, for a player who has no history yet.
func (l Lifetime) get() (h history) {
	if stored := l.file.Get(); stored != nil {
		return *stored
	}
	for _, table := range l.home.Tables() {
		for _, score := range table.Scores {
			h.Figures = h.plus(Figures{1, score.Points, score.Time, score.Length})
		}
		for _, twist := range strings.Split(table.Setup, " +")[1:] {
			h.Met = append(h.Met, twist[:strings.IndexAny(twist+" ", "= ")])
		}
		if day, ok := dayOf(table.Setup); ok {
			h.EarlyDays = append(h.EarlyDays, day.Format(time.DateOnly))
		}
	}
	h.Met = union(h.Met, nil)
	return h
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (l Lifetime) change(change func(*history)) {
	first := l.get()
	l.file.Change(func(stored **history) {
		h := first
		if *stored != nil {
			h = **stored
		}
		change(&h)
		*stored = &h
	})
}

// Figures are those of all rounds so far.
func (l Lifetime) Figures() Figures { return l.get().Figures }

// Add counts a round, or the part of one since it was continued. Call it before the round's score is entered.
func (l Lifetime) Add(round Figures) { l.change(func(h *history) { h.Figures = h.plus(round) }) }

// Met lists the IDs of the twists whose rule the player has seen.
func (l Lifetime) Met() []string { return l.get().Met }

// Meet notes that the player has seen the rules of some twists.
func (l Lifetime) Meet(ids ...string) { l.change(func(h *history) { h.Met = union(h.Met, ids) }) }
