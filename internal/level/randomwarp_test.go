package level

import (
	"bytes"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/twists"
)

const withRandomWarps = `
	################
	#>.....#......<#
	#......@.......#
	#..@...#...@...#
	#......#.......#
	#..A@..@...A...#
	#......#.......#
	################`

func TestBotsTakeRandomWarpsUnderEveryTwist(t *testing.T) {
	warps, file := 0, parsed(t, "a.level", withRandomWarps)
	for _, twist := range twists.All() {
		file.Twists = []twists.Twist{twist}
		playEach(t, &file.Level, 3, 200, func(w *components.World) {
			for event := range w.Happened(components.Warped) {
				if warps++; event.At == systems.NoExit {
					t.Fatalf("%s, step %d: a warp had no exit", twist.ID, w.Round.Step)
				}
			}
		})
	}
	if warps < 100 {
		t.Errorf("only %d warps were taken", warps)
	}
}

func TestAReplayHoldsTheExitsOfRandomWarps(t *testing.T) {
	recorder, err := replay.Record(parsed(t, "a.level", ">@......\n"+strings.Repeat("........\n", 7)).Apply(match.Default(modes.Single)))
	if err != nil {
		t.Fatal(err)
	}
	for range 3 {
		recorder.Step(nil)
	}
	stored, err := replay.Read(bytes.NewReader(recorder.Replay().Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	stored.Setup.Seed++ // the dice would now pick another exit
	player, err := stored.Play()
	for err == nil && !player.Done() {
		err = player.Step()
	}
	if err != nil || player.Match.Hash() != recorder.Match.Hash() {
		t.Errorf("it plays differently (%v)", err)
	}
}

func TestALevelWithoutARandomWarpKeepsItsScores(t *testing.T) {
	// Scores are stored under this key.
	if key := parsed(t, "a.level", sample).Apply(match.Default(modes.Single)).Key(); !strings.Contains(key, "#d877ca ") {
		t.Errorf("the key is %s", key)
	}
}
