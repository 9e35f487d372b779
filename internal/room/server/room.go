package server

import (
	"cmp"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/series"
)

// watchEvery is how often a room looks for what it has waited long enough for.
const watchEvery = 250 * time.Millisecond

// Settings are what a room is opened with.
type Settings struct {
	Plan lobby.Plan
	// Seats is how many people can play. 0 is match.MaxPeople.
	Seats int
	// Least is how many must be ready for a round to start by itself. 0 is 2.
	Least int
	// Seed, if set, is that of the first round. The later ones count on from it.
	Seed *uint64
}

// Room is the people who play together, and what they play. Everything in it is guarded by mu: see locked.
type Room struct {
	server   *Server
	settings Settings
	log      *slog.Logger
	lasting  bool // it stays open while empty
	onClose  func()
	opened   time.Time // when its clock began

	mu      sync.Mutex
	closed  bool
	watcher *time.Timer
	post    post
	active  time.Time // when somebody last came, left, steered or gave an order

	members    []*member
	lastMember int
	owner      *member
	isLocked   bool
	firstReady time.Time // zero while nobody is

	plan        lobby.Plan
	planMessage []byte
	series      *series.Series // nil unless one is under way
	round       *round         // the latest, or nil
}

func newRoom(s *Server, settings Settings, log *slog.Logger, lasting bool, onClose func()) *Room {
	settings.Seats, settings.Least = cmp.Or(settings.Seats, match.MaxPeople), cmp.Or(settings.Least, 2)
	r := &Room{server: s, settings: settings, log: log, lasting: lasting, onClose: onClose, opened: time.Now(), active: time.Now()}
	r.locked(func() {
		r.post.timer = r.after(0, r.deliver)
		r.setPlan(settings.Plan)
		r.watcher = r.after(watchEvery, r.watch)
	})
	log.Info("opened")
	return r
}

// locked does something in the room, unless it has closed. A panic closes this room, and spares the others.
func (r *Room) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			r.log.Error("failed", "cause", fmt.Sprint(cause))
			r.series = nil // it must not count a round that may be broken
			r.close(room.OutOfStep)
		}
	}()
	if !r.closed {
		do()
		r.deliverSoon()
	}
}

func (r *Room) after(wait time.Duration, do func()) *time.Timer {
	return time.AfterFunc(wait, func() { r.locked(do) })
}

// now is the time on the room's clock.
func (r *Room) now() time.Duration { return time.Since(r.opened) }

func (r *Room) playing() bool { return r.round != nil && !r.round.finished }

func (r *Room) watch() {
	r.watcher.Reset(watchEvery)
	for _, m := range slices.Clone(r.members) {
		switch silence := time.Since(m.heard); {
		case silence > room.SeatHeld:
			r.dismiss(m, room.SeatIsGone)
		case silence > silentAfter && m.line != nil:
			go m.line.cut()
		}
	}
	r.noteWhoIsAway()
	switch idle := time.Since(r.active); {
	case r.closed:
	case len(r.members) == 0 && idle > emptyRoom && !r.lasting:
		r.close(room.Idle)
	case idle > idleRoom && !r.server.options.Hosted:
		for _, m := range slices.Clone(r.members) {
			r.dismiss(m, room.Idle)
		}
	case r.series != nil && !r.firstReady.IsZero() && time.Since(r.firstReady) > stragglers:
		r.startOrRefuse()
	}
}

func (r *Room) close(reason room.Reason) {
	if r.closed {
		return
	}
	r.finishRound()
	for _, m := range r.members {
		if m.line != nil {
			m.line.sayGoodbye(reason)
		}
	}
	r.closed, r.members = true, nil
	r.watcher.Stop()
	r.onClose()
	r.log.Info("closed", "reason", string(reason))
}

// setPlan ends any series, which was one of the plan before.
func (r *Room) setPlan(plan lobby.Plan) {
	r.plan, r.series, r.planMessage = plan, nil, room.JSON(room.KindPlan, plan)
	r.tell(r.planMessage)
}

func (r *Room) roster() room.Roster {
	roster := room.Roster{Seats: r.settings.Seats, Locked: r.isLocked, Playing: r.playing(), Series: r.series != nil}
	for _, m := range r.members {
		roster.Members = append(roster.Members, m.Member)
	}
	if r.owner != nil {
		roster.Owner = r.owner.ID
	}
	if r.round != nil {
		roster.Round = r.round.number
	}
	return roster
}

// changed follows any change among the members: it seats them, tells them, and starts a round that all are ready for.
func (r *Room) changed() {
	r.seatPeople()
	if r.playing() {
		r.round.seat(r.members)
	}
	r.tell(room.JSON(room.KindRoster, r.roster()))
	if !r.playing() && r.allReady() {
		r.startOrRefuse()
	}
}

// isSeatlessHost reports whether a member has opened the room in their game, and only watches.
func (r *Room) isSeatlessHost(m *member) bool {
	return r.server.options.Hosted && m == r.owner && len(m.People) == 0
}

// allReady reports whether enough people are ready, and neither the host nor anybody who is there to play is not.
func (r *Room) allReady() bool {
	ready, least := 0, r.settings.Least
	waiting := false
	for _, m := range r.members {
		if m.Ready {
			ready += len(m.People)
		}
		waiting = waiting || (len(m.People) > 0 || r.isSeatlessHost(m)) && !m.Ready && m.present()
	}
	if ready == 0 {
		r.firstReady = time.Time{}
	} else if r.firstReady.IsZero() {
		r.firstReady = time.Now()
	}
	if r.series != nil {
		least = 1
	}
	return ready >= least && !waiting
}
