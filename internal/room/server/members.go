package server

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"time"

	"snake/components"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
)

// member is one computer in a room. It outlives its lines.
type member struct {
	room.Member
	token   string
	wishes  []lobby.Person // who want a seat
	line    *line          // nil while it is cut off
	heard   time.Time
	absent  bool // it says that nobody is looking
	latency time.Duration
	pinged  time.Time // when the ping came that is yet to be answered; zero if there is none
	ping    time.Duration
}

// present reports whether the member's line is alive.
func (m *member) present() bool { return m.line != nil && time.Since(m.heard) < awayAfter }

func (m *member) sit(name string, people []lobby.Person) {
	m.Name, m.wishes = room.PlainName(name), people[:min(len(people), match.MaxHumans)]
}

func (r *Room) holderOf(token string) *member {
	for _, m := range r.members {
		if subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 {
			return m
		}
	}
	return nil
}

// knows reports whether a token is a member's. It takes the room's mutex.
func (r *Room) knows(token string) (known bool) {
	r.locked(func() { known = r.holderOf(token) != nil })
	return known
}

// admit lets in a newcomer, or a member who returns, and brings them up to date.
func (r *Room) admit(hello room.Hello, l *line) (*member, error) {
	m, event := r.holderOf(hello.Token), "returned"
	switch {
	case m != nil && m.line != nil:
		go m.line.cut()
	case m != nil:
	case hello.Token != "":
		return nil, room.SeatIsGone
	case r.isLocked:
		return nil, room.RoomIsLocked
	case len(r.members) >= room.MaxMembers:
		return nil, room.RoomIsFull
	default:
		r.lastMember++
		m, event = &member{Member: room.Member{ID: r.lastMember}, token: rand.Text(), absent: r.playing()}, "joined"
		m.sit(hello.Name, hello.People)
		r.members, r.active = append(r.members, m), time.Now()
	}
	m.line, m.heard, m.pinged, m.Away = l, time.Now(), time.Time{}, m.absent
	if r.owner == nil || r.owner == m {
		r.makeOwner(m)
	}
	r.log.Info(event, "member", m.ID, "name", m.Name, "address", l.address)
	r.send(m, room.JSON(room.KindWelcome, room.Welcome{Member: m.ID, Token: m.token}))
	r.send(m, r.planMessage)
	// A member who was cut off in a round must learn how that ended, or the latest since.
	if r.playing() || r.round != nil && hello.Round > 0 {
		r.round.bringUpToDate(l, hello)
	}
	r.changed()
	return m, nil
}

func (r *Room) makeOwner(m *member) {
	if r.owner = m; m.line == nil {
		return
	}
	if m.line.maxFrame.Store(maxGuestPlan); r.server.options.Hosted {
		m.line.maxFrame.Store(room.MaxFrame)
	}
}

// hangUp notes that a line has gone. Its member's seat is held.
func (r *Room) hangUp(m *member, l *line) {
	if m.line == l {
		m.line = nil
		r.log.Info("cut off", "member", m.ID)
		r.noteWhoIsAway()
	}
}

func (r *Room) noteWhoIsAway() {
	changed := false
	for _, m := range r.members {
		away := m.absent || !m.present()
		m.Away, changed = away, changed || away != m.Away
	}
	if changed {
		r.changed()
	}
}

// dismiss takes a member out of the room for good. A bot plays its snakes to the end of the round.
func (r *Room) dismiss(m *member, reason room.Reason) {
	if !slices.Contains(r.members, m) {
		return
	}
	if m == r.owner && r.server.options.Hosted {
		r.close(room.HostLeft)
		return
	}
	if m.line != nil {
		m.line.sayGoodbye(reason)
	}
	m.line, r.active = nil, time.Now()
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	r.log.Info("left", "member", m.ID, "reason", string(reason))
	switch {
	case len(r.members) == 0:
		r.finishRound()
		r.owner, r.isLocked = nil, false
		r.setPlan(r.settings.Plan)
	case m == r.owner:
		r.makeOwner(r.members[max(slices.IndexFunc(r.members, (*member).present), 0)])
	}
	r.changed()
}

// seatPeople gives the free seats to those who wish for one. Whoever has a seat keeps it, and its colour until they wish for another.
func (r *Room) seatPeople() {
	free := r.settings.Seats
	var worn [match.MaxPeople]bool
	for _, m := range r.members {
		m.People = m.People[:min(len(m.People), len(m.wishes))]
		free -= len(m.People)
		for _, person := range m.People {
			worn[person.Color] = true
		}
	}
	for _, m := range r.members {
		for i, wish := range m.wishes {
			if i == len(m.People) && free > 0 {
				color := components.Color(slices.Index(worn[:], false))
				m.People, worn[color] = append(m.People, room.Person{Color: color, Slot: room.NoSlot}), true
				free--
			}
			if i >= len(m.People) {
				break
			}
			person := &m.People[i]
			if person.Name = room.PlainName(wish.Name); wish.Color < match.Hues && !worn[wish.Color] {
				worn[person.Color], worn[wish.Color], person.Color = false, true, wish.Color
			}
			m.wishes[i].Color = person.Color // or it would change as soon as its wearer left
		}
	}
}
