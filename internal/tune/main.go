// Command tune improves the weights of the bot champion by self-play.
//
// In each round champions play each other at a short budget. Then a logistic regression fits the weights
// of one kind of game to how the positions turned out. Run it from the project's root; it rewrites weights.go.
//
//	go run ./internal/tune -kind duel -rounds 3 -games 1000
package main

import (
	"flag"
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"

	"snake/internal/champion"
)

var kindNames = [champion.Kinds]string{champion.Duel: "Duel", champion.Melee: "Melee", champion.Trail: "Trail", champion.Cycles: "Cycles"}

func main() {
	kindName := flag.String("kind", "duel", "the weights to tune: duel, melee, trail or cycles")
	rounds := flag.Int("rounds", 3, "how often to play and fit")
	games := flag.Int("games", 500, "games in a round")
	work := flag.Int("work", 500, "work for a move")
	seed := flag.Uint64("seed", 1, "of the first game")
	out := flag.String("out", "internal/champion/weights.go", "the file to write")
	flag.Parse()
	kind := champion.Kind(slices.IndexFunc(kindNames[:], func(name string) bool { return strings.EqualFold(name, *kindName) }))
	if kind < 0 {
		log.Fatalf("unknown kind %q: choose from duel, melee, trail, cycles", *kindName)
	}

	play := selfPlay{searcher: champion.NewSearcher(), kind: kind, work: *work}
	for round := range *rounds {
		var samples []sample
		for range *games {
			more, err := play.game(*seed)
			if err != nil {
				log.Fatal(err)
			}
			samples = append(samples, more...)
			*seed++
		}
		weights := &play.searcher.Weights[kind]
		before := loss(samples, flatten(weights))
		*weights = fit(samples, weights)
		log.Printf("round %d: %d positions, loss %.4f to %.4f", round+1, len(samples), before, loss(samples, flatten(weights)))
		if err := write(*out, &play.searcher.Weights); err != nil {
			log.Fatal(err)
		}
	}
}

func write(path string, all *[champion.Kinds]champion.Weights) error {
	text := []byte("// The command internal/tune rewrites this file.\n\npackage champion\n\nvar tuned = [Kinds]Weights{\n")
	for kind, weights := range all {
		text = fmt.Appendf(text, "%s: {\n", kindNames[kind])
		for feature, stages := range weights {
			if stages != [champion.Stages]int32{} {
				text = fmt.Appendf(text, "%s: {%d, %d, %d},\n", champion.FeatureNames[feature], stages[0], stages[1], stages[2])
			}
		}
		text = append(text, "},\n"...)
	}
	text, err := format.Source(append(text, "}\n"...))
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}
