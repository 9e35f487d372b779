package server

import (
	"errors"
	"slices"
	"time"

	"snake/internal/lobby"
	"snake/internal/room"
	"snake/systems/twists"
)

// receive acts on a member's frame.
func (r *Room) receive(m *member, l *line, frame []byte) {
	cost := 0 // the line has counted the frame's first message
	for message := range room.Messages(frame) {
		if message.Kind == room.KindOrder || message.Kind == room.KindPlan {
			cost += orderCost
		}
		switch {
		case m.line != l || r.closed:
			return // it has been dismissed, or has a newer line
		case cost > 0 && !l.messages.AllowN(time.Now(), cost), len(message.Body) > maxMessage && message.Kind != room.KindPlan:
			r.dismiss(m, room.TooFast)
		case !r.act(m, message):
			r.dismiss(m, room.Garbled)
		}
		cost = 1
	}
}

// awaitPlan is for an owner on a slow line, whose pings wait behind a large plan. Neither end must take that for silence.
func (r *Room) awaitPlan(m *member, l *line) {
	if m == r.owner && m.line == l {
		m.heard = time.Now()
		r.send(m, room.JSON(room.KindRoster, r.roster()))
	}
}

// declineLargeFrame takes it for a plan if it is the owner's, since nothing else may be large.
func (r *Room) declineLargeFrame(m *member) {
	if m == r.owner {
		r.declinePlan(room.PastLimits)
	} else {
		r.dismiss(m, room.TooFast)
	}
}

// act reports whether the message made sense.
func (r *Room) act(m *member, message room.Message) bool {
	switch message.Kind {
	case room.KindPing:
		ping, ok := room.ParsePing(message)
		if ok {
			r.notePing(m, ping)
		}
		return ok
	case room.KindSteer:
		steer, ok := room.ParseSteer(message)
		if ok {
			r.steer(m, steer)
		}
		return ok
	case room.KindOrder:
		order, ok := room.ParseJSON[room.Order](message)
		if ok {
			r.obey(m, order)
		}
		return ok
	case room.KindPlan:
		r.choose(m, message)
	case room.KindGoodbye:
		r.dismiss(m, room.Left)
	default:
		return false
	}
	return true
}

func (r *Room) notePing(m *member, ping room.Ping) {
	m.heard, m.latency, m.absent = time.Now(), ping.Latency, ping.Absent
	m.pinged, m.ping = m.heard, ping.Sent
	if !r.playing() || r.round.due()-r.now() > pongWait {
		r.post.owed = true
	}
	if m.Away != m.absent {
		r.noteWhoIsAway()
	}
}

func (r *Room) steer(m *member, steer room.Steer) {
	if r.playing() && r.round.accept(m, &steer) {
		relay := steer.Encode(room.KindSteer)
		for _, other := range r.members {
			if other != m {
				r.send(other, relay)
			}
		}
	} else {
		steer.Step = 0
	}
	r.send(m, steer.Encode(room.KindAccepted))
}

func (r *Room) choose(m *member, message room.Message) {
	if m != r.owner {
		return
	}
	plan, ok := room.ParseJSON[lobby.Plan](message)
	var err error = room.UnknownGame
	if ok {
		plan, err = room.CheckPlan(plan)
	}
	if err == nil && !r.server.options.Hosted {
		err = checkGuestPlan(plan)
	}
	if err != nil {
		r.declinePlan(err)
		return
	}
	r.active = time.Now()
	endsSeries := r.series != nil
	if r.setPlan(plan); endsSeries {
		r.changed()
	}
}

// declinePlan answers the owner with the plan that stands.
func (r *Room) declinePlan(err error) {
	r.send(r.owner, r.planMessage)
	r.refuse(err)
}

// refuse tells the owner why something could not be done.
func (r *Room) refuse(err error) {
	reason, ok := errors.AsType[room.Reason](err)
	if !ok {
		reason = room.BoardTooSmall // all else about the plan has been checked
	}
	if r.log.Info("declined", "reason", string(reason)); r.owner != nil {
		r.send(r.owner, room.JSON(room.KindRefusal, reason))
	}
}

// obey ignores the owner's orders from anybody else.
func (r *Room) obey(m *member, order room.Order) {
	r.active = time.Now()
	named := func(id int) *member {
		if i := slices.IndexFunc(r.members, func(other *member) bool { return other.ID == id }); i >= 0 {
			return r.members[i]
		}
		return nil
	}
	switch {
	case order.Sit != nil:
		m.sit(order.Sit.Name, order.Sit.People)
	case order.Ready != nil:
		m.Ready = *order.Ready && !r.playing()
	case order.Controller != nil:
		m.Controller = *order.Controller
	case m != r.owner:
		return
	case order.Start && !m.line.messages.AllowN(time.Now(), startCost):
		r.refuse(room.TooManyTries)
		return
	case order.Start && !r.playing():
		r.startOrRefuse()
		return
	case order.Stop:
		r.series = nil
		r.finishRound()
	case order.Lock != nil:
		r.isLocked = *order.Lock
	case named(order.Remove) != nil && order.Remove != m.ID:
		r.dismiss(named(order.Remove), room.Removed)
		return
	case order.Team != nil && named(order.Team.Member) != nil:
		people, choice := named(order.Team.Member).People, order.Team
		if choice.Person >= 0 && choice.Person < len(people) && choice.Team >= 0 && choice.Team <= twists.MaxTeams {
			people[choice.Person].Team, r.series = choice.Team, nil
		}
	}
	r.changed()
}
