package room

import (
	"fmt"
	"slices"

	"snake/components"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/textfile"
	"snake/systems/twists"
)

// Roster is who is in a room.
type Roster struct {
	Members []Member `json:"members"` // in the order in which they came
	Owner   int      `json:"owner"`
	Seats   int      `json:"seats"` // for people
	Locked  bool     `json:"locked,omitempty"`
	Round   int      `json:"round,omitempty"`   // the latest
	Playing bool     `json:"playing,omitempty"` // that round goes on
	Series  bool     `json:"series,omitempty"`  // one is under way
}

// Member is one computer in a room.
type Member struct {
	ID     int      `json:"id"` // from 1
	Name   string   `json:"name"`
	People []Person `json:"people,omitempty"` // who have a seat
	Ready  bool     `json:"ready,omitempty"`
	Away   bool     `json:"away,omitempty"` // a bot steers for it
	// Controller is set on one that shows no board. Its people watch a television.
	Controller bool `json:"controller,omitempty"`
}

// Person is one who has a seat.
type Person struct {
	Name  string           `json:"name"`
	Color components.Color `json:"color"`
	Team  int              `json:"team,omitempty"` // 0 is dealt in turn
	Slot  int              `json:"slot"`           // in the latest round, or NoSlot
}

// NoSlot is the Slot of a person who waits for the next round.
const NoSlot = -1

// Member finds a member, or gives the zero one.
func (r Roster) Member(id int) Member {
	if i := slices.IndexFunc(r.Members, func(m Member) bool { return m.ID == id }); i >= 0 {
		return r.Members[i]
	}
	return Member{}
}

// IsTelevision reports whether a member shows the board to the people at controllers: the owner does, and so does one with no seat.
func (r Roster) IsTelevision(id int) bool {
	m := r.Member(id)
	return !m.Controller && (id == r.Owner || len(m.People) == 0)
}

// People is everybody who has a seat, in the order of the next round's slots.
func (r Roster) People() (people []Person) {
	for _, member := range r.Members {
		people = append(people, member.People...)
	}
	return people
}

// Ready counts the people who are ready, and all who have a seat.
func (r Roster) Ready() (ready, all int) {
	for _, member := range r.Members {
		if all += len(member.People); member.Ready {
			ready += len(member.People)
		}
	}
	return ready, all
}

// Seated is a room's plan, whose seats are its bots, with the people before them.
func (r Roster) Seated(plan lobby.Plan) lobby.Plan {
	var seats []match.Seat
	for _, person := range r.People() {
		seats = append(seats, match.Seat{Name: person.Name, Color: person.Color, Team: person.Team})
	}
	for _, bot := range plan.Setup.Seats {
		bot.Color = components.Color(len(seats))
		seats = append(seats, bot)
	}
	plan.Setup.Seats = match.Recolored(seats)
	return plan
}

// Tidy makes the names of a roster from a server plain, and reports whether it is within the limits.
func (r *Roster) Tidy() bool {
	for i := range r.Members {
		member := &r.Members[i]
		member.Name = PlainName(member.Name)
		for j := range member.People {
			person := &member.People[j]
			if person.Name = PlainName(person.Name); j >= match.MaxHumans || person.Team < 0 || person.Team > twists.MaxTeams {
				return false
			}
		}
	}
	return len(r.Members) <= MaxMembers && len(r.People()) <= match.MaxPeople
}

// PlainName is a name as it may be shown and logged.
func PlainName(name string) string { return textfile.Tidy(fmt.Sprintf("%.*s", MaxName, name)) }
