package server

import (
	"runtime"

	"snake/internal/room"
)

// chores is a queue for work that may wait, with a place for each core. Goroutines have no priorities, so without it
// a step would stand behind all the work of a crowd that leaves at once.
type chores chan struct{}

func newChores() chores { return make(chores, runtime.GOMAXPROCS(0)) }

func (c chores) do(work func()) {
	c <- struct{}{}
	defer func() { <-c }()
	runtime.Gosched() // whatever else is ready goes first
	work()
}

// chore is locked, for what may wait.
func (r *Room) chore(do func()) { r.server.chores.do(func() { r.locked(do) }) }

// urgent reports whether a frame holds only turns and pings.
func urgent(frame []byte) bool {
	for message := range room.Messages(frame) {
		if message.Kind != room.KindSteer && message.Kind != room.KindPing {
			return false
		}
	}
	return true
}
