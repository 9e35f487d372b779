// Package campaign plays the built-in levels and puzzles in order, and keeps the stars won on them.
package campaign

import (
	"slices"
	"sync"

	"snake/internal/level"
	"snake/internal/match"
	"snake/systems/modes"
)

// Stage is one level of a Course.
type Stage struct {
	*level.Level
	ID     string
	Number int // from 1
}

// The campaign's numbers.
const (
	MaxStars   = 3
	MaxPlayers = 2
	// ChapterLength is how many stages a chapter has.
	ChapterLength = 6
)

// Course is stages in order: the campaign's, or the puzzles. They are shared: do not change one.
type Course []Stage

// The two courses.
var (
	Stages  = sync.OnceValue(func() Course { return read(level.BuiltIn()) })
	Puzzles = sync.OnceValue(func() Course { return read(level.Puzzles()) })
)

func read(entries []level.Entry) (course Course) {
	for _, entry := range entries {
		file, err := entry.Read()
		if err != nil {
			panic(err) // the files are built in, and a test reads them
		}
		course = append(course, Stage{&file.Level, entry.ID, entry.Number})
	}
	return course
}

func courseOf(puzzles bool) Course {
	if puzzles {
		return Puzzles()
	}
	return Stages()
}

// Stars is the most that the course has to win.
func (c Course) Stars() int { return len(c) * MaxStars }

// StageAt is the stage that a built-in level is.
func StageAt(entry level.Entry) Stage { return courseOf(entry.Puzzle)[entry.Number-1] }

// Course is the one that the stage belongs to.
func (s Stage) Course() Course { return courseOf(s.Puzzle) }

// Next is the stage after this one, unless it is the last.
func (s Stage) Next() (Stage, bool) {
	if s.Number == len(s.Course()) {
		return Stage{}, false
	}
	return s.Course()[s.Number], true
}

// Setup is the stage for so many people. It is cleared when any of them wins.
func (s Stage) Setup(players int) match.Setup {
	setup := match.Default(modes.Single)
	setup.Seats = match.Seats(players)
	return s.Apply(setup)
}

// StageOf finds the stage whose level and rules a setup has.
// It needs only the setup, so a round counts however it was started or resumed.
func StageOf(setup match.Setup) (Stage, bool) {
	players := setup.Humans()
	if setup.Level == nil || players < 1 || players > MaxPlayers || setup.Level.Task.Puzzle && players > 1 {
		return Stage{}, false
	}
	course := courseOf(setup.Level.Task.Puzzle)
	i := slices.IndexFunc(course, func(s Stage) bool {
		return s.Name == setup.Level.Name && s.Setup(players).Key() == setup.Key()
	})
	if i < 0 {
		return Stage{}, false
	}
	return course[i], true
}
