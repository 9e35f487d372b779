package solver

import (
	"snake/components"
	"snake/scenes/preview"
)

var Boards = boards

func (s *Screen) Round() *preview.BotRound { return s.round }
func (s *Screen) Board() components.Size   { return boards[s.board] }

// RestartAtTopSpeed starts on one of the Boards.
func (s *Screen) RestartAtTopSpeed(board int) {
	s.board, s.speed = board, len(speeds)-1
	s.restart()
}
