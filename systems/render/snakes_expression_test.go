package render

import (
	"testing"

	"snake/components"
	"snake/internal/theme"
	"snake/systems/systemstest"
)

func faceOn(t *testing.T, board string, intents ...components.Direction) face {
	w := systemstest.New(t, board).World
	s := stage{Frame: Frame{World: w, Intents: intents}, view: NewView(theme.Default(), true), cell: 32}
	return s.expression(w.Snakes[0], centreOf(w.Snakes[0].Head.Position()))
}

func TestEyesFollowTheNearestRaspberry(t *testing.T) {
	if f := faceOn(t, ">A....*\n.......\n.......\n.*....."); f.gaze != headings[components.Down] {
		t.Errorf("looks %v", f.gaze)
	}
}

func TestEyesAnswerAKeyAtOnce(t *testing.T) {
	const board = "......\n>>A..*\n......\n......"
	if f := faceOn(t, board, components.Up); f.gaze.unit() != headings[components.Up] {
		t.Errorf("looks %v", f.gaze)
	}
	w := systemstest.New(t, board).World
	for _, th := range theme.All() {
		turning := shoot(t, NewView(th, true), Frame{World: w, Progress: 1, Intents: []components.Direction{components.Up}})
		if changed(still(t, th, w), turning, turning.cell(2, 1)) < 0.02 {
			t.Errorf("%s: the eyes do not move", th.ID)
		}
	}
}

func TestTheMouthOpensBeforeABite(t *testing.T) {
	for board, want := range map[string]float32{">A*...": 1, ">Ao...": 1, ">A...*": 0, ">A....": 0} {
		if f := faceOn(t, board); f.mouth != want {
			t.Errorf("%s: the mouth is at %v, want %v", board, f.mouth, want)
		}
	}
}
