package lobby

import (
	"slices"

	"snake/internal/match"
)

// SeatCount is how many seats a lobby has.
const SeatCount = 8

// Device tells people apart by what they steer with. A lobby only compares them.
type Device int

// Occupant is who has a seat: a person, a bot or, if zero, nobody.
type Occupant struct {
	IsPerson bool
	Device   Device
	Bot      string
}

// Nobody is the Occupant of a free seat.
var Nobody Occupant

// PersonAt is the person who steers with a device.
func PersonAt(device Device) Occupant { return Occupant{IsPerson: true, Device: device} }

// Seats is who has each seat.
type Seats [SeatCount]Occupant

// seatsOf seats as much of a setup as fits. Its people get the devices 0, 1 and so on.
func seatsOf(seats []match.Seat) (s Seats) {
	for i, seat := range seats[:min(len(seats), len(s))] {
		if people := s.People(); !seat.Human() {
			s[i].Bot = seat.Bot
		} else if people < match.MaxHumans {
			s[i] = PersonAt(Device(people))
		}
	}
	return s
}

// People is how many people have a seat.
func (s *Seats) People() (people int) {
	for _, who := range s {
		if who.IsPerson {
			people++
		}
	}
	return people
}

// Of is the seat of an occupant, or -1.
func (s *Seats) Of(who Occupant) int { return slices.Index(s[:], who) }

// Allows reports whether someone may take a seat: a device steers one snake only.
func (s *Seats) Allows(seat int, who Occupant) bool {
	return !who.IsPerson || who == s[seat] || s.Of(who) < 0 && (s[seat].IsPerson || s.People() < match.MaxHumans)
}

// Join gives a person the first free seat, or else a bot's, and reports whether it could.
func (s *Seats) Join(device Device) bool {
	seat := s.Of(Nobody)
	if seat < 0 {
		seat = slices.IndexFunc(s[:], func(who Occupant) bool { return !who.IsPerson })
	}
	if !s.Allows(seat, PersonAt(device)) {
		return false
	}
	s[seat] = PersonAt(device)
	return true
}

// AddBot seats another bot like the last one, or else the usual one.
func (s *Seats) AddBot(usual string) {
	for _, who := range s {
		if who.Bot != "" {
			usual = who.Bot
		}
	}
	if seat := s.Of(Nobody); seat >= 0 {
		s[seat].Bot = usual
	}
}

// InSlotOrder lists the seats that are taken as a setup does: the people's, and then the bots'.
func (s *Seats) InSlotOrder() (seats []int) {
	for _, people := range []bool{true, false} {
		for seat, who := range s {
			if who != Nobody && who.IsPerson == people {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}
