// Command measure sets the medals' scores. The bot normal plays each challenge, and the ladder follows from its median.
// It measures only the setups that the file lacks, so the medals that players hold stay.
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
)

// shares are the percentages of the median that bronze, silver and gold take.
var shares = medals.Ladder{25, 55, 100}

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
			scores, err := play(setup)
			if err != nil {
				log.Fatalf("%s: %v", key, err)
			}
			ladder = ladderFor(scores[len(scores)/2])
			fmt.Println(key, scores, ladder)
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

// play gives the scores of the bot in the person's seat, lowest first.
func play(setup match.Setup) (scores []int, err error) {
	count := games
	if len(setup.Seats) >= crowd {
		count = crowdGames
	}
	// The seat stays a person's, so that the round ends as it does for one.
	bots := setup.BotsBySlot()
	bots[0] = bot.Normal.ID
	for seed := range uint64(count) {
		m, err := match.New(setup.WithSeed(seed), nil)
		if err != nil {
			return nil, err
		}
		group, err := bot.NewGroup(bots, seed)
		if err != nil {
			return nil, err
		}
		var commands []components.Command
		w := m.World
		for !m.Over() && !w.Players[0].Life.Out() && w.Round.Elapsed < playTime {
			commands = group.Commands(w, commands[:0])
			m.Step(commands)
		}
		scores = append(scores, w.Players[0].Score.Points)
	}
	slices.Sort(scores)
	return scores, nil
}

// ladderFor rounds each score to a number that is easy to keep in mind.
func ladderFor(median int) (ladder medals.Ladder) {
	below := 0
	for i, share := range shares {
		points, step := median*share/100, 1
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
