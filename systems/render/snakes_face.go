package render

import "snake/components"

const minFaceCell = 6

// face is what a head is doing.
type face struct {
	gaze   vec     // where the eyes look; zero is straight ahead
	turn   vec     // the way that it faces, where that is not along its track
	mouth  float32 // from shut at 0 to wide open at 1
	tongue float32 // how far it is out
	blink  bool
	dazed  bool
}

// smoothFace draws the face on the round end of a ribbon.
func (s *stage) smoothFace(c *snakeStyle, at, heading vec, visibility float32) {
	if s.cell < minFaceCell {
		return
	}
	f, t := &c.face, opaque.fade(c.alpha*easeOut(visibility))
	ahead := heading.times(lerp(0.5, 1, visibility))
	// Whole pixels from the head's middle, so that small features stay sharp.
	spot := func(forward, aside float32) vec {
		return at.add(vec{forward, aside}.times(s.cell).rounded().turned(ahead))
	}
	eyeSize := s.magnified()
	eyePart := func(name string, slot components.Color) *region {
		return s.atlas.find(atlasKey{sprite: spriteNamed(name), Options: s.options(eyeSize, slot)})
	}

	if f.tongue > 0 {
		s.stretch(s.picture("face-tongue", 0), spot(0.45+0.3*f.tongue, 0), ahead.times(f.tongue), ahead.clockwise(), t)
	}
	if f.mouth > 0.05 {
		wide := ahead.clockwise().times(lerp(0.45, 1.08, f.mouth))
		s.stretch(s.picture("face-mouth", c.slot), spot(0.36-0.03*f.mouth, 0), ahead.times(0.9*f.mouth), wide, t)
	}
	s.stamp(s.picture("face-nose", 0), spot(0.34-0.3*f.mouth, 0), ahead, t.fade(0.55*clamp(1-4*f.mouth)))

	gaze := f.gaze
	if gaze == (vec{}) {
		gaze = heading
	}
	for _, side := range [2]float32{-1, 1} {
		eye := spot(-0.04-0.13*f.mouth, side*0.255*float32(eyeSize)/s.cell)
		if f.blink {
			s.stamp(eyePart("face-blink", c.slot), eye, ahead, t)
			continue
		}
		s.stamp(eyePart("face-eye", c.slot), eye, ahead, t)
		eye = eye.along(ahead, round(0.02*s.cell))
		if f.dazed {
			s.stamp(eyePart("face-dazed", 0), eye, ahead, t)
		} else {
			s.stamp(eyePart("face-pupil", 0), eye.add(gaze.times(0.07*float32(eyeSize)).rounded()), upright.times(ahead.length()), t)
		}
	}
}
