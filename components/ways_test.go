package components_test

import (
	"testing"
	"time"

	"snake/components"
)

func TestACellAllowsTheWaysThatAllItsThingsDo(t *testing.T) {
	w, at := components.NewWorld(components.Size{Width: 4, Height: 4}, time.Second, 1), components.Position{X: 1, Y: 1}
	up, down := components.Up.Only(), components.Down.Only()
	first, second := w.SpawnItem(at, "", 0), w.SpawnItem(at, "", 0)
	w.SetWays(first, components.Ways{In: up | down, Out: components.AllHeadings})
	w.SetWays(second, components.Ways{In: components.AllHeadings &^ up, Out: up})
	if got, want := w.WaysAt(at), (components.Ways{In: down, Out: up}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if w.Bars(first, components.Up) || !w.Barred(at, components.Up) || w.Barred(at, components.Down) {
		t.Error("only the second thing bars the way up, and neither the way down")
	}
	if w.ClearWays(second); w.Barred(at, components.Up) || second.Is(components.IsDirected) {
		t.Error("cleared ways still hold")
	}
}
