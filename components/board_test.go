package components_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"snake/components"
	"snake/systems/systemstest"
)

func newWorld(width, height int) *components.World {
	return components.NewWorld(components.Size{Width: width, Height: height}, time.Second, 1)
}

func TestTheIndexEqualsTheEntitiesWhateverIsDone(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	w := newWorld(5, 4)
	marker := components.NewType[int]()
	for range 3000 {
		at := w.Board.Position(dice.IntN(w.Board.Cells()))
		action := dice.IntN(8)
		if len(w.Items) == 0 {
			action = 0
		}
		item := func() *components.Thing { return w.Items[dice.IntN(len(w.Items))] }
		switch action {
		case 0:
			w.SpawnRaspberry(at)
		case 1:
			w.SpawnItem(at, components.SpriteWall, components.IsSolid)
		case 2:
			w.MoveItem(item(), at)
		case 3:
			w.SetWarp(item(), components.WarpTo(at))
		case 4:
			components.Attach(w, item().Entity, marker, 7)
		default:
			gone := item()
			w.RemoveItem(gone)
			w.RemoveItem(gone)
			if w.Sweep(); components.Get(w, gone.Entity, marker) != nil {
				t.Fatal("a removed entity still has a component")
			}
		}
		if err := systemstest.Check(w); err != nil {
			t.Fatal(err)
		}
	}
}

func TestFreeCellsMeetsEachFreeCellOnce(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for range 30 {
		w := newWorld(4+dice.IntN(100), 4+dice.IntN(100))
		for range dice.IntN(w.Board.Cells()) {
			w.SpawnItem(w.Board.Position(dice.IntN(w.Board.Cells())), components.SpriteWall, 0)
		}
		met := map[components.Position]bool{}
		for cell := range w.Board.FreeCells(dice) {
			if met[cell] || !w.Board.Free(cell) {
				t.Fatalf("%v is taken, or came twice", cell)
			}
			met[cell] = true
		}
		if len(met) != w.Board.FreeCount() {
			t.Fatalf("met %d of %d free cells", len(met), w.Board.FreeCount())
		}
	}
}

func BenchmarkPickCell(b *testing.B) {
	for _, side := range []int{32, 512} {
		w := newWorld(side, side)
		b.Run(w.Board.String(), func(b *testing.B) {
			for b.Loop() {
				w.PickCell("benchmark", nil)
			}
		})
	}
}
