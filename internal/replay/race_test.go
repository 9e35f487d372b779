package replay

import (
	"path/filepath"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/revisions"
	"snake/systems/systemstest"
)

func raspberries(r *Replay) (cells []components.Position) {
	tracks := r.tracks.snapshot()
	for answers := tracks.answers(systems.RaspberryTopic); len(*answers) > 0; {
		cell, _ := answers.takeAnswer(r.Setup.Size().Cells())
		cells = append(cells, r.Setup.Size().Position(cell))
	}
	return cells
}

func TestARaceDealsTheRivalsRaspberries(t *testing.T) {
	setup := match.Default(modes.Arcade)
	setup.Seed = 5
	best := record(setup, 250).Replay()
	best.Setup.Seed++ // the dice would now deal others

	race := playOn(must(best.Race(setup.Seats)), 100)
	resumed := seek(t, must(race.Replay().Play()), 100).TakeOver()
	resumed.Follow(best)
	got, want := raspberries(playOn(resumed, 400).Replay()), raspberries(best)

	if len(want) < 8 || len(got) <= len(want) {
		t.Fatalf("%d raspberries against the rival's %d", len(got), len(want))
	}
	if !slices.EqualFunc(got[:len(want)], want, func(a, b components.Position) bool { return race.Match.World.Board.Distance(a, b) <= 1 }) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := resumed.Replay().Check(nil); err != nil {
		t.Errorf("the race's own replay: %v", err)
	}
}

func TestARaspberryDueUnderTheSnakeLandsBesideIt(t *testing.T) {
	w := must(Record(match.Default(modes.Single))).Match.World
	neck, empty := w.Snakes[0].Body.Segment(0).Position(), components.Position{X: 20, Y: 20}
	if got := w.Board.Position(nearestFree(w.Board, neck)); !w.Board.Free(got) || w.Board.Distance(got, neck) != 1 {
		t.Errorf("due on %v, landed on %v", neck, got)
	}
	if got := w.Board.Position(nearestFree(w.Board, empty)); got != empty {
		t.Errorf("due on %v, landed on %v", empty, got)
	}
}

func TestARaceAgainstAnOldReplayHasTheNewestRulesAndTheSameOpening(t *testing.T) {
	old := must(ReadFile(filepath.Join(recordedGames, "mode-arcade"+Extension)))
	old.Setup.Seed++ // the dice would now open otherwise
	race := must(old.Race(old.Setup.Seats))
	if got, want := systemstest.Draw(race.Match.World), systemstest.Draw(must(old.Play()).Match.World); got != want {
		t.Errorf("the race opens with\n%s\nand its rival with\n%s", got, want)
	}
	r := playOn(race, 100).Replay()
	if _, err := r.Check(nil); err != nil || r.Setup.Revision != revisions.Newest || r.Setup.Key() != old.Setup.Key() {
		t.Errorf("the race has revision %d and the key %q: %v", r.Setup.Revision, r.Setup.Key(), err)
	}
}
