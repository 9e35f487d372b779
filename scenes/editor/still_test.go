package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/editor"
	"snake/internal/store"
	"snake/systems/tiles"
)

func describe(w *components.World) (things []string) {
	for i := range w.Board.Cells() {
		for thing := range w.Board.Things(w.Board.Position(i)) {
			things = append(things, fmt.Sprint(thing.Position(), *thing.Direction, *thing.Color, thing.Traits(), *thing.Look))
		}
	}
	slices.Sort(things)
	return append(things, fmt.Sprint(w.Board.EdgesJoined(), len(w.Items)))
}

func TestAMendedWorldIsTheOneThatWouldBeBuiltAfresh(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	tools := []editor.Tool{editor.Pencil, editor.Pencil, editor.Line, editor.Eraser, editor.Eraser, editor.Eraser, editor.Start, editor.Warp, editor.Thing, editor.Thing}
	mended := 0
	for range 20 {
		var s still
		doc := editor.New(store.Open(t.TempDir()), editor.Blank())
		doc.Resize(components.Size{Width: 10, Height: 9})
		cell := func() components.Position { return doc.Level().Position(dice.IntN(doc.Level().Cells())) }
		for range 40 {
			doc.Begin(editor.Brush{Tool: tools[dice.IntN(len(tools))], Kind: tiles.All()[dice.IntN(len(tiles.All()))]}, cell())
			doc.Drag(cell())
			if doc.End(); dice.IntN(4) == 0 {
				doc.Undo()
				doc.Undo()
			}
			before := s.world
			if s.follow(doc.Level()); s.world == before {
				mended++
			}
			if got, want := describe(s.world), describe(stillWorld(doc.Level())); !slices.Equal(got, want) {
				t.Fatalf("on\n%s\nit has %v\nwant %v", doc.Level().Text(), got, want)
			}
		}
	}
	if mended < 100 {
		t.Errorf("only %d of 800 were mended", mended)
	}
}
