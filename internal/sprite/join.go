package sprite

import "image"

// Neighbours is a set of the cells in Around, one bit each.
type Neighbours uint8

// Around lists a cell's neighbours clockwise from the one above.
var Around = [8]image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

func (n Neighbours) has(i int) bool { return n&(1<<(i%len(Around))) != 0 }

// Joined drops a diagonal neighbour unless both neighbours beside it are there, as only then does it change the picture.
func (n Neighbours) Joined() Neighbours {
	for corner := 1; corner < len(Around); corner += 2 {
		if !n.has(corner-1) || !n.has(corner+1) {
			n &^= 1 << corner
		}
	}
	return n
}

// Mirrored repeats in every corner the three neighbours at one, which is an odd place in Around. There are
// only five such sets. Each gives the same picture as n in that corner's quarter of the cell.
func (n Neighbours) Mirrored(corner int) (all Neighbours) {
	for _, side := range [...]int{corner - 1, corner + 1} {
		if n.has(side) {
			all |= 0b0001_0001 << (side % 4)
		}
	}
	if n.has(corner) {
		all |= 0b1010_1010
	}
	return all
}

// stretch is a box, and a copy of it extended into each neighbour.
func (n Neighbours) stretch(x0, y0, x1, y1 float64) []shape {
	shapes := []shape{box(x0, y0, x1, y1)}
	for i, side := range Around {
		if n.has(i) {
			dx, dy := float64(side.X*units), float64(side.Y*units)
			shapes = append(shapes, box(x0+min(dx, 0), y0+min(dy, 0), x1+max(dx, 0), y1+max(dy, 0)))
		}
	}
	return shapes
}
