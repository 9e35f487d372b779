// Package campaign plays the built-in levels in order, and keeps the stars won on them.
package campaign

import (
	"slices"
	"sync"
	"time"

	"snake/components"
	"snake/internal/level"
	"snake/internal/match"
	"snake/systems/modes"
)

// Stage is one level of the campaign.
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

// Stages lists the campaign in order. They are shared: do not change one.
var Stages = sync.OnceValue(func() (stages []Stage) {
	for _, entry := range level.BuiltIn() {
		file, err := entry.Read()
		if err != nil {
			panic(err) // the files are built in, and a test reads them
		}
		stages = append(stages, Stage{&file.Level, entry.ID, entry.Number})
	}
	return stages
})

// Next is the stage after this one, unless it is the last.
func (s Stage) Next() (Stage, bool) {
	if s.Number == len(Stages()) {
		return Stage{}, false
	}
	return Stages()[s.Number], true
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
	if setup.Level == nil || players < 1 || players > MaxPlayers {
		return Stage{}, false
	}
	i := slices.IndexFunc(Stages(), func(s Stage) bool {
		return s.Name == setup.Level.Name && s.Setup(players).Key() == setup.Key()
	})
	if i < 0 {
		return Stage{}, false
	}
	return Stages()[i], true
}

// TimeForStars is the longest time that earns two stars, or three.
func (s Stage) TimeForStars(stars int) time.Duration {
	if stars == MaxStars {
		return s.Par
	}
	return (s.Par * 3 / 2).Round(time.Second)
}

// Rate is what a round of the stage has earned. It has no stars unless a person met the goal.
func (s Stage) Rate(round *match.Match) Record {
	for _, player := range round.World.Players {
		if !player.Control.Bot && s.metBy(player, round.World.Round.Outcome) {
			// Whole seconds, as the clock shows them.
			record := Record{Stars: MaxStars, Seconds: int(round.World.Round.Elapsed / time.Second)}
			for record.Stars > 1 && record.Time() > s.TimeForStars(record.Stars) {
				record.Stars--
			}
			return record
		}
	}
	return Record{}
}

// metBy reports whether a player met the goal. A draw at the target counts. Leading with
// fewer points than the target, when all lives ran out, does not.
func (s Stage) metBy(player *components.Player, outcome components.Outcome) bool {
	drawAtTarget := outcome == components.Draw && s.Goal.Points > 0
	return (player.Score.Winner || drawAtTarget) && player.Score.Points >= s.Goal.Points
}
