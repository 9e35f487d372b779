package sprite

import (
	"math"
	"slices"
)

// shape is a figure in a cell of 100 by 100 units.
type shape struct {
	x0, y0, x1, y1 float64                    // its bounds
	distance       func(x, y float64) float64 // from its edge; negative inside
	excess         float64                    // the share by which distance may be too large, away from the edge
}

// atLeast is faster than max, which checks for NaN.
func atLeast(v, least float64) float64 {
	if v < least {
		return least
	}
	return v
}

func atMost(v, most float64) float64 { return -atLeast(-v, -most) }

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func circle(cx, cy, r float64) shape {
	return shape{cx - r, cy - r, cx + r, cy + r, func(x, y float64) float64 { return length(x-cx, y-cy) - r }, 0}
}

func oval(cx, cy, rx, ry, degrees float64) shape {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	w, h := length(rx*cos, ry*sin), length(rx*sin, ry*cos)
	return shape{cx - w, cy - h, cx + w, cy + h, func(x, y float64) float64 {
		u, v := ((x-cx)*cos+(y-cy)*sin)/rx, ((y-cy)*cos-(x-cx)*sin)/ry
		k := length(u, v)
		if k == 0 {
			return -min(rx, ry)
		}
		return k * (k - 1) / length(u/rx, v/ry) // exact on the edge, and close near it
	}, max(rx/ry, ry/rx) - 1}
}

func box(x0, y0, x1, y1 float64) shape {
	return shape{x0, y0, x1, y1, func(x, y float64) float64 {
		dx, dy := atLeast(x0-x, x-x1), atLeast(y0-y, y-y1)
		if dx > 0 && dy > 0 {
			return length(dx, dy)
		}
		return atLeast(dx, dy)
	}, 0}
}

// arc runs clockwise between two angles; 0 degrees is to the right.
func arc(cx, cy, r, from, to float64) shape {
	sin, cos := math.Sincos((from + to) * math.Pi / 360)
	endV, endU := math.Sincos((to - from) * math.Pi / 360)
	return shape{cx - r, cy - r, cx + r, cy + r, func(x, y float64) float64 {
		u, v := (x-cx)*cos+(y-cy)*sin, math.Abs((y-cy)*cos-(x-cx)*sin)
		if reach := length(u, v); u >= endU*reach {
			return math.Abs(reach - r)
		}
		return length(u-endU*r, v-endV*r)
	}, 0}
}

// line joins points given as x, y, x, y...
func line(points []float64) shape {
	s := shape{x0: points[0], y0: points[1], x1: points[0], y1: points[1]}
	for i := 2; i < len(points); i += 2 {
		s.x0, s.y0, s.x1, s.y1 = min(s.x0, points[i]), min(s.y0, points[i+1]), max(s.x1, points[i]), max(s.y1, points[i+1])
	}
	s.distance = func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 2; i < len(points); i += 2 {
			px, py := x-points[i-2], y-points[i-1]
			dx, dy := points[i]-points[i-2], points[i+1]-points[i-1]
			t := atMost(atLeast((px*dx+py*dy)/atLeast(dx*dx+dy*dy, 1e-9), 0), 1)
			px, py = px-t*dx, py-t*dy
			nearest = atMost(nearest, px*px+py*py)
		}
		return math.Sqrt(nearest)
	}
	return s
}

func polygon(corners []float64) shape {
	points := slices.Concat(corners, corners[:2])
	s := line(points)
	toEdge := s.distance
	s.distance = func(x, y float64) float64 {
		distance := toEdge(x, y)
		for i := 2; i < len(points); i += 2 {
			ax, ay, bx, by := points[i-2], points[i-1], points[i], points[i+1]
			if (ay > y) != (by > y) && x < ax+(y-ay)*(bx-ax)/(by-ay) {
				distance = -distance
			}
		}
		return distance
	}
	return s
}

// union joins shapes. To save time, it stops at the first whose distance is below enough.
func union(shapes []shape, enough float64) shape {
	s := shapes[0]
	for _, next := range shapes[1:] {
		s.x0, s.y0, s.x1, s.y1 = min(s.x0, next.x0), min(s.y0, next.y0), max(s.x1, next.x1), max(s.y1, next.y1)
		s.excess = max(s.excess, next.excess)
	}
	s.distance = func(x, y float64) float64 {
		nearest := math.Inf(1)
		for i := 0; i < len(shapes) && nearest > enough; i++ {
			// No shape is nearer than its bounds are.
			if s := &shapes[i]; s.x0-x < nearest && x-s.x1 < nearest && s.y0-y < nearest && y-s.y1 < nearest {
				nearest = atMost(nearest, s.distance(x, y))
			}
		}
		return nearest
	}
	return s
}
