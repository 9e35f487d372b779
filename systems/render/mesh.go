package render

import (
	"image"

	"snake/internal/sprite"
	"snake/internal/theme"
)

// minMeshCell gives each dot three pixels, one of them for the gap.
const minMeshCell = 3 * sprite.DotsPerCell

// drawMesh lays the gaps of a dot-matrix screen over the board.
func drawMesh(s *stage) {
	if s.theme.Style != theme.Matrix || s.cell < minMeshCell {
		return
	}
	b, cell, gap := s.boardInSight(), int(s.cell), faded(s.theme.Board.Floor, 0.2)
	for dot := 1; dot <= sprite.DotsPerCell; dot++ {
		offset := sprite.DotEdge(dot, cell) - 1
		for x := b.Min.X + offset; x < b.Max.X; x += cell {
			s.fill(image.Rect(x, b.Min.Y, x+1, b.Max.Y), gap)
		}
		for y := b.Min.Y + offset; y < b.Max.Y; y += cell {
			s.fill(image.Rect(b.Min.X, y, b.Max.X, y+1), gap)
		}
	}
}
