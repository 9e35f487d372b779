package replay

import (
	"snake/components"
	"snake/internal/match"
	"snake/systems"
)

// Race opens a new round that starts as the replay does, and follows it. It has
// the newest rules, and its seats may differ from the replay's in names and colours.
func (r *Replay) Race(seats []match.Seat) (*Recorder, error) {
	rival, err := r.Play()
	if err != nil {
		return nil, err
	}
	setup := r.Setup.WithNewestRules()
	setup.Seats = seats
	race := &Recorder{override: &sameOpening{r.tracks.before(rival.rest)}}
	if race.Match, err = match.New(setup, race); err != nil {
		return nil, err
	}
	race.Follow(r)
	return race, nil
}

// sameOpening repeats the decisions made before the rival's first step. Those that only newer rules ask for are drawn afresh.
type sameOpening struct{ decided tracks }

func (s *sameOpening) Decide(topic components.Topic, options int, draw func() int) int {
	if answer, ok := s.decided.answers(topic).takeAnswer(options); ok {
		return answer
	}
	return draw()
}

// Follow places the round's next raspberries where the rival's were, in the same
// order, until the rival's run out.
func (r *Recorder) Follow(rival *Replay) {
	board, theirs := r.Match.World.Board, rival.tracks.snapshot()
	placed, toCome := *r.tracks.answers(systems.RaspberryTopic), *theirs.answers(systems.RaspberryTopic)
	for {
		if _, ok := placed.takeAnswer(board.Cells()); !ok {
			break
		}
		toCome.takeAnswer(board.Cells())
	}
	r.override = &sameRaspberries{board: board, cells: toCome}
}

type sameRaspberries struct {
	board *components.Board
	cells track
}

func (s *sameRaspberries) Decide(topic components.Topic, options int, draw func() int) int {
	if topic == systems.RaspberryTopic {
		if cell, ok := s.cells.takeAnswer(options); ok && cell != components.NoChoice {
			return nearestFree(s.board, s.board.Position(cell))
		}
	}
	return draw()
}

// nearestFree keeps a race fair when this snake lies where the other did not.
func nearestFree(board *components.Board, to components.Position) int {
	for distance := range board.Width + board.Height {
		for dy := -distance; dy <= distance; dy++ {
			dx := distance - max(dy, -dy)
			for _, x := range [...]int{to.X - dx, to.X + dx} {
				if cell := (components.Position{X: x, Y: to.Y + dy}); board.Free(cell) {
					return board.Index(cell)
				}
			}
		}
	}
	return components.NoChoice
}
