package server

import (
	"errors"
	"net/netip"
	"time"

	"github.com/coder/websocket"

	"snake/internal/room"
)

// serveLine lets a client into a room, and passes its messages on until it goes.
func (s *Server) serveLine(socket *websocket.Conn, code room.Code, address netip.Addr) {
	l := newLine(socket, address)
	defer l.drain()
	who, err := s.visitors.arrive(address)
	if err == nil {
		defer s.visitors.leave(who)
		err = s.converse(l, code, who)
	}
	if reason, ok := errors.AsType[room.Reason](err); ok {
		s.visitors.logRefusal(s.options.Log, address, reason)
		l.sayGoodbye(reason)
	}
}

func (s *Server) converse(l *line, code room.Code, who *visitor) error {
	slow := time.AfterFunc(helloTime, l.cut)
	hello, err := l.readHello()
	if slow.Stop(); err != nil {
		return err
	}
	r, err := s.roomFor(hello, code, who)
	if err != nil {
		return err
	}
	var m *member
	err = room.NoSuchRoom // if it closes first
	if r.chore(func() { m, err = r.admit(hello, l) }); err != nil {
		return err
	}
	defer r.chore(func() { r.hangUp(m, l) })
	l.stillArriving = func() { r.locked(func() { r.awaitPlan(m, l) }) }
	for {
		switch frame, err := l.read(); {
		case err == nil && urgent(frame):
			r.locked(func() { r.receive(m, l, frame) })
		case err == nil:
			r.chore(func() { r.receive(m, l, frame) })
		case errors.Is(err, errTooLarge):
			r.locked(func() { r.declineLargeFrame(m) })
		case errors.Is(err, room.TooFast):
			r.locked(func() { r.dismiss(m, room.TooFast) })
			return err
		default:
			return err
		}
	}
}

// roomFor finds the room or makes it. An address with no tries left learns nothing of any code.
func (s *Server) roomFor(hello room.Hello, code room.Code, who *visitor) (*Room, error) {
	r := s.find(code)
	switch {
	case r != nil && hello.Token != "" && r.knows(hello.Token):
		return r, nil
	case !who.hasTries():
		return nil, room.TooManyTries
	case hello.Create && s.options.Hosted:
		return nil, room.NoNewRooms
	case hello.Create:
		if !who.local {
			who.spendTry()
		}
		return s.open(code, Settings{Plan: room.PartyPlan()}, who)
	case hello.Token != "":
		who.spendTry()
		return nil, room.SeatIsGone
	case r == nil:
		who.spendTry()
		return nil, room.NoSuchRoom
	}
	return r, nil
}
