// Package lobby is what a lobby decides: who plays, in which teams, what, and for how many wins.
// It has no window and reads no keys. Package scenes/lobby is its screen.
package lobby

import (
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems/twists"
)

// Lobby is the choices so far.
type Lobby struct {
	Seats  Seats
	People [match.MaxHumans]Person // in the order of their seats
	Wins   int                     // that take the series
	// Shuffled plays the party modes in place of the game.
	Shuffled bool

	game      match.Setup    // without seats
	extraBots []match.Seat   // the game's bots for which there is no seat
	teams     [SeatCount]int // as chosen; 0 is dealt in turn
}

// Person is how a person appears.
type Person struct {
	Name  string // may be empty
	Color components.Color
}

// New is a lobby for one round of a setup, with the setup's own seats.
func New(setup match.Setup) *Lobby {
	l := &Lobby{Seats: seatsOf(setup.Seats), Wins: 1}
	for i := range l.People {
		l.People[i].Color = components.Color(i)
	}
	l.SetMode(setup)
	return l
}

// SetMode changes to a mode's setup. The seats stay, and so do the level and the teams unless it has its own.
func (l *Lobby) SetMode(setup match.Setup) {
	l.extraBots = slices.DeleteFunc(slices.Clone(setup.Seats[min(len(setup.Seats), SeatCount):]), match.Seat.Human)
	if setup.Level == nil {
		setup.Level = l.game.Level
	}
	if count := l.game.TeamCount(); count > 0 && setup.TeamCount() == 0 {
		setup = setup.With(twists.Teams.With(count))
	}
	l.SetGame(setup)
}

// SetGame changes everything but the seats to a setup's.
func (l *Lobby) SetGame(setup match.Setup) {
	setup.Seats, setup.Day = nil, ""
	l.game, l.Shuffled = setup, false
}

// SetPlan changes to a plan whose seats are its bots. The people stay.
func (l *Lobby) SetPlan(plan Plan) {
	l.SetGame(plan.Setup)
	l.Wins, l.Shuffled, l.extraBots = plan.Wins, plan.Shuffled, plan.Setup.Seats
	for seat, who := range l.Seats {
		if who.IsPerson {
			continue
		}
		if l.Free(seat); len(l.extraBots) > 0 {
			l.Seats[seat].Bot, l.teams[seat], l.extraBots = l.extraBots[0].Bot, l.extraBots[0].Team, l.extraBots[1:]
		}
	}
}

// ExtraBots is how many of the game's bots play without a seat here.
func (l *Lobby) ExtraBots() int {
	if l.Shuffled {
		return 0
	}
	return len(l.extraBots)
}

// SetColor gives a person a colour. Whoever had it gets theirs.
func (l *Lobby) SetColor(person int, color components.Color) {
	if holder := slices.IndexFunc(l.People[:], func(p Person) bool { return p.Color == color }); holder >= 0 {
		l.People[holder].Color = l.People[person].Color
	}
	l.People[person].Color = color
}

// NextColor gives a person the next colour that nobody seated has.
func (l *Lobby) NextColor(person int) {
	color := l.People[person].Color
	for slices.ContainsFunc(l.People[:l.Seats.People()], func(p Person) bool { return p.Color == color }) {
		color = (color + 1) % match.Hues
	}
	l.SetColor(person, color)
}

// SetTeamCount deals the seats in turn to so many teams. Below two, everybody plays alone.
func (l *Lobby) SetTeamCount(count int) {
	l.teams = [SeatCount]int{}
	l.game.Twists = slices.DeleteFunc(slices.Clone(l.game.Twists), func(t twists.Twist) bool { return t.ID == twists.Teams.ID })
	if count > 1 {
		l.game = l.game.With(twists.Teams.With(count))
	}
}

// NextTeam moves a seat to the next team. All others stay in theirs.
func (l *Lobby) NextTeam(seat int) {
	dealt := l.Setup().Teams()
	if dealt == nil {
		return
	}
	for slot, taken := range l.Seats.InSlotOrder() {
		l.teams[taken] = dealt[slot]
	}
	l.teams[seat] = l.teams[seat]%l.game.TeamCount() + 1
}

// SetTeam puts a seat into a team, from 1.
func (l *Lobby) SetTeam(seat, team int) { l.teams[seat] = team }

// Free empties a seat.
func (l *Lobby) Free(seat int) { l.Seats[seat], l.teams[seat] = Nobody, 0 }

// Setup is the game with its seats, in the order of Seats.InSlotOrder.
func (l *Lobby) Setup() match.Setup {
	var seats []match.Seat
	for slot, seat := range l.Seats.InSlotOrder() {
		seats = append(seats, match.Seat{Bot: l.Seats[seat].Bot, Color: components.Color(slot)})
		if l.game.TeamCount() > 0 {
			seats[slot].Team = l.teams[seat]
		}
		if l.Seats[seat].IsPerson {
			seats[slot].Name, seats[slot].Color = l.People[slot].Name, l.People[slot].Color
		}
	}
	for _, bot := range l.extraBots[:l.ExtraBots()] {
		seats = append(seats, match.Seat{Bot: bot.Bot, Name: bot.Name, Color: components.Color(len(seats))})
	}
	setup := l.game
	setup.Seats = match.Recolored(seats)
	return setup
}

// Plan is what the choices come to.
func (l *Lobby) Plan() Plan { return Plan{l.Setup(), l.Wins, l.Shuffled} }
