package campaign

import (
	"testing"

	"snake/components"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/puzzle"
	"snake/internal/store"
)

// TestEveryPuzzleTakesItsPar also logs how many positions each search finds.
func TestEveryPuzzleTakesItsPar(t *testing.T) {
	if len(Puzzles()) != 5*ChapterLength {
		t.Errorf("there are %d puzzles", len(Puzzles()))
	}
	for _, stage := range Puzzles() {
		solution, err := puzzle.Solve(t.Context(), stage.Setup(1), puzzle.DefaultLimits)
		if err != nil || len(solution.Moves) != stage.ParMoves {
			t.Errorf("%s takes %d moves, and its par is %d: %v", stage.ID, len(solution.Moves), stage.ParMoves, err)
			continue
		}
		t.Logf("%2d %-28s par %2d, %5d positions", stage.Number, stage.ID, stage.ParMoves, solution.Positions)
		if record := stage.Rate(replayed(t, stage, solution.Moves)); record != (Record{Stars: MaxStars, Moves: stage.ParMoves}) {
			t.Errorf("%s: its solution earns %+v", stage.ID, record)
		}
	}
}

// replayed plays moves in a fresh match, with no copying of worlds.
func replayed(t *testing.T, stage Stage, moves []components.Direction) *match.Match {
	round := open(t, stage.Setup(1))
	for _, heading := range moves {
		if round.Step([]components.Command{{Direction: heading}}); puzzle.Unsettled(round.World) {
			round.Step(nil)
		}
	}
	return round
}

func TestEveryPuzzleIsWhole(t *testing.T) {
	for _, stage := range Puzzles() {
		if found, ok := StageOf(stage.Setup(1)); !ok || found.ID != stage.ID || stage.About == "" {
			t.Errorf("%s has no hint, or is found as %q", stage.ID, found.ID)
		}
		for _, finding := range stage.Inspect() {
			if finding.Kind != level.WarpToWall { // such a move is only refused
				t.Errorf("%s at %v: %s", stage.ID, finding.Cells[0], finding.Kind)
			}
		}
	}
}

func TestAPuzzlesStarsFollowItsMoves(t *testing.T) {
	stage := Stage{Level: &level.Level{Header: level.Header{Puzzle: true, ParMoves: 20}}}
	for moves, want := range map[int][2]bool{20: {true, true}, 21: {false, true}, 25: {false, true}, 26: {false, false}} {
		if got := [2]bool{stage.earns(Record{Stars: 3, Moves: moves}), stage.earns(Record{Stars: 2, Moves: moves})}; got != want {
			t.Errorf("%d moves earn three and two stars: %v, want %v", moves, got, want)
		}
	}
}

func TestThreeUnsolvedPuzzlesAreOpen(t *testing.T) {
	home := store.Open(t.TempDir())
	defer home.Flush()
	progress, puzzles := NewProgress(home), Puzzles()
	if !progress.Unlocked(puzzles[2]) || progress.Unlocked(puzzles[3]) {
		t.Error("a new player must have the first three")
	}
	progress.KeepBest(puzzles[2], Record{Stars: 1, Moves: 90})
	progress.KeepBest(puzzles[2], Record{Stars: 2, Moves: 20})
	if !progress.Unlocked(puzzles[3]) || progress.Unlocked(puzzles[4]) || progress.Total() != (Record{Stars: 2, Moves: 20}) {
		t.Errorf("after one is solved, the total is %+v", progress.Total())
	}
}
