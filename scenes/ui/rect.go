package ui

// Point is a place on the screen, in units.
type Point struct{ X, Y float64 }

// Rect is an area of the screen, in units.
type Rect struct{ X, Y, W, H float64 }

// CutTop removes a strip from the top of r, and returns it.
func (r *Rect) CutTop(height float64) Rect {
	height = min(height, r.H)
	r.Y, r.H = r.Y+height, r.H-height
	return Rect{r.X, r.Y - height, r.W, height}
}

// CutBottom removes a strip from the bottom of r, and returns it.
func (r *Rect) CutBottom(height float64) Rect {
	height = min(height, r.H)
	r.H -= height
	return Rect{r.X, r.Y + r.H, r.W, height}
}

// CutLeft removes a strip from the left of r, and returns it.
func (r *Rect) CutLeft(width float64) Rect {
	width = min(width, r.W)
	r.X, r.W = r.X+width, r.W-width
	return Rect{r.X - width, r.Y, width, r.H}
}

// CutRight removes a strip from the right of r, and returns it.
func (r *Rect) CutRight(width float64) Rect {
	width = min(width, r.W)
	r.W -= width
	return Rect{r.X + r.W, r.Y, width, r.H}
}

// Inset is r with a margin taken from every side. A negative margin grows it.
func (r Rect) Inset(margin float64) Rect { return r.Pad(margin, margin) }

// Pad is r with one margin taken from left and right, another from top and bottom.
func (r Rect) Pad(x, y float64) Rect { return r.Centered(max(r.W-2*x, 0), max(r.H-2*y, 0)) }

// Centered is an area of the given size in the middle of r.
func (r Rect) Centered(width, height float64) Rect {
	return Rect{r.X + (r.W-width)/2, r.Y + (r.H-height)/2, width, height}
}

// Fit is the largest area in the middle of r that has the proportions of width by height.
func (r Rect) Fit(width, height float64) Rect {
	scale := min(r.W/width, r.H/height)
	return r.Centered(width*scale, height*scale)
}

// Column is the i-th of count equal columns of r, with gaps between them.
func (r Rect) Column(i, count int, gap float64) Rect {
	pitch := (r.W + gap) / float64(count)
	return Rect{r.X + float64(i)*pitch, r.Y, pitch - gap, r.H}
}

// Row is the i-th of count equal rows of r, with gaps between them.
func (r Rect) Row(i, count int, gap float64) Rect {
	pitch := (r.H + gap) / float64(count)
	return Rect{r.X, r.Y + float64(i)*pitch, r.W, pitch - gap}
}

// Contains reports whether the point is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlaps reports whether r and other have any area in common.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.X+other.W && other.X < r.X+r.W && r.Y < other.Y+other.H && other.Y < r.Y+r.H
}
