package render

import (
	"strconv"

	"snake/components"
	"snake/internal/sprite"
)

const (
	minLabelCell = 8
	minFigure    = 13 // pixels; a smaller one cannot be read
)

var figureSprites = map[byte]string{
	'0': "figure-0", '1': "figure-1", '2': "figure-2", '3': "figure-3", '4': "figure-4", '5': "figure-5",
	'6': "figure-6", '7': "figure-7", '8': "figure-8", '9': "figure-9", '+': "figure-plus", '-': "figure-minus",
}

// label shows a thing's number: in its middle, or clear of it if it is food, a head, or too small to show round it.
func (s *stage) label(thing *components.Thing, centre vec) {
	if thing.Look.Number == 0 || s.cell < minLabelCell {
		return
	}
	switch {
	case s.cell < minFigure*1.25:
		if s.warpGoesOn(thing, components.Right) || s.warpGoesOn(thing, components.Down) {
			return // one number, at the far corner, serves a warp of several cells
		}
		centre = centre.add(vec{0.5, 0.5 + minFigure*0.2/s.cell})
	case thing.Edible != nil || thing.Snake != nil:
		centre = centre.add(vec{0.42, 0.36})
	}
	s.number(thing.Look.Number, false, s.pixel(centre), s.cell*0.66, opaque)
}

func (s *stage) warpGoesOn(thing *components.Thing, towards components.Direction) bool {
	next := thing.Position().Step(towards)
	if !thing.Is(components.IsWarp) || !s.Size.Contains(next) {
		return false
	}
	other := s.World.Board.Find(next, components.IsWarp)
	return other != nil && other.Look.Number == thing.Look.Number
}

// number writes a value centred on a pixel, about height pixels tall.
func (s *stage) number(value int, signed bool, at vec, height float32, t tint) {
	var buffer [24]byte
	text := buffer[:0]
	if signed && value > 0 {
		text = append(text, '+')
	}
	text = strconv.AppendInt(text, int64(value), 10)

	size := round(max(height, minFigure))
	advance := round(size * 0.56)
	if s.dotted {
		dot := round(size / sprite.DotsPerCell)
		size, advance = dot*sprite.DotsPerCell, 4*dot
		at = at.add(vec{dot / 2, dot / 2}) // a figure is an odd number of dots each way
	}
	// On whole pixels the figures are as sharp as they were painted.
	left := round(at.x-advance*float32(len(text)-1)/2-size/2) + size/2
	middle := round(at.y-size/2) + size/2
	for i, figure := range text {
		r := s.atlas.find(atlasKey{sprite: spriteNamed(figureSprites[figure]), Options: s.options(int(size), 0)})
		s.stamp(r, vec{left + advance*float32(i), middle}, upright, t)
	}
}
