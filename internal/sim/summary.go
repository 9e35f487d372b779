package sim

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"snake/components"
)

// Summary adds up the games of a series.
type Summary struct {
	series       Series
	games, steps int
	outcomes     map[components.Outcome]int
	seats        []seatTotals
	deaths       map[Death]int

	failedGames     int // those in which a server failed
	firstFailedSeed uint64
}

type seatTotals struct {
	name                string
	wins, score, length int

	isServer                   bool
	failedMoves, otherFailures int
}

// NewSummary starts with no games.
func NewSummary(series Series) *Summary {
	return &Summary{
		series:   series,
		outcomes: map[components.Outcome]int{},
		seats:    make([]seatTotals, len(series.Setup.Seats)),
		deaths:   map[Death]int{},
	}
}

// Games is how many have been added.
func (s *Summary) Games() int { return s.games }

// Add counts the series' next game.
func (s *Summary) Add(game Game) {
	s.games++
	s.steps += game.Steps
	s.outcomes[game.Outcome]++
	failed := false
	for slot, snake := range game.Snakes {
		seat := &s.seats[slot]
		seat.name = snake.Name
		seat.score += snake.Score
		seat.length += snake.Length
		if snake.Winner {
			seat.wins++
		}
		if snake.FailedMoves != nil {
			seat.isServer = true
			seat.failedMoves += *snake.FailedMoves
			seat.otherFailures += snake.OtherFailures
			failed = failed || *snake.FailedMoves+snake.OtherFailures > 0
		}
	}
	if failed {
		if s.failedGames++; s.failedGames == 1 {
			s.firstFailedSeed = game.Seed
		}
	}
	for death, count := range game.Deaths {
		s.deaths[death] += count
	}
}

// ServerError says in how many games a server failed. It is nil if none did.
func (s *Summary) ServerError() error {
	if s.failedGames == 0 {
		return nil
	}
	return fmt.Errorf("a server failed in %d of %d games, first with seed %d", s.failedGames, s.games, s.firstFailedSeed)
}

// Write prints the summary of at least one game, for people.
func (s *Summary) Write(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	setup := s.series.Setup
	fmt.Fprintf(table, "Mode\t%s, %s", cmp.Or(setup.Title, setup.Mode), setup.Size())
	if setup.Level != nil {
		fmt.Fprintf(table, " (%s)", setup.Level.Name)
	}
	for _, twist := range setup.Twists {
		fmt.Fprintf(table, " +%s", twist)
	}
	fmt.Fprintf(table, "\nGames\t%d, from seed %d\n", s.games, setup.Seed)
	fmt.Fprintf(table, "Outcomes\t%s\n", s.listOutcomes())
	if err := s.ServerError(); err != nil {
		fmt.Fprintf(table, "Trouble\t%v\n", err)
	}
	fmt.Fprintf(table, "Mean steps\t%.1f\n\n", s.mean(s.steps))
	fmt.Fprintln(table, "Seat\tBot\tWins\tMean score\tMean length\tCauses of death")
	for slot, seat := range s.seats {
		fmt.Fprintf(table, "%d\t%s\t%d (%.1f%%)\t%.1f\t%.1f\t%s\n",
			slot+1, seat.name, seat.wins, 100*s.mean(seat.wins), s.mean(seat.score), s.mean(seat.length), s.listDeaths(slot))
	}
	s.writeServers(table)
	return table.Flush()
}

// writeServers adds a table of the seats that servers steer, if there are any.
func (s *Summary) writeServers(table io.Writer) {
	heading := "\nSeat\tServer\tFailed moves\tOther failures\n"
	for slot, seat := range s.seats {
		if seat.isServer {
			fmt.Fprintf(table, "%s%d\t%s\t%d\t%d\n", heading, slot+1, seat.name, seat.failedMoves, seat.otherFailures)
			heading = ""
		}
	}
}

func (s *Summary) mean(total int) float64 { return float64(total) / float64(s.games) }

func (s *Summary) listOutcomes() string {
	var parts []string
	for _, kind := range []struct {
		outcome components.Outcome
		words   string
	}{
		{components.Won, "won"}, {components.Draw, "drawn"}, {components.Lost, "lost"},
		{components.Unfinished, fmt.Sprintf("unfinished: cut off at step %d by --max-steps", s.series.MaxSteps)},
	} {
		if count := s.outcomes[kind.outcome]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, kind.words))
		}
	}
	return strings.Join(parts, ", ")
}

// listDeaths gives a seat's causes, commonest first.
func (s *Summary) listDeaths(slot int) string {
	deaths := slices.DeleteFunc(slices.Collect(maps.Keys(s.deaths)), func(death Death) bool { return death.Slot != slot })
	slices.SortFunc(deaths, func(a, b Death) int {
		return cmp.Or(cmp.Compare(s.deaths[b], s.deaths[a]), cmp.Compare(a.Cause, b.Cause))
	})
	var parts []string
	for _, death := range deaths {
		parts = append(parts, fmt.Sprintf("%d %s", s.deaths[death], strings.ToLower(string(death.Cause))))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
