package systems_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"snake/components"
	"snake/systems"
)

// mazeOf is a board of walls and warps that lead anywhere, with a snake that may stand on a warp.
func mazeOf(dice *rand.Rand) (w *components.World, head components.Position) {
	w = components.NewWorld(components.Size{Width: 3 + dice.IntN(9), Height: 3 + dice.IntN(9)}, time.Second, 0)
	anywhere := func() components.Position { return w.Board.Position(dice.IntN(w.Board.Cells())) }
	if head = anywhere(); dice.IntN(2) == 0 {
		w.Board.JoinEdges()
	}
	for i := range w.Board.Cells() {
		switch at, roll := w.Board.Position(i), dice.IntN(10); {
		case roll < 4 && at != head:
			w.SpawnItem(at, components.SpriteWall, components.IsSolid)
		case roll == 4:
			warp := components.WarpTo(anywhere())
			warp.Beyond = dice.IntN(2) == 0
			w.SetWarp(w.SpawnItem(at, components.SpriteWarp, 0), warp)
		}
	}
	w.SpawnSnake(w.SpawnPlayer(components.Control{}, 0), []components.Pose{{At: head, Heading: components.Right}}, 2)
	w.Round.Step = 1
	return w, head
}

func TestReachIsWhereMovesLead(t *testing.T) {
	for seed := range uint64(2000) {
		w, head := mazeOf(rand.New(rand.NewPCG(seed, 0)))
		reached := map[components.Position]bool{head: true}
		for queue := []components.Position{head}; len(queue) > 0; queue = queue[1:] {
			for _, heading := range components.Directions {
				if to := w.Board.Next(queue[0], heading); !reached[to] && !w.Board.Traits(to).Has(components.IsSolid) {
					reached[to], queue = true, append(queue, to)
				}
			}
		}
		systems.SealUnreachable(w)
		for i := range w.Board.Cells() {
			if at := w.Board.Position(i); w.Board.Sealed(at) == reached[at] {
				t.Fatalf("seed %d: at %v, reached and sealed are both %v", seed, at, reached[at])
			}
		}
	}
}

// BenchmarkSurvey is a change of the walls on the largest level, which has 64 rooms joined by warps.
func BenchmarkSurvey(b *testing.B) {
	const side, room = 512, 64
	w := components.NewWorld(components.Size{Width: side, Height: side}, time.Second, 0)
	for i := range w.Board.Cells() {
		switch at := w.Board.Position(i); {
		case at.X%room == 0 || at.Y%room == 0:
			w.SpawnItem(at, components.SpriteWall, components.IsSolid)
		case at.X%room == 9 && at.Y%room == 9:
			next := at.Y/room*8 + at.X/room + 1
			w.SetWarp(w.SpawnItem(at, components.SpriteWarp, 0), components.WarpTo(components.Position{X: next%8*room + 1, Y: next/8%8*room + 1}))
		}
	}
	w.SpawnSnake(w.SpawnPlayer(components.Control{}, 0), []components.Pose{{At: components.Position{X: 1, Y: 1}, Heading: components.Right}}, 2)
	w.Round.Step = 1
	for b.Loop() {
		systems.SealUnreachable(w)
		systems.Stranding.Run(w)
	}
}
