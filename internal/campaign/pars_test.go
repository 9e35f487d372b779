package campaign

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snake/internal/bot"
	"snake/internal/level"
)

var setPars = flag.Bool("pars", false, "simulate each stage, and write its par into its file")

// TestSetPars makes each par half as long again as the hard bot's median winning time.
func TestSetPars(t *testing.T) {
	if !*setPars {
		t.Skip("run with -pars to rewrite the levels' par times")
	}
	const rounds = 101
	wins := func(stage Stage, player bot.Bot) (times []time.Duration) {
		for seed := range uint64(rounds) {
			if round := play(t, stage, player, 1, 1000+seed); stage.Rate(round).Cleared() {
				times = append(times, round.World.Round.Elapsed)
			}
		}
		slices.Sort(times)
		return times
	}
	for i, stage := range Stages() {
		t.Run(stage.ID, func(t *testing.T) {
			times := wins(stage, bot.Hard)
			if len(times) < rounds/4 {
				t.Fatalf("only %d wins in %d rounds", len(times), rounds)
			}
			timed := *stage.Level
			timed.Par = (times[len(times)/2] * 3 / 2).Round(time.Second)
			t.Logf("%2d par %-5v wins in %d: easy %3d, normal %3d, hard %3d", stage.Number, timed.Par,
				rounds, len(wins(stage, bot.Easy)), len(wins(stage, bot.Normal)), len(times))
			if err := os.WriteFile(filepath.Join("../../assets", level.BuiltIn()[i].Path), []byte(timed.Text()), 0o644); err != nil {
				t.Fatal(err)
			}
		})
	}
}
