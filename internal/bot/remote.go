package bot

import (
	"errors"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
)

// remote is a seat whose moves come from a Battlesnake server, one request at a time.
type remote struct {
	server battlesnake.Server
	slot   int
	name   string

	started bool
	asked   int         // the step of the latest request
	pending chan answer // nil once that is answered
	late    bool        // it timed out

	last     components.Direction // the last valid move; at first, up
	answered int                  // one past the step that last was for

	status  battlesnake.ServerStatus
	trouble trouble
}

type answer struct {
	move    components.Direction
	err     error
	latency time.Duration
}

// fetchInfo runs on another goroutine, before anything reads the status.
func (r *remote) fetchInfo() {
	var err error
	r.status.Customizations, err = r.server.Info()
	r.trouble.checkRequest(err, infoFailed)
}

// due reports whether the server is free, and has yet to be asked about this step.
func (r *remote) due(w *components.World) bool {
	return r.pending == nil && w.Players[r.slot].Snake != nil && (!r.started || r.asked != w.Round.Step)
}

func (r *remote) ask(request battlesnake.Request) {
	server, first, pending := r.server, !r.started, make(chan answer, 1)
	r.started, r.asked, r.pending = true, request.Turn, pending
	go func() {
		if first {
			r.trouble.checkRequest(server.Start(request), startFailed)
		}
		sent := time.Now()
		move, err := server.Move(request)
		pending <- answer{move, err, time.Since(sent)}
	}()
}

// collect takes the answer if it has come, or if told to wait for it.
func (r *remote) collect(w *components.World, wait bool) {
	if r.pending == nil || !wait && len(r.pending) == 0 {
		return
	}
	got := <-r.pending
	r.pending, r.late = nil, errors.Is(got.err, battlesnake.ErrLate)
	r.status.Latency = got.latency
	switch {
	case got.err == nil && r.asked == w.Round.Step:
		r.last, r.answered = got.move, r.asked+1
	case got.err != nil:
		r.trouble.notify(moveNotices[got.err])
	}
}

// move is the server's answer for this step. Without one it counts a failure
// and repeats the last move, unless that leads into the neck, as it can for a
// snake that has just appeared.
func (r *remote) move(w *components.World, snake *components.Snake) components.Direction {
	if r.answered == w.Round.Step+1 {
		return r.last
	}
	r.trouble.countFailedMove()
	if snake.Body.Len() > 0 && r.last == snake.Body.Entered.Opposite() {
		return snake.Heading()
	}
	return r.last
}

// end returns the work of sending /end, to be done on another goroutine.
func (r *remote) end(request battlesnake.Request) func() {
	server, pending := r.server, r.pending
	r.started, r.pending = false, nil
	return func() {
		if pending != nil {
			<-pending
		}
		r.trouble.checkRequest(server.End(request), endFailed)
	}
}
