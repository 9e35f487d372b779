package room

import (
	"cmp"
	"time"

	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/series"
	"snake/systems/revisions"
)

// Limits that both ends hold each other to.
const (
	MaxMembers   = 32      // computers in a room, watchers included
	MaxName      = 16      // characters
	MaxFrame     = 8 << 20 // bytes, from a server or from a host's own game
	MaxStream    = 6 << 20 // bytes; a round ends there
	MaxStepsOver = 128     // how far a Steer may be ahead of the round
)

// SeatHeld is how long a server waits for a member to return, and so how long a client tries.
const SeatHeld = 2 * time.Minute

// Version is what two games must share to play together.
type Version struct {
	Protocol int `json:"protocol"`
	Rules    int `json:"rules"`
}

// Current is this game's Version.
var Current = Version{Protocol: 1, Rules: revisions.Newest}

// Compare is below 0 if v is the older.
func (v Version) Compare(other Version) int {
	return cmp.Or(cmp.Compare(v.Protocol, other.Protocol), cmp.Compare(v.Rules, other.Rules))
}

// Hello is a client's first message.
type Hello struct {
	Version Version        `json:"version"`
	Name    string         `json:"name,omitempty"`
	People  []lobby.Person `json:"people,omitempty"` // who want a seat; none to watch
	Create  bool           `json:"create,omitempty"` // the room, which must not exist

	// A member who returns gives the token of its Welcome, and how many bytes it has of which round's stream.
	Token  string `json:"token,omitempty"`
	Round  int    `json:"round,omitempty"`
	Stream int    `json:"stream,omitempty"`
}

// Welcome lets a client in.
type Welcome struct {
	Member int    `json:"member"`
	Token  string `json:"token"`
}

// Order is something that a member asks of the room. One field is set.
type Order struct {
	Sit        *Sitting `json:"sit,omitempty"`
	Ready      *bool    `json:"ready,omitempty"`
	Controller *bool    `json:"controller,omitempty"`

	// These are the owner's.
	Start  bool        `json:"start,omitempty"`
	Stop   bool        `json:"stop,omitempty"` // the round, and its series
	Lock   *bool       `json:"lock,omitempty"`
	Remove int         `json:"remove,omitempty"` // a member
	Team   *TeamChoice `json:"team,omitempty"`
}

// Sitting is who wants a seat at a member's computer now.
type Sitting struct {
	Name   string         `json:"name"`
	People []lobby.Person `json:"people"`
}

// TeamChoice puts a member's person into a team.
type TeamChoice struct {
	Member int `json:"member"`
	Person int `json:"person"`
	Team   int `json:"team"`
}

// Opening begins a round. It is followed by the round's Timing and its stream.
type Opening struct {
	Round  int            `json:"round"`            // from 1
	Setup  match.Setup    `json:"setup,omitzero"`   // without its seed
	Series *series.Series `json:"series,omitempty"` // in place of the Setup, which is then its Next
}

// Finish says that a round's stream is complete, whether its rules or its people ended it.
type Finish struct {
	Seed uint64 `json:"seed"` // which no longer gives anything away
}

// Timing says when a round's steps are due.
type Timing struct {
	At      time.Duration `json:"at"`      // a time on the room's clock,
	Elapsed time.Duration `json:"elapsed"` // the round's own time then,
	Pace    int           `json:"pace"`    // and how many times as fast that runs
}

// MaxPace is the fastest that a round is hurried along.
const MaxPace = 4

// Valid reports whether the timing is one that a server may send.
func (t Timing) Valid() bool {
	return t.Pace >= 1 && t.Pace <= MaxPace && min(t.At, t.Elapsed) >= 0 && max(t.At, t.Elapsed) <= maxClock
}

// RoundTime is the round's own time at a time on the room's clock. It is below 0 before the start.
func (t Timing) RoundTime(now time.Duration) time.Duration {
	return t.Elapsed + (now-t.At)*time.Duration(t.Pace)
}

// RoomTime is the inverse of RoundTime.
func (t Timing) RoomTime(elapsed time.Duration) time.Duration {
	return t.At + (elapsed-t.Elapsed)/time.Duration(t.Pace)
}
