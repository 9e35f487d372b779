package store

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"snake/internal/lang"
	"snake/internal/textfile"
)

const (
	scoresName    = "scores.json"
	scoresVersion = 1

	// ScoresKept is how many results each setup keeps.
	ScoresKept = 10
	// hiddenScores is how many more are stored but not shown. They move back up if
	// an unfinished round that displaced them is resumed and loses points.
	hiddenScores = 4
)

// Score is one person's result in one round.
type Score struct {
	Round  string        `json:"round"` // the round's ID, which also names its replay
	Slot   int           `json:"slot"`  // tells apart the people of one round
	Name   string        `json:"name"`
	Date   time.Time     `json:"date"`
	Points int           `json:"score"`
	Length int           `json:"length"`
	Time   time.Duration `json:"nanoseconds"`
}

// Day is the local date of the round: "2027-01-02".
func (s Score) Day() string { return s.Date.Local().Format(time.DateOnly) }

// Table is the best scores of one setup, best first.
type Table struct {
	Setup  string
	Scores []Score
}

// scoreTables holds the best scores of each setup, by its key.
type scoreTables map[string][]Score

// AddScore enters a result, in place of any from the same round and slot, so
// that a resumed round counts once. It gives the result's place from 1, or 0 if
// it is not among the best. A result with no points is not entered.
func (s *Store) AddScore(setup string, score Score) (place int) {
	score.Date = score.Date.Truncate(time.Second)
	if score.Points <= 0 && !slices.ContainsFunc(s.scores.Get()[setup], score.sameEntry) {
		return 0
	}
	s.scores.Change(func(tables *scoreTables) { *tables = tables.with(setup, score) })
	return slices.IndexFunc(s.Scores(setup), score.sameEntry) + 1
}

func (s Score) sameEntry(other Score) bool { return s.Round == other.Round && s.Slot == other.Slot }

// with makes a copy, so that what readers hold never changes under them.
func (t scoreTables) with(setup string, score Score) scoreTables {
	scores := slices.DeleteFunc(slices.Clone(t[setup]), score.sameEntry)
	if score.Points > 0 {
		scores = append(scores, score)
	}
	slices.SortStableFunc(scores, func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.Time, b.Time), a.Date.Compare(b.Date))
	})
	tables := scoreTables{}
	maps.Copy(tables, t)
	tables[setup] = scores[:min(len(scores), ScoresKept+hiddenScores)]
	return tables
}

// Scores gives the best results of a setup: most points first, then the quickest.
func (s *Store) Scores(setup string) []Score { return visibleScores(s.scores.Get()[setup]) }

func visibleScores(scores []Score) []Score { return scores[:min(len(scores), ScoresKept)] }

// Best is the most points scored in a setup, or 0.
func (s *Store) Best(setup string) int {
	if scores := s.Scores(setup); len(scores) > 0 {
		return scores[0].Points
	}
	return 0
}

// Tables gives every setup that has scores, in the order of their keys.
func (s *Store) Tables() []Table {
	var tables []Table
	for setup, scores := range s.scores.Get() {
		if len(scores) > 0 {
			tables = append(tables, Table{setup, visibleScores(scores)})
		}
	}
	slices.SortFunc(tables, func(a, b Table) int { return cmp.Compare(a.Setup, b.Setup) })
	return tables
}

// ScoredRounds gives the IDs of the rounds behind the scores. It reads the file
// afresh, to see other copies' scores too. With an error, there may be others:
// the file cannot be read, or a damaged one has been set aside and may yet be mended.
func (s *Store) ScoredRounds() (map[string]bool, error) {
	saved, err := s.scores.read()
	rounds := map[string]bool{}
	for _, tables := range []scoreTables{saved, s.scores.Get()} {
		for _, scores := range tables {
			for _, score := range scores {
				rounds[score.Round] = true
			}
		}
	}
	if aside, _ := fs.Glob(os.DirFS(s.dir), scoresName+asideSuffix+"*"); err == nil && len(aside) > 0 { // the pattern is valid
		err = textfile.InFile(aside[0], lang.Errorf("it holds damaged scores: mend it, or move it out of the folder"))
	}
	return rounds, err
}
