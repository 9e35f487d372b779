package sprite

import (
	"image"
	"image/color"
	"math"

	"snake/internal/theme"
)

const (
	units     = 100 // the side of a cell
	edgeWidth = 3.5
)

// layer is some shapes in one colour.
type layer struct {
	Fill, Edge string
	Grow       float64 // widens every shape: half a line's width, or a corner's radius
	Apart      bool    // each shape has its own edge and shading
	Shade      bool    // lit from the top left
	Gloss      bool    // with a highlight

	Circles  [][3]float64 // x, y, radius
	Ovals    [][5]float64 // x, y, two radii, degrees
	Boxes    [][4]float64 // left, top, right, bottom
	Arcs     [][5]float64 // x, y, radius, from and to in degrees
	Lines    [][]float64
	Polygons [][]float64
}

func (l *layer) shapes(o Options) []shape {
	var shapes []shape
	for _, c := range l.Circles {
		shapes = append(shapes, circle(c[0], c[1], c[2]))
	}
	for _, o := range l.Ovals {
		shapes = append(shapes, oval(o[0], o[1], o[2], o[3], o[4]))
	}
	for _, b := range l.Boxes {
		shapes = append(shapes, o.Links.stretch(b[0], b[1], b[2], b[3])...)
	}
	for _, a := range l.Arcs {
		shapes = append(shapes, arc(a[0], a[1], a[2], a[3], a[4]))
	}
	for _, points := range l.Lines {
		shapes = append(shapes, line(points))
	}
	for _, corners := range l.Polygons {
		shapes = append(shapes, polygon(corners))
	}
	if l.Edge != "" && !l.Apart && len(shapes) > 1 || len(l.Boxes) > 0 && o.Links != 0 {
		return []shape{union(shapes, l.Grow-units/float64(o.Size))} // more than a pixel inside the edge, the exact distance does not matter
	}
	return shapes
}

// pixels is the area that a shape of this layer may touch.
func (l *layer) pixels(s shape, scale float64) image.Rectangle {
	margin := l.Grow
	if l.Edge != "" {
		margin += edgeWidth
	}
	before := func(v float64) int { return int(math.Floor((v-margin)*scale - 0.5)) }
	after := func(v float64) int { return int(math.Ceil((v+margin)*scale + 0.5)) }
	return image.Rect(before(s.x0), before(s.y0), after(s.x1), after(s.y1))
}

func (s *Sprite) paintLayers(o Options) *image.RGBA {
	var bounds image.Rectangle
	shapes := make([][]shape, len(s.Layers))
	for i := range s.Layers {
		shapes[i] = s.Layers[i].shapes(o)
		for _, shape := range shapes[i] {
			bounds = bounds.Union(s.Layers[i].pixels(shape, float64(o.Size)/units))
		}
	}
	if s.Joins {
		bounds = image.Rect(0, 0, o.Size, o.Size)
	}
	picture := image.NewRGBA(bounds)
	for i := range s.Layers {
		for _, shape := range shapes[i] {
			s.Layers[i].paint(picture, shape, o)
		}
	}
	return picture
}

func (l *layer) paint(picture *image.RGBA, s shape, o Options) {
	scale := float64(o.Size) / units
	fill, light, dark := o.color(l.Fill), o.color(l.Fill+"-light"), o.color(l.Fill+"-dark")
	edge, rim := o.color(l.Edge), 0.0
	if l.Edge != "" {
		rim = edgeWidth
	}
	cover := func(distance float64) float64 { return atMost(atLeast(0.5-distance*scale, 0), 1) }
	cx, cy, rx, ry := (s.x0+s.x1)/2, (s.y0+s.y1)/2, (s.x1-s.x0)/2+l.Grow, (s.y1-s.y0)/2+l.Grow
	lit := func(x, y float64) color.RGBA {
		c := fill
		if away := 0.4*(x-cx)/rx + 0.8*(y-cy)/ry; l.Shade && away < 0 {
			c = theme.Mix(c, light, atMost(-0.3*away, 1))
		} else if l.Shade {
			c = theme.Mix(c, dark, atMost(0.4*away, 1))
		}
		if l.Gloss {
			c = theme.Mix(c, light, cover(length(x-cx+0.3*rx, y-cy+0.35*ry)-0.26*atMost(rx, ry)))
		}
		return c
	}

	area := l.pixels(s, scale).Intersect(picture.Rect)
	for py := area.Min.Y; py < area.Max.Y; py++ {
		y := (float64(py) + 0.5) / scale
		for px := area.Min.X; px < area.Max.X; {
			// All the pixels before the edge can come are covered alike.
			distance := s.distance((float64(px)+0.5)/scale, y) - l.Grow
			alike := int(atLeast(distance-rim, -distance)*scale/(1+s.excess) - 0.5)
			end, inner, outer := min(px+1+max(alike, 0), area.Max.X), cover(distance), cover(distance-rim)
			for ; px < end && outer > 0; px++ {
				c := fill
				if l.Shade || l.Gloss {
					c = lit((float64(px)+0.5)/scale, y)
				}
				if inner < outer {
					c = theme.Mix(edge, c, inner/outer)
				}
				over(picture.Pix[picture.PixOffset(px, py):], c, outer)
			}
			px = end
		}
	}
}

// over lays a colour on the first of some pixels.
func over(pixels []uint8, c color.RGBA, cover float64) {
	p := pixels[:4:4]
	if cover < 1 || c.A < 255 {
		rest := 1 - cover*float64(c.A)/255
		blend := func(under, top uint8) uint8 { return uint8(float64(under)*rest + float64(top)*cover + 0.499) }
		c = color.RGBA{blend(p[0], c.R), blend(p[1], c.G), blend(p[2], c.B), blend(p[3], c.A)}
	}
	p[0], p[1], p[2], p[3] = c.R, c.G, c.B, c.A
}
