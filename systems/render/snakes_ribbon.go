package render

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// section is a cut across a snake. A ribbon joins each to the next.
type section struct {
	at          vec     // on the spine, in pixels
	left, right vec     // from there towards each flank; they close in to round an end
	girth       float32 // in pixels
	alpha       float32
	passable    bool
	turn        float32 // 1 inside a turn to the right, -1 to the left
}

const minPatternCell = 7

// ribbon draws a run of a snake as one smooth body.
func (s *stage) ribbon(r *run, c *snakeStyle) {
	from, to := r.span()
	if from > to {
		return
	}
	s.cutSections(r, from, to)
	skin := s.atlas.find(atlasKey{texture: skinTexture, Options: s.options(int(s.cell), c.slot)})
	if board := &s.theme.Board; !c.ghost && !s.crowded && s.cell >= minPatternCell {
		if board.Glow {
			s.triangulate(skin, true, vec{}, c.alpha)
		} else if board.Shadow.A != 0 {
			s.triangulate(skin, true, vec{y: 0.11 * s.cell}, c.alpha)
		}
	}
	s.triangulate(skin, false, vec{}, c.alpha)
	if s.cell >= minPatternCell {
		s.pattern(r, c, from, to)
	}
}

// cutSections fills s.sections with as few as keep the run's outline smooth.
func (s *stage) cutSections(r *run, from, to float32) {
	curve := 2 + int(s.cell/7) // sections in a corner
	if s.crowded {
		curve = (curve + 2) / 2
	}
	curve = min(curve, 20)
	s.sections = s.sections[:0]
	s.roundOff(s.sectionAt(r, int(from+0.5), from), true, curve)
	wasPlain := false
	for i := int(from + 0.5); i <= int(to+0.5); i++ {
		cell := r.cell(i)
		start, end := max(from, float32(i)-0.5), min(to, float32(i)+0.5)
		straight := cell.in == cell.out && i >= r.first && i <= r.last && r.slipAt(start-1) == vec{}
		plain := straight && r.even(i)
		last := len(s.sections) - 1
		switch {
		case cell.passable != s.sections[last].passable:
			s.sections = append(s.sections, s.sectionAt(r, i, start))
		case plain && wasPlain:
			s.sections[last].at = s.sections[last].at.along(headings[cell.in], -s.cell)
			continue
		}
		pieces := curve
		if wasPlain = plain; plain {
			pieces = 1
		} else if straight && !r.swells(i) {
			pieces = (curve + 3) / 4 // a taper bends far less than a corner
		}
		for piece := 1; piece <= pieces; piece++ {
			s.sections = append(s.sections, s.sectionAt(r, i, lerp(start, end, float32(piece)/float32(pieces))))
		}
	}
	s.roundOff(s.sections[len(s.sections)-1], false, curve)
}

func (s *stage) sectionAt(r *run, i int, distance float32) section {
	cell := r.cell(i)
	share := float32(i) + 0.5 - distance
	at, heading := cell.pose(share)
	visibility, right := r.visibility(distance), heading.clockwise()
	var turn float32
	if share > 0.01 && share < 0.99 {
		turn = headings[cell.in].clockwise().dot(headings[cell.out])
	}
	return section{
		turn: turn,
		at:   s.origin.along(at.add(r.slipAt(distance)), s.cell), left: right.times(-1), right: right,
		girth: s.cell * r.girth(distance) * lerp(0.5, 1, visibility), alpha: easeOut(visibility) * r.opacity(cell), passable: cell.passable,
	}
}

// roundOff adds half a disc before the first section or after the last.
func (s *stage) roundOff(end section, front bool, pieces int) {
	side := end.right
	end.turn = 0
	for piece := range pieces + 1 {
		share, tip := float32(piece)/float32(pieces), side.clockwise()
		if front {
			share, tip = 1-share, tip.times(-1)
		}
		ahead, aside := tip.times(quarterSine(share)), quarterSine(1-share)
		end.left, end.right = ahead.along(side, -aside), ahead.along(side, aside)
		s.sections = append(s.sections, end)
	}
}

// triangulate joins the sections with triangles, as the body or as its halo.
func (s *stage) triangulate(skin *region, halo bool, offset vec, alpha float32) {
	margin := float32(1) // the pixel over which the edge is smoothed
	if halo {
		margin += s.cell * haloSpread(s.theme)
	}
	const piece = 512
	for start := 0; start < len(s.sections)-1; start += piece {
		sections := s.sections[start:min(start+piece+1, len(s.sections))]
		s.use(skin.page, ebiten.FilterLinear)
		vertices, first := s.extend(3 * len(sections))
		for i := range sections {
			cut, v := &sections[i], vertices[3*i:3*i+3]
			column, t := float32(solidSkin), opaque.fade(alpha*cut.alpha)
			switch {
			case halo && cut.passable:
				column, t = haloSkin, tint{}
			case halo:
				column = haloSkin
			case cut.passable:
				column = clearSkin
			}
			at, reach, rim := cut.at.add(offset), cut.girth+margin, skin.src.add(vec{x: column})
			setVertex(&v[0], at.along(cut.left, reach), rim, t)
			setVertex(&v[1], at, rim.add(vec{y: reach}), t)
			setVertex(&v[2], at.along(cut.right, reach), rim, t)
			// Inside a corner the flank stops at the pivot, or it would fold over itself.
			if excess := reach - s.cell/2; excess > 0 && cut.turn != 0 {
				setVertex(&v[1+int(cut.turn)], at.along(cut.right, cut.turn*s.cell/2), rim.add(vec{y: excess}), t)
			}
		}
		for a := first; a < first+uint32(3*len(sections)-3); a += 3 {
			b := a + 3
			s.indices = append(s.indices, a, a+1, b, a+1, b+1, b, a+2, a+1, b+2, a+1, b+1, b+2)
		}
	}
}

// pattern repeats the player's mark down the spine, a cell apart and moving with the body.
func (s *stage) pattern(r *run, c *snakeStyle, from, to float32) {
	neck, body := s.marks(c)
	for distance := r.head + max(1, floor(from-r.head)+1); distance < to; distance++ {
		i := int(distance + 0.5)
		at, heading := r.pose(distance)
		scale, alpha := float32(1), c.alpha*r.visibility(distance)
		if !r.even(i) {
			scale = min(r.girth(distance)/bodyGirth, 1.25) * smooth(2*(r.tail-distance)-0.4)
		}
		if r.cell(i).passable {
			alpha *= 0.7 * r.opacity(r.cell(i))
		}
		mark := body
		if distance < r.head+1.5 {
			mark = neck
		}
		s.stamp(mark, s.origin.along(at, s.cell), heading.times(scale), opaque.fade(alpha))
	}
}
