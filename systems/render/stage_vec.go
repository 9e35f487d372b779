package render

import (
	"image"
	"math"

	"snake/components"
)

// vec is a point or a direction, in cells or in pixels.
type vec struct{ x, y float32 }

var (
	headings = [4]vec{components.Up: {0, -1}, components.Right: {1, 0}, components.Down: {0, 1}, components.Left: {-1, 0}}
	upright  = vec{1, 0} // the facing at which a sprite is as drawn
)

func centreOf(p components.Position) vec { return vec{float32(p.X) + 0.5, float32(p.Y) + 0.5} }

// facing is the direction so many whole turns clockwise from upright.
func facing(turns float32) vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return vec{float32(cos), float32(sin)}
}

func (a vec) add(b vec) vec                { return vec{a.x + b.x, a.y + b.y} }
func (a vec) sub(b vec) vec                { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(k float32) vec          { return vec{a.x * k, a.y * k} }
func (a vec) along(b vec, k float32) vec   { return vec{a.x + b.x*k, a.y + b.y*k} }
func (a vec) towards(b vec, k float32) vec { return a.along(b.sub(a), k) }
func (a vec) dot(b vec) float32            { return a.x*b.x + a.y*b.y }
func (a vec) rounded() vec                 { return vec{round(a.x), round(a.y)} }
func (a vec) clockwise() vec               { return vec{-a.y, a.x} }
func (a vec) length() float32              { return float32(math.Sqrt(float64(a.dot(a)))) }
func (a vec) unit() vec                    { return a.times(1 / max(a.length(), 1e-6)) }
func (a vec) turned(by vec) vec            { return by.times(a.x).along(by.clockwise(), a.y) }
func (a vec) point() image.Point           { return image.Pt(int(round(a.x)), int(round(a.y))) }
