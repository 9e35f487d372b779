package play

import (
	"slices"
	"strings"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/scenes/hud"
	"snake/scenes/shell"
	"snake/scenes/words"
	"snake/systems"
)

// scorekeeper enters the people of one round in the table of its setup.
type scorekeeper struct {
	app      *shell.App
	recorder *replay.Recorder
	people   []*components.Player
	roundID  string
	key      string // of the table
	best     int    // the score to beat, or 0
}

func newScorekeeper(app *shell.App, recorder *replay.Recorder, roundID string, hasBest bool) scorekeeper {
	s := scorekeeper{app: app, recorder: recorder, people: recorder.Match.World.People(), roundID: roundID, key: recorder.Match.Setup.Key()}
	// A continued round may be in the table itself.
	table := app.Store.Scores(s.key)
	if other := slices.IndexFunc(table, func(score store.Score) bool { return score.Round != roundID }); other >= 0 && hasBest && !recorder.Practice {
		s.best = table[other].Points
	}
	return s
}

// isNewBest reports whether a person has passed an earlier best score.
func (s *scorekeeper) isNewBest() bool {
	return slices.ContainsFunc(s.people, func(player *components.Player) bool { return hud.IsNewBest(player.Score.Points, s.best) })
}

// total is all the people's points together.
func (s *scorekeeper) total() (points int) {
	for _, player := range s.people {
		points += player.Score.Points
	}
	return points
}

// enter enters each person's points as they stand, and gives the best place
// among them, or 0. Entering a round again replaces its entries.
func (s *scorekeeper) enter() (bestPlace int) {
	if s.recorder.Practice || s.recorder.Match.Setup.IsPuzzle() { // which is rated by its moves
		return 0
	}
	m := s.recorder.Match
	for _, player := range s.people {
		length := player.Length()
		if m.World.ByLength() {
			if length = player.Score.Points; length <= systems.StartLength {
				continue // it has not scored
			}
		}
		place := s.app.Store.AddScore(s.key, store.Score{
			Round: s.roundID, Slot: player.Slot, Name: words.SeatName(m.Setup, player.Slot), Date: s.app.Now,
			Points: player.Score.Points, Length: length, Time: m.Lasted(player),
		})
		if place > 0 && (bestPlace == 0 || place < bestPlace) {
			bestPlace = place
		}
	}
	return bestPlace
}

// praise words a new medal or else a place in the table, and the daily challenge's streak.
func (s *scorekeeper) praise(place int, medal string) string {
	var praise []string
	switch {
	case s.recorder.Practice:
		return lang.T("Practice is not scored")
	case medal != "":
		praise = append(praise, medal)
	case place == 1 && (s.best == 0 || s.isNewBest()):
		praise = append(praise, lang.T("New best!"))
	case place > 0:
		praise = append(praise, lang.T("Number %d in your top ten", place))
	}
	if s.recorder.Match.Setup.Day != "" {
		if streak := s.app.Streak(); streak > 0 {
			praise = append(praise, lang.T("Days in a row: %d", streak))
		}
	}
	return strings.Join(praise, "\n")
}
