package render

import (
	"image"

	"snake/components"
)

// drawCrashes marks what each wreck hit, and where.
func drawCrashes(s *stage) {
	for player := range drawnPlayers.In(s.World) {
		alpha := s.wreckAlpha(player)
		if alpha == 0 {
			continue
		}
		for i := range player.Life.Wrecks {
			if wreck := &player.Life.Wrecks[i]; wreck.Crash.Cause != "" && len(wreck.Cells) > 0 && s.wayToCrash(player, wreck) == 0 {
				s.crash(wreck, s.sinceCrash(player), alpha)
			}
		}
	}
}

func (s *stage) crash(wreck *components.Wreck, age, alpha float32) {
	hit, t := wreck.Crash.At, opaque.fade(alpha)
	danger := faded(s.role("danger").Main, alpha)
	switch {
	case !s.Size.Contains(hit):
		s.fill(s.borderBeside(hit), danger)
	case s.tiny():
		s.tinyThing(hit, danger, true)
	case wreck.Crash.Cause != components.HitHead:
		s.stamp(s.picture("culprit", 0), s.pixel(centreOf(hit)), upright.times(s.settle(1.6, age)), t)
	}
	if s.tiny() {
		return
	}
	head, ahead := centreOf(wreck.Cells[0].At), headings[wreck.Heading]
	contact := head.along(ahead, 0.55)
	if wreck.Crash.Cause == components.HitHead {
		contact = centreOf(hit)
	}
	s.stamp(s.picture("impact", 0), s.pixel(contact), upright.times(s.settle(2, age)), t)
}

// settle shrinks a mark to its own size as the bump ends.
func (s *stage) settle(from, age float32) float32 {
	if s.dotted {
		return 1
	}
	return lerp(from, 1, easeOut(age/bumpTime))
}

// borderBeside is the stretch of the border over a cell that is just off the board.
func (s *stage) borderBeside(off components.Position) image.Rectangle {
	width := s.Board.Min.X - s.Outer.Min.X
	r := s.Rect(off)
	reach := max(int(s.cell), 2*width)
	switch {
	case off.X < 0:
		r = image.Rect(s.Outer.Min.X, r.Min.Y-reach, s.Board.Min.X, r.Max.Y+reach)
	case off.X >= s.Size.Width:
		r = image.Rect(s.Board.Max.X, r.Min.Y-reach, s.Outer.Max.X, r.Max.Y+reach)
	case off.Y < 0:
		r = image.Rect(r.Min.X-reach, s.Outer.Min.Y, r.Max.X+reach, s.Board.Min.Y)
	default:
		r = image.Rect(r.Min.X-reach, s.Board.Max.Y, r.Max.X+reach, s.Outer.Max.Y)
	}
	if r.Dx() == width {
		return r.Intersect(image.Rect(r.Min.X, s.Board.Min.Y, r.Max.X, s.Board.Max.Y))
	}
	return r.Intersect(image.Rect(s.Board.Min.X, r.Min.Y, s.Board.Max.X, r.Max.Y))
}
