package level

import (
	"strings"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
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

func TestBotsTakeRandomWarpsAndComeOutAlive(t *testing.T) {
	warps := 0
	playEach(t, &parsed(t, "a.level", withRandomWarps).Level, 3, 1500, func(w *components.World) {
		for event := range w.Happened(components.Warped) {
			if warps++; !w.Board.Contains(event.At) || event.Snake.Crash.Cause == components.HitObstacle {
				t.Fatalf("step %d: a warp led to %v", w.Round.Step, event.At)
			}
		}
	})
	if warps < 10 {
		t.Errorf("only %d warps were taken", warps)
	}
}

func TestALevelWithoutARandomWarpKeepsItsScores(t *testing.T) {
	// Scores are stored under this key.
	if key := parsed(t, "a.level", sample).Apply(match.Default(modes.Single)).Key(); !strings.Contains(key, "#d877ca ") {
		t.Errorf("the key is %s", key)
	}
}
