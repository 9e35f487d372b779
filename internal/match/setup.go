package match

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"snake/components"
	"snake/systems/modes"
	"snake/systems/revisions"
	"snake/systems/twists"
)

// Setup is everything that a round is made from. It spells out what the mode
// proposed, so a stored setup outlives a retuned mode.
type Setup struct {
	Mode        string              `json:"mode"`               // whose systems run
	Revision    int                 `json:"revision,omitempty"` // of the rules; the first, if absent
	Title       string              `json:"title,omitempty"`    // a saved mode's name, in place of the mode's
	Board       components.Size     `json:"board"`              // unless there is a level
	Level       *components.Terrain `json:"level,omitempty"`
	Speed       int                 `json:"speed"` // steps a second, at first
	Raspberries int                 `json:"raspberries"`
	Twists      []twists.Twist      `json:"twists"` // all of them, the mode's included
	Seats       []Seat              `json:"seats"`
	Seed        uint64              `json:"seed"`
	Day         string              `json:"day,omitempty"` // the date of a daily challenge, which fixes the seed
}

// Seat is a player's place in a setup.
type Seat struct {
	Bot   string           `json:"bot,omitempty"` // a bot's name or URL; empty for a person
	Name  string           `json:"name,omitempty"`
	Color components.Color `json:"color"`
	Team  int              `json:"team,omitempty"` // from 1, if the setup has teams; 0 is dealt in turn
	// Vacant is set on a seat that is kept for a person who comes during the round. Such seats are the last.
	Vacant bool `json:"vacant,omitempty"`
}

// Human reports whether a person sits here.
func (s Seat) Human() bool { return s.Bot == "" }

// Seats seats people first, then bots, each in a colour of its own, and no bot in a person's hue.
func Seats(humans int, bots ...string) []Seat {
	seats := make([]Seat, humans+len(bots))
	for slot := range seats {
		seats[slot].Color = components.Color(slot)
		if slot >= humans {
			seats[slot].Bot = bots[slot-humans]
		}
	}
	return Recolored(seats)
}

// Default is a mode as it comes, with seed 0.
func Default(mode modes.Mode) Setup {
	return Setup{
		Mode:        mode.ID,
		Revision:    revisions.Newest,
		Board:       mode.Board,
		Speed:       mode.Speed,
		Raspberries: mode.Raspberries,
		Twists:      twists.Merge(mode.Twists),
		Seats:       Seats(mode.Humans, mode.Bots...),
	}
}

// With is the setup with more twists. One that it already has takes the new numbers.
func (s Setup) With(more ...twists.Twist) Setup {
	s.Twists = twists.Merge(s.Twists, more)
	return s
}

// WithVacancies is the setup with vacant seats for up to so many people in all.
func (s Setup) WithVacancies(people int) Setup {
	count := max(0, min(people-s.Humans(), MaxSnakes-len(s.Seats)))
	s.Seats = slices.Concat(s.Seats, slices.Repeat([]Seat{{Vacant: true}}, count))
	return s
}

// WithNewestRules is a stored setup as a new round plays it.
func (s Setup) WithNewestRules() Setup {
	s.Revision = revisions.Newest
	return s
}

func (s Setup) revision() int { return cmp.Or(s.Revision, revisions.First) }

// Reseeded is the setup with another seed, unless its day fixes the seed.
func (s Setup) Reseeded(seed uint64) Setup {
	if s.Day == "" {
		s.Seed = seed
	}
	return s
}

// WithSeed is the setup with a seed that was asked for. With any but the day's, it is not the day's challenge.
func (s Setup) WithSeed(seed uint64) Setup {
	if seed != s.Seed {
		s.Seed, s.Day = seed, ""
	}
	return s
}

// Size is the board's, or the level's.
func (s Setup) Size() components.Size {
	if s.Level != nil {
		return s.Level.Size
	}
	return s.Board
}

// Humans is the number of seats for people, vacant or not.
func (s Setup) Humans() int {
	humans := 0
	for _, seat := range s.Seats {
		if seat.Human() {
			humans++
		}
	}
	return humans
}

// PlayerNumber is what a person with no name is called by, from 1. Newcomers count on from the people, and not from the bots.
func (s Setup) PlayerNumber(slot int) int {
	if s.Seats[slot].Vacant {
		return Setup{Seats: s.Seats[:slot+1]}.Humans()
	}
	return slot + 1
}

// BotsBySlot is each seat's Bot, and so is empty for a person.
func (s Setup) BotsBySlot() []string {
	bots := make([]string, len(s.Seats))
	for slot, seat := range s.Seats {
		bots[slot] = seat.Bot
	}
	return bots
}

// ConstantSpeed reports whether the round keeps its speed.
func (s Setup) ConstantSpeed() bool {
	return !slices.ContainsFunc(s.Twists, func(t twists.Twist) bool { return t.VariesSpeed })
}

func (s Setup) hasTwist(id string) bool {
	return slices.ContainsFunc(s.Twists, func(t twists.Twist) bool { return t.ID == id })
}

// IsPuzzle reports whether the round is played a move at a time. With a bot or a second person, a puzzle's level is played on the beat.
func (s Setup) IsPuzzle() bool {
	return s.Level != nil && s.Level.Task.Puzzle && len(s.Seats) == 1 && s.Seats[0].Human()
}

// Key names the setups whose scores compare: those that differ only in seed, revision, names and colours.
func (s Setup) Key() string {
	parts := []string{s.Mode}
	if s.Day != "" {
		parts = append(parts, s.Day)
	}
	if s.Title != "" {
		parts = append(parts, fmt.Sprintf("%q", s.Title))
	}
	if s.Level != nil {
		terrain := *s.Level
		terrain.About = ""                 // so that it can be reworded
		layout, _ := json.Marshal(terrain) // plain data always encodes
		parts = append(parts, fmt.Sprintf("level:%q#%.3x", s.Level.Name, sha256.Sum256(layout)))
	}
	parts = append(parts, s.Size().String(), fmt.Sprintf("speed:%d", s.Speed), fmt.Sprintf("raspberries:%d", s.Raspberries))
	for _, twist := range twists.Merge(s.Twists) {
		parts = append(parts, "+"+twist.String())
	}
	if len(s.Seats) > 1 {
		parts = append(parts, s.seatCounts()...)
		parts = append(parts, s.lineUp()...)
	}
	return strings.Join(parts, " ")
}

func (s Setup) seatCounts() []string {
	var kinds, counts []string
	for _, seat := range s.Seats {
		kind := cmp.Or(seat.Bot, "players")
		if strings.Contains(kind, "://") {
			kind = "remote" // a URL may hold a secret
		} else if seat.Vacant {
			kind = "vacant"
		}
		kinds = append(kinds, kind)
	}
	slices.Sort(kinds)
	count := 0
	for i, kind := range kinds {
		if count++; i+1 == len(kinds) || kinds[i+1] != kind {
			counts, count = append(counts, fmt.Sprintf("%s:%d", kind, count)), 0
		}
	}
	return counts
}
