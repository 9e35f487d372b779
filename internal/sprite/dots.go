package sprite

import (
	"image"
	"image/draw"
	"math"
	"strings"
)

// DotsPerCell is the side of a cell in dots. A larger or smaller picture is centred on it.
const DotsPerCell = 8

// inkSymbols stand for Inks, in order. A full stop is no dot.
const inkSymbols = "#o+*"

// DotEdge is the pixel at which a dot starts in a cell of the given size. The
// edges are the same from either end, so a turned sprite keeps to them.
func DotEdge(dot, size int) int {
	if dot > DotsPerCell/2 {
		return size - DotEdge(DotsPerCell-dot, size)
	}
	return int(math.Floor(float64(dot*size)/DotsPerCell + 0.5))
}

func (s *Sprite) paintDots(o Options) *image.RGBA {
	rows := strings.Fields(s.Dots)
	left, top := (DotsPerCell-len(rows[0]))/2, (DotsPerCell-len(rows))/2
	area := func(x0, y0, x1, y1 int) image.Rectangle {
		return image.Rect(DotEdge(left+x0, o.Size), DotEdge(top+y0, o.Size), DotEdge(left+x1, o.Size), DotEdge(top+y1, o.Size))
	}
	picture := image.NewRGBA(area(0, 0, len(rows[0]), len(rows)))
	for ink, role := range s.Inks {
		fill := image.NewUniform(o.color(role))
		for y, row := range rows {
			for x := range row {
				if strings.IndexByte(inkSymbols, row[x]) == ink {
					draw.Draw(picture, area(x, y, x+1, y+1), fill, image.Point{}, draw.Src)
				}
			}
		}
	}
	return picture
}
