// Package series plays rounds one after another, until a player or a team has won so many.
//
// A [Series] is plain data with no window, clock or file: it gives the setup of the next
// round, takes the finished match, and says how things stand. Its JSON is its stored form.
package series

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"snake/internal/match"
	"snake/systems"
)

const (
	// MaxWins is the most wins that a series can ask for.
	MaxWins = 99

	version = 1
)

// Why a series is refused.
var (
	ErrNoRivals = errors.New("a series needs two players or two teams")
	ErrNewer    = errors.New("the series needs a newer version of the game")
	errDamaged  = errors.New("the series is damaged")
)

// Series is the rules of a series and its rounds so far. Its methods do not change it.
type Series struct {
	Version int           `json:"version"`
	Wins    int           `json:"wins"`   // that take the series
	Setups  []match.Setup `json:"setups"` // with the same seats; several are played in a shuffled order
	Teams   []int         `json:"teams"`  // by slot; 0 plays alone
	Seed    uint64        `json:"seed"`
	Rounds  []Round       `json:"rounds"`
}

// New starts a series on one setup or more, which have the same seats. A setup with no end is given one.
func New(wins int, seed uint64, setups ...match.Setup) (Series, error) {
	if wins < 1 || wins > MaxWins {
		return Series{}, fmt.Errorf("the number of wins must be from 1 to %d, not %d", MaxWins, wins)
	}
	if len(setups) == 0 {
		return Series{}, errors.New("a series needs something to play")
	}
	s := Series{Version: version, Wins: wins, Seed: seed}
	for _, setup := range setups {
		setup.Day = "" // each round has a seed of its own
		m, err := match.New(setup, nil)
		if err != nil {
			return Series{}, err
		}
		if !systems.Contested(m.World) {
			return Series{}, ErrNoRivals
		}
		s.Setups, s.Teams = append(s.Setups, withEnd(m)), nil
		for _, player := range m.World.Players {
			s.Teams = append(s.Teams, player.Team())
		}
	}
	return s, s.Check()
}

// Check refuses a stored series that cannot be played on.
func (s Series) Check() error {
	if s.Version > version {
		return ErrNewer
	}
	seats := len(s.Teams)
	if s.Version < 1 || s.Wins < 1 || s.Wins > MaxWins || len(s.Setups) == 0 ||
		slices.ContainsFunc(s.Setups, func(setup match.Setup) bool { return len(setup.Seats) != seats || setup.Check() != nil }) ||
		slices.ContainsFunc(s.Rounds, func(round Round) bool { return !round.fits(seats) }) {
		return errDamaged
	}
	return nil
}

// Next is the setup of the coming round.
func (s Series) Next() match.Setup {
	order := rand.New(rand.NewPCG(s.Seed, 0)).Perm(len(s.Setups))
	return s.Setups[order[len(s.Rounds)%len(order)]].WithSeed(s.Seed + uint64(len(s.Rounds)))
}

// After is the series once it has counted a match of Next.
func (s Series) After(m *match.Match) Series {
	s.Rounds = append(slices.Clip(s.Rounds), roundOf(m))
	return s
}

// Over reports whether one side has the wins, and more than any other.
func (s Series) Over() bool {
	sides := s.Standings()
	return sides[0].Wins >= s.Wins && (len(sides) == 1 || sides[0].Wins > sides[1].Wins)
}

// Rematch is the same series from its start, with another seed.
func (s Series) Rematch(seed uint64) Series {
	s.Seed, s.Rounds = seed, nil
	return s
}
