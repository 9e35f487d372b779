package server

import (
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/internal/room"
)

// seat notes who steers which snake. In an endless round it finds a seat for each newcomer.
func (g *round) seat(members []*member) {
	clear(g.holders)
	for _, m := range members {
		for _, person := range m.People {
			if person.Slot != room.NoSlot {
				g.holders[person.Slot] = m
			}
		}
	}
	if g.endless {
		g.seatNewcomers(members)
	}
	g.bots.followSeats()
}

func (g *round) seatNewcomers(members []*member) {
	for _, m := range members {
		for i := range m.People {
			person := &m.People[i]
			if person.Slot == room.NoSlot {
				person.Slot = g.spareSlot(person.Color)
				g.newcomers = append(g.newcomers, person.Slot)
			}
			if person.Slot != room.NoSlot {
				g.holders[person.Slot] = m
				g.dress(person.Slot, person.Color)
			}
		}
	}
	g.seats = match.Recolored(g.seats)
}

// spareSlot is one that a person has left, so that bots do not fill the board as people come and go,
// and best the one in this colour. Or else it takes the next vacant seat.
func (g *round) spareSlot(color components.Color) int {
	spare := room.NoSlot
	for slot, seat := range g.seats {
		if seat.Human() && g.holders[slot] == nil && (spare == room.NoSlot || seat.Color == color) {
			spare = slot
		}
	}
	if spare == room.NoSlot && len(g.seats) < len(g.holders) {
		spare, g.seats = len(g.seats), append(g.seats, match.Seat{Color: color})
	}
	return spare
}

// dress gives a seat a colour, and another to whoever wore that.
func (g *round) dress(slot int, color components.Color) {
	g.seats[slot].Color = color
	for other := range g.seats {
		if other != slot && g.seats[other].Color == color {
			g.seats[other].Color = unworn(g.seats)
		}
	}
}

// unworn is the first colour that no seat has. There is one while two seats share another.
func unworn(seats []match.Seat) (color components.Color) {
	for slices.ContainsFunc(seats, func(seat match.Seat) bool { return seat.Color == color }) {
		color++
	}
	return color
}

// sittings takes the commands that make the world's players as the seats are.
func (g *round) sittings() (commands []components.Command) {
	players := g.world().Players
	for slot, seat := range g.seats {
		command := components.Command{Player: slot, Direction: components.NoTurn, Action: components.Recolor, Color: seat.Color}
		if slices.Contains(g.newcomers, slot) {
			command.Action = components.Sit
		}
		if command.Action == components.Sit || *players[slot].Color != seat.Color {
			commands = append(commands, command)
		}
	}
	g.newcomers = nil
	return commands
}
