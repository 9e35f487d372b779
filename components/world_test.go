package components_test

import (
	"slices"
	"testing"
	"time"

	"snake/components"
)

func at(x, y int) components.Position { return components.Position{X: x, Y: y} }

// lay gives a new player a snake on the cells, head first.
func lay(w *components.World, cells ...components.Position) *components.Snake {
	var poses []components.Pose
	for _, cell := range cells {
		poses = append(poses, components.Pose{At: cell, Heading: components.Right})
	}
	return w.SpawnSnake(w.SpawnPlayer(components.Control{}, components.Color(len(w.Players))), poses, 0)
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestBeatCountsTheNearestStepsAndAtLeastOne(t *testing.T) {
	beat := newWorld(4, 4).Beat
	for d, want := range map[time.Duration]int{0: 1, 2400 * time.Millisecond: 2, 2600 * time.Millisecond: 3} {
		equal(t, d.String(), beat.Steps(d), want)
	}
}

func TestHappenedGivesOneKindInOrder(t *testing.T) {
	w := newWorld(4, 4)
	for i, kind := range []components.EventKind{components.Ate, components.Died, components.Ate} {
		w.Emit(components.Event{Kind: kind, Value: i})
	}
	meals := slices.Collect(w.Happened(components.Ate))
	equal(t, "meals", len(meals), 2)
	equal(t, "the second", meals[1].Value, 2)
}

func TestGaugesKeepTheirPlaces(t *testing.T) {
	var gauges components.Gauges
	for i, label := range []string{"Time", "Lives", "Time"} {
		gauges.Set(components.Gauge{Label: label, Value: i})
	}
	equal(t, "gauges", len(gauges), 2)
	equal(t, "the first", gauges[0], components.Gauge{Label: "Time", Value: 2})
}

func TestASingletonBelongsToItsWorld(t *testing.T) {
	count, w := components.NewType[int](), newWorld(4, 4)
	*components.Singleton(w, count) += 2
	equal(t, "here", *components.Singleton(w, count), 2)
	equal(t, "in another", *components.Singleton(newWorld(4, 4), count), 0)
}

func TestNaturesAddUp(t *testing.T) {
	w := newWorld(4, 4)
	player := lay(w, at(1, 0), at(0, 0)).Player
	equal(t, "at first", w.NatureOf(player), 0)
	w.DeclareNature(components.WinsByLength)
	w.DeclareNature(components.KeepsGrowing)
	equal(t, "declared", w.NatureOf(player), components.WinsByLength|components.KeepsGrowing)
	equal(t, "not declared", w.NatureOf(player).Has(components.ReversesOnMeals), false)
}

func TestAPlayerHasOneLifeAndIsOutOnlyWithNone(t *testing.T) {
	life := newWorld(4, 4).SpawnPlayer(components.Control{}, 0).Life
	equal(t, "lives", life.Left, 1)
	for left, out := range map[int]bool{1: false, components.Endless: false, 0: true} {
		life.Left = left
		equal(t, "out", life.Out(), out)
	}
}
