package bot

import (
	"slices"
	"sync"

	"snake/internal/battlesnake"
)

// What the player is told of a failed move, by its cause.
var moveNotices = map[error]string{
	battlesnake.ErrLate:        "%s is too slow, and repeats its last move",
	battlesnake.ErrUnreachable: "%s cannot be reached, and repeats its last move",
	battlesnake.ErrBadAnswer:   "%s sent no valid move, and repeats its last one",
}

// What the player is told of the other requests.
const (
	infoFailed  = "%s gave no valid answer to GET /"
	startFailed = "%s gave no valid answer to /start"
	endFailed   = "%s gave no valid answer to /end"
)

// Failures counts what a server got wrong in one round.
type Failures struct {
	Moves int // steps that its snake took without a move from it
	Other int // of GET /, /start and /end
}

// trouble is a server's failures, and the notices about them. The goroutines that send requests share it.
type trouble struct {
	mutex    sync.Mutex
	failures Failures
	notices  []string // each text once
	taken    int      // how many of them takeNotices has returned
}

func (t *trouble) countFailedMove() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.failures.Moves++
}

// checkRequest counts the error, if any, of a request that is not for a move.
func (t *trouble) checkRequest(err error, notice string) {
	if err == nil {
		return
	}
	t.notify(notice)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.failures.Other++
}

func (t *trouble) notify(notice string) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !slices.Contains(t.notices, notice) {
		t.notices = append(t.notices, notice)
	}
}

func (t *trouble) takeNotices() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	fresh := t.notices[t.taken:]
	t.taken = len(t.notices)
	return fresh
}

func (t *trouble) counts() Failures {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.failures
}
