// Command measure sets the medals' scores. Each ladder runs from the median score of a snake that nobody steers
// to that of the bot normal. It measures only the setups that the file lacks, so the medals that players hold stay.
//
//	go generate ./internal/medals
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/mix"
)

const (
	games      = 31
	crowd      = 10 // seats, from which a game takes long
	crowdGames = 7
	playTime   = 5 * time.Minute // of a round that does not end sooner
	// A round is also cut short once it is faster than a person can steer.
	fastest = time.Second / 16
)

// shares are the percentages of that span at which bronze, silver and gold stand.
var shares = medals.Ladder{15, 50, 100}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: measure FILE")
	}
	lines := map[string]string{}
	for _, setup := range setups() {
		key := medals.LadderKey(setup)
		if lines[key] != "" {
			continue
		}
		ladder, known := medals.Ladders()[key]
		if !known {
			ladder = ladderFor(median(setup, ""), median(setup, bot.Normal.ID))
			fmt.Println(key, ladder)
		}
		lines[key] = fmt.Sprintf("%q = [%d, %d, %d]\n", key, ladder[0], ladder[1], ladder[2])
	}
	text := "# The points for bronze, silver and gold. Written by: go generate ./internal/medals\n" + strings.Join(slices.Sorted(maps.Values(lines)), "")
	if err := os.WriteFile(os.Args[1], []byte(text), 0o644); err != nil {
		log.Fatal(err)
	}
}

// setups are those of all challenges, and of a year of days.
func setups() (all []match.Setup) {
	for _, challenge := range medals.Challenges() {
		all = append(all, challenge.Setups...)
	}
	for day := range 365 {
		all = append(all, mix.Daily(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC)))
	}
	return all
}

// median is the score of a bot in the person's seat, or of none. The seat stays a person's, so that the rules are as they are for one.
func median(setup match.Setup, steering string) int {
	scores := make([]int, games)
	if len(setup.Seats) >= crowd {
		scores = scores[:crowdGames]
	}
	bots := setup.BotsBySlot()
	bots[0] = steering
	for seed := range scores {
		var err error
		if scores[seed], err = play(setup.WithSeed(uint64(seed)), bots); err != nil {
			log.Fatalf("%s: %v", setup.Key(), err)
		}
	}
	slices.Sort(scores)
	return scores[len(scores)/2]
}

func play(setup match.Setup, bots []string) (points int, err error) {
	m, err := match.New(setup, nil)
	if err != nil {
		return 0, err
	}
	group, err := bot.NewGroup(bots, setup.Seed)
	if err != nil {
		return 0, err
	}
	var commands []components.Command
	w := m.World
	for !m.Over() && !w.Players[0].Life.Out() && w.Round.Elapsed < playTime && w.Beat.Interval >= fastest {
		commands = group.Commands(w, commands[:0])
		m.Step(commands)
	}
	return w.Players[0].Score.Points, nil
}

// ladderFor rounds each score to a number that is easy to keep in mind. One point is never a medal.
func ladderFor(unsteered, steered int) (ladder medals.Ladder) {
	below := max(unsteered, 1)
	for i, share := range shares {
		points, step := unsteered+(steered-unsteered)*share/100, 1
		switch {
		case points >= 500:
			step = 50
		case points >= 100:
			step = 10
		case points >= 15:
			step = 5
		}
		ladder[i] = max((points+step/2)/step*step, below+1)
		below = ladder[i]
	}
	return ladder
}
