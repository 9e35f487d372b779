package render

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// batchLimit is the number of vertices at which a batch is sent, to keep its buffers in the cache.
const batchLimit = 4096

// tint scales a picture's channels. Like them, it is premultiplied by its alpha.
type tint struct{ r, g, b, a float32 }

var opaque = tint{1, 1, 1, 1}

func tintOf(c color.RGBA) tint {
	return tint{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}

func (t tint) fade(alpha float32) tint {
	return tint{t.r * alpha, t.g * alpha, t.b * alpha, t.a * alpha}
}

// batch gathers triangles into as few draw calls as their order allows.
type batch struct {
	dst      *ebiten.Image
	page     *ebiten.Image
	filter   ebiten.Filter
	vertices []ebiten.Vertex
	indices  []uint32
}

// use says which page the next few vertices read, and how.
func (b *batch) use(page *ebiten.Image, filter ebiten.Filter) {
	if page != b.page || filter != b.filter || len(b.vertices) > batchLimit {
		b.flush()
		b.page, b.filter = page, filter
	}
}

func (b *batch) flush() {
	if len(b.indices) > 0 {
		b.dst.DrawTriangles32(b.vertices, b.indices, b.page, &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
			Filter:         b.filter, DisableMipmaps: true,
		})
	}
	b.vertices, b.indices = b.vertices[:0], b.indices[:0]
}

// extend makes room for n vertices, and gives the index of the first.
func (b *batch) extend(n int) ([]ebiten.Vertex, uint32) {
	first := len(b.vertices)
	if first+n > cap(b.vertices) {
		b.vertices = append(b.vertices, make([]ebiten.Vertex, n)...)
	}
	b.vertices = b.vertices[:first+n]
	return b.vertices[first:], uint32(first)
}

func setVertex(v *ebiten.Vertex, dst, src vec, t tint) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = dst.x, dst.y, src.x, src.y
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = t.r, t.g, t.b, t.a
}

// quad maps a rectangle of the page onto a corner and two sides.
func (b *batch) quad(corner, across, down, src, size vec, t tint) {
	v, i := b.extend(4)
	setVertex(&v[0], corner, src, t)
	setVertex(&v[1], corner.add(across), vec{src.x + size.x, src.y}, t)
	setVertex(&v[2], corner.add(down), vec{src.x, src.y + size.y}, t)
	setVertex(&v[3], corner.add(across).add(down), src.add(size), t)
	b.indices = append(b.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// copy stretches a rectangle of the page over one of the target.
func (b *batch) copy(to image.Rectangle, src, size vec, t tint) {
	b.quad(vec{float32(to.Min.X), float32(to.Min.Y)}, vec{x: float32(to.Dx())}, vec{y: float32(to.Dy())}, src, size, t)
}
