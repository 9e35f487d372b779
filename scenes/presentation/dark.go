package presentation

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/systems/render"
	"snake/systems/twists"
)

func init() {
	render.Add(render.System{Layer: render.Cover, Draw: drawDarkness})
}

const (
	wreckGlow = 3
	// farthestItemLight is how many cells out of view an item may be, and still light some of it.
	farthestItemLight = 10
	// darkMaskGrain is about how many pixels of the screen one of the mask covers. Its edges are soft, so it can be coarse.
	darkMaskGrain = 4
	// darkAfterRound is the opacity once the round is over, at which the whole board can be seen.
	darkAfterRound = 0.45
)

// darkMask is a picture of the darkness in view, with a hole for each light. It has a
// margin of one cell, so that smoothing does not read past its edge.
type darkMask struct {
	image *ebiten.Image
	cells image.Rectangle // that it covers
	scale int             // pixels to a cell
	quads quads
}

// drawDarkness hides the board, except round the things that glow.
func drawDarkness(c *render.Canvas) {
	w := c.World
	if !components.Has(w, w.Singletons, twists.DarkTag) {
		return
	}
	c.Conceal()
	mask := render.State[darkMask](c)
	mask.clear(c)
	for thing := range c.Near(farthestItemLight) {
		if thing.Snake == nil {
			mask.lightThing(c, thing)
		}
	}
	for food := range c.Eaten() {
		mask.lightThing(c, food)
	}
	for player := range components.AllPlayers.In(w) {
		for _, wreck := range player.Life.Wrecks {
			if len(wreck.Cells) > 0 && c.ShowsWrecks(player) {
				mask.light(w.Board, render.Centre(wreck.Cells[0].At), wreckGlow)
			}
		}
	}
	for snake := range components.AllSnakes.In(w) {
		mask.lightThing(c, snake.Head)
	}
	mask.draw(c)
}

func (m *darkMask) clear(c *render.Canvas) {
	_, geometry := c.Image()
	if m.cells, m.scale = c.InView(), 1; !c.Dotted() {
		m.scale = min(max(int(geometry.Cell/darkMaskGrain), 1), 8)
	}
	// The image only grows, since the cells in view change from frame to frame.
	needed := image.Rectangle{Max: m.cells.Inset(-1).Size().Mul(m.scale)}
	if m.image == nil || !needed.In(m.image.Bounds()) {
		if m.image != nil {
			needed = needed.Union(m.image.Bounds())
			m.image.Deallocate()
		}
		m.image = ebiten.NewImage(needed.Dx(), needed.Dy())
	}
	m.image.Fill(c.RGBA(render.Darkness))
}

func (m *darkMask) lightThing(c *render.Canvas, thing *components.Thing) {
	if thing.Look.Glow > 0 {
		for _, at := range c.Places(thing) {
			m.light(c.World.Board, at, thing.Look.Glow)
		}
	}
}

// light adds a hole, and copies of it beyond joined edges.
func (m *darkMask) light(board *components.Board, at render.Point, glow int) {
	copies := 0
	if board.EdgesJoined() {
		copies = 1
	}
	radius, scale := float64(glow+1), float64(m.scale)
	for y := -copies; y <= copies; y++ {
		for x := -copies; x <= copies; x++ {
			corner := at.Add(float64(x*board.Width+1-m.cells.Min.X)-radius, float64(y*board.Height+1-m.cells.Min.Y)-radius)
			if corner.X > -2*radius && corner.Y > -2*radius && corner.X < float64(m.cells.Dx()+2) && corner.Y < float64(m.cells.Dy()+2) {
				m.quads.add(corner.X*scale, corner.Y*scale, 2*radius*scale, 2*radius*scale, darkHoleBounds, 1)
			}
		}
	}
}

// draw cuts the holes, and lays the mask over the board.
func (m *darkMask) draw(c *render.Canvas) {
	m.quads.draw(m.image, darkHole(), ebiten.FilterLinear, ebiten.BlendDestinationOut)

	alpha, filter := 1.0, ebiten.FilterLinear
	if c.World.Round.Over() {
		alpha -= (1 - darkAfterRound) * c.Progress
	}
	if c.Dotted() {
		filter = ebiten.FilterNearest
	}
	dst, geometry := c.Image()
	first, last := m.cells.Min, m.cells.Max.Sub(image.Pt(1, 1))
	board := geometry.Rect(components.Position(first)).Union(geometry.Rect(components.Position(last)))
	covering := image.Rectangle{Max: m.cells.Size().Mul(m.scale)}.Add(image.Pt(m.scale, m.scale))
	m.quads.add(float64(board.Min.X), float64(board.Min.Y), float64(board.Dx()), float64(board.Dy()), covering, alpha)
	m.quads.draw(dst, m.image, filter, ebiten.Blend{})
}

var darkHoleBounds = image.Rect(1, 1, 65, 65)

// darkHole is a white disc with a soft rim, and a clear pixel round it for smoothing to read.
var darkHole = sync.OnceValue(func() *ebiten.Image {
	picture := image.NewRGBA(darkHoleBounds.Inset(-1))
	radius := float64(darkHoleBounds.Dx()) / 2
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			inside := radius - math.Hypot(float64(x)-0.5-radius, float64(y)-0.5-radius)
			t := min(max(inside/(0.4*radius), 0), 1)
			picture.Set(x, y, color.Alpha{A: uint8(255*t*t*(3-2*t) + 0.5)})
		}
	}
	return ebiten.NewImageFromImage(picture)
})

// quads gathers rectangles of one image, to draw them in one call.
type quads struct {
	vertices []ebiten.Vertex
	indices  []uint32
}

func (q *quads) add(x, y, width, height float64, src image.Rectangle, alpha float64) {
	i, a := uint32(len(q.vertices)), float32(alpha)
	q.indices = append(q.indices, i, i+1, i+2, i+1, i+3, i+2)
	for corner := range 4 {
		right, down := corner%2, corner/2
		q.vertices = append(q.vertices, ebiten.Vertex{
			DstX: float32(x + float64(right)*width), DstY: float32(y + float64(down)*height),
			SrcX: float32(src.Min.X + right*src.Dx()), SrcY: float32(src.Min.Y + down*src.Dy()),
			ColorR: a, ColorG: a, ColorB: a, ColorA: a,
		})
	}
}

func (q *quads) draw(dst, src *ebiten.Image, filter ebiten.Filter, blend ebiten.Blend) {
	dst.DrawTriangles32(q.vertices, q.indices, src, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Filter: filter, Blend: blend, DisableMipmaps: true,
	})
	q.vertices, q.indices = q.vertices[:0], q.indices[:0]
}
