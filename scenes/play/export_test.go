package play

import "snake/scenes/hud"

const (
	CountTime = countTime
	Counts    = counts
	RaceKey   = raceKey
	SaveEvery = saveEvery
)

type CatchUp = catchUp

func (r *Round) Step()         { r.step() }
func (l *Loop) MenuFocus() int { return l.menu.Focus }
func (l *Loop) IsRace() bool   { return l.ghost != nil }

func (s Screen) Board() hud.Board { return s.board }
