package controls

import (
	"image"
	"math"
	"slices"
	"testing"

	"snake/components"
)

// trace adds a stroke along straight lines between points, with a touch every few pixels.
func trace(s *Strokes, finger int, points ...image.Point) {
	s.Add(Touch{finger, TouchBegan, points[0]})
	for i, to := range points[1:] {
		for part := range 20 {
			s.Add(Touch{finger, TouchMoved, points[i].Add(to.Sub(points[i]).Mul(part + 1).Div(20))})
		}
	}
	s.Add(Touch{finger, TouchEnded, points[len(points)-1]})
}

func TestAStrokeSteersOnceForEachLeg(t *testing.T) {
	const up, right, down, left = components.Up, components.Right, components.Down, components.Left
	var arc []image.Point // a thumb's, which ends 45° from where it set off
	for degrees := 0.0; degrees <= 45; degrees += 5 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		arc = append(arc, image.Pt(int(200*sin), int(200-200*cos)))
	}
	for name, c := range map[string]struct {
		points []image.Point
		want   []components.Direction
	}{
		"short":           {[]image.Point{{0, 0}, {0, -16}}, []components.Direction{up}},
		"long":            {[]image.Point{{0, 0}, {300, 20}}, []components.Direction{right}},
		"round a box":     {[]image.Point{{0, 0}, {40, 0}, {40, 40}, {0, 40}, {0, 0}}, []components.Direction{right, down, left, up}},
		"diagonal":        {[]image.Point{{0, 0}, {110, 100}}, []components.Direction{right}},
		"arc":             {arc, []components.Direction{right}},
		"hook at the end": {[]image.Point{{0, 0}, {80, 0}, {82, 9}}, []components.Direction{right}},
		"tremble":         {[]image.Point{{0, 0}, {5, 5}, {-4, 3}}, nil},
	} {
		for _, density := range []int{1, 3} {
			var s Strokes
			points := slices.Clone(c.points)
			for i := range points {
				points[i] = points[i].Mul(density)
			}
			trace(&s, 0, points...)
			in := Input{Fingers: s.Next(float64(density))}
			if got := in.Turns(nil, up, Touchscreen); !slices.Equal(got, c.want) || in.Fingers[0].Tapped() != (c.want == nil) {
				t.Errorf("%s at %dx gives %v and %+v, want %v", name, density, got, in.Fingers, c.want)
			}
		}
	}
}

func TestASwipeSteersBeforeTheFingerIsLifted(t *testing.T) {
	var s Strokes
	s.Add(Touch{1, TouchBegan, image.Pt(50, 50)})
	s.Add(Touch{1, TouchMoved, image.Pt(30, 50)})
	if finger := s.Next(1)[0]; !slices.Equal(finger.Swipes, []components.Direction{components.Left}) || finger.Released || !finger.Sideways {
		t.Errorf("the finger is %+v", finger)
	}
	if finger := s.Next(1)[0]; len(finger.Swipes) > 0 || finger.Pressed {
		t.Errorf("in the next tick it is %+v", finger)
	}
}

func TestTapsWithinOneFrameComeOneATick(t *testing.T) {
	var s Strokes
	for x := range 3 {
		trace(&s, 0, image.Pt(x, 0))
	}
	for x := range 3 {
		if fingers := s.Next(1); len(fingers) != 1 || !fingers[0].Tapped() || fingers[0].At.X != x {
			t.Errorf("tick %d has %+v", x, fingers)
		}
	}
	if fingers := s.Next(1); len(fingers) > 0 {
		t.Errorf("%+v are left", fingers)
	}
}

func TestACancelledTouchIsNoTap(t *testing.T) {
	var s Strokes
	s.Add(Touch{Phase: TouchBegan})
	s.Add(Touch{Phase: TouchCancelled})
	if finger := s.Next(1)[0]; finger.Tapped() || !finger.Released {
		t.Errorf("the finger is %+v", finger)
	}
}
