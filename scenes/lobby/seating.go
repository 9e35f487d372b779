package lobby

import (
	"slices"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes/seats"
)

// Seats is how many seats a lobby has.
const Seats = 8

// What the settings call a seat that has no keyboard layout or bot.
const (
	padSetting   = "gamepad"
	emptySetting = "empty"
)

// occupant is who has a seat in the lobby: a person, a bot or, if zero, nobody.
type occupant struct {
	isPerson bool
	device   controls.Device
	bot      string
}

var nobody occupant

func personAt(device controls.Device) occupant { return occupant{isPerson: true, device: device} }

// seating is the lobby's seats, each of which has a colour of its own.
type seating [Seats]occupant

// seatingOf seats as much of a setup as fits, with its people at the keyboard.
func seatingOf(seats []match.Seat) (s seating) {
	for i, seat := range seats[:min(len(seats), len(s))] {
		if people := s.people(); !seat.Human() {
			s[i].bot = seat.Bot
		} else if people < match.MaxHumans {
			s[i] = personAt(controls.Layouts[people])
		}
	}
	if s.people() == 1 { // the arrows cannot join by a key press, and so leave W A S D to a friend
		s[slices.Index(s[:], personAt(controls.WASD))] = personAt(controls.Arrows)
	}
	return s
}

// seatingNamed is the inverse of names, with the gamepads that are plugged in now.
func seatingNamed(names []string, pads []controls.Device) (s seating) {
	for i, name := range names[:min(len(names), len(s))] {
		var who occupant
		if layout := slices.Index(store.LayoutNames[:], name); layout >= 0 {
			who = personAt(controls.Layouts[layout])
		} else if name == padSetting && len(pads) > 0 {
			who, pads = personAt(pads[0]), pads[1:]
		} else if known, err := bot.ByID(name); err == nil {
			who.bot = known.ID
		}
		if s.allows(i, who) {
			s[i] = who
		}
	}
	return s
}

// names is the seating as the settings remember it.
func (s *seating) names() []string {
	var names []string
	for _, who := range s {
		switch {
		case who == nobody:
			names = append(names, emptySetting)
		case !who.isPerson:
			names = append(names, who.bot)
		case who.device.IsPad():
			names = append(names, padSetting)
		default:
			names = append(names, store.LayoutNames[who.device])
		}
	}
	for len(names) > 0 && names[len(names)-1] == emptySetting {
		names = names[:len(names)-1]
	}
	return names
}

func (s *seating) people() int { return peopleAmong(s[:]) }

func peopleAmong(occupants []occupant) (people int) {
	for _, who := range occupants {
		if who.isPerson {
			people++
		}
	}
	return people
}

// allows reports whether someone may take a seat: a device steers one snake only.
func (s *seating) allows(seat int, who occupant) bool {
	return !who.isPerson || who == s[seat] ||
		!slices.Contains(s[:], who) && (s[seat].isPerson || s.people() < match.MaxHumans)
}

// join gives a person the first free seat, or else a bot's, and reports whether it could.
func (s *seating) join(device controls.Device) bool {
	seat := slices.Index(s[:], nobody)
	if seat < 0 {
		seat = slices.IndexFunc(s[:], func(who occupant) bool { return !who.isPerson })
	}
	if !s.allows(seat, personAt(device)) {
		return false
	}
	s[seat] = personAt(device)
	return true
}

// setupSeats gives the seats of a setup, people first, and what each person steers with.
func (s *seating) setupSeats(colorOf func(seat int) components.Color) (people []match.Seat, devices [][]controls.Device) {
	var bots []match.Seat
	for i, who := range s {
		seat := match.Seat{Bot: who.bot, Color: colorOf(i)}
		if who.isPerson {
			people, devices = append(people, seat), append(devices, []controls.Device{who.device})
		} else if who != nobody {
			bots = append(bots, seat)
		}
	}
	if len(devices) == 1 && (devices[0][0] == controls.WASD || devices[0][0] == controls.Arrows) {
		devices[0] = seats.AllDevices()
	}
	return append(people, bots...), devices
}
