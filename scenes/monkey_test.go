package scenes_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/store"
	"snake/internal/windowtest"
	"snake/scenes"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
)

// monkey plays the whole program with random input, and draws some of its frames.
type monkey struct {
	*scenetest.Harness
	dice    *rand.Rand
	pointer image.Point
	pads    int
	fingers [2]bool // which are down
	canvas  *ebiten.Image
	ticks   map[string]int // by the type of scene
}

func (m *monkey) wander(d time.Duration) {
	for end := m.Now.Add(d); m.Now.Before(end); {
		in := m.anyInput()
		for range 1 + m.dice.IntN(12) {
			if m.Send(in); m.Done() {
				m.relaunch()
			}
			m.ticks[fmt.Sprintf("%T", m.Top())]++
			in = controls.Input{Mouse: controls.Mouse{At: m.pointer}}
		}
		if m.dice.IntN(8) == 0 {
			m.draw()
		}
	}
}

func (m *monkey) relaunch() {
	m.Close()
	seed := m.Seed
	m.Game = scenes.New(store.Open(m.Dir), nil, m.Now)
	m.Seed = seed
}

func pick[T any](dice *rand.Rand, from ...T) T { return from[dice.IntN(len(from))] }

func (m *monkey) anyInput() (in controls.Input) {
	switch roll := m.dice.IntN(100); {
	case m.Touch && roll < 90:
		m.anyTouch()
	case roll < 35:
		in = controls.Press(pick(m.dice, ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft))
	case roll < 45:
		in = controls.Press(ebiten.KeyEnter)
	case roll < 60:
		in = controls.Press(ebiten.Key(m.dice.IntN(int(ebiten.KeyMax))), ebiten.KeyA+ebiten.Key(m.dice.IntN(26)))
		in.Control, in.Shift, in.Alt = m.dice.IntN(6) == 0, m.dice.IntN(6) == 0, m.dice.IntN(20) == 0
	case roll < 63:
		in.Text = []rune(pick(m.dice, "a", "Zed 9", "蛇", "../..", "%s\x1b[2J", strings.Repeat("w", 50)))
	case roll < 85:
		in = m.anyMouse()
	case roll < 95:
		in = controls.PressPad(ebiten.GamepadID(m.dice.IntN(m.pads+1)), 1<<m.dice.IntN(12))
	case roll < 96:
		in.Unplugged, m.pads = []controls.Device{controls.Gamepad(ebiten.GamepadID(m.pads))}, m.dice.IntN(4)
	case roll < 98:
		in.FocusLost, in.FocusGained = roll == 96, roll == 97
	case m.Touch:
		m.Size.X, m.Size.Y = m.Size.Y, m.Size.X
	default:
		m.Size = image.Pt(shell.MinWindow.X+m.dice.IntN(800), shell.MinWindow.Y+m.dice.IntN(400))
	}
	in.Mouse.At = m.pointer
	return in
}

func (m *monkey) usePhone(touch bool) {
	if m.Size, m.Touch = shell.MinWindow, touch; touch {
		m.Size = scenetest.Phone
	}
}

// anyTouch taps, or has one of two fingers come down, move or go.
func (m *monkey) anyTouch() {
	m.aim()
	if m.dice.IntN(2) == 0 {
		m.Send(controls.Tap(m.pointer))
		return
	}
	touch := controls.Touch{Finger: m.dice.IntN(len(m.fingers)), At: m.pointer}
	if m.fingers[touch.Finger] {
		touch.Phase = pick(m.dice, controls.TouchMoved, controls.TouchMoved, controls.TouchEnded, controls.TouchEnded, controls.TouchCancelled)
	}
	m.fingers[touch.Finger] = touch.Phase <= controls.TouchMoved
	m.Finger(touch)
}

// aim picks some text half of the time, which is where things happen.
func (m *monkey) aim() {
	m.pointer = image.Pt(m.dice.IntN(m.Size.X), m.dice.IntN(m.Size.Y))
	if labels := m.Frame.Labels(); len(labels) > 0 && m.dice.IntN(2) == 0 {
		m.pointer = pick(m.dice, labels...).Area.Min.Add(image.Pt(2, 2))
	}
}

func (m *monkey) anyMouse() controls.Input {
	m.aim()
	click := controls.MouseButton{Pressed: true, Released: true}
	mouse := pick(m.dice,
		controls.Mouse{Left: click}, controls.Mouse{Left: click}, controls.Mouse{Left: click}, controls.Mouse{Right: click},
		controls.Mouse{Left: controls.MouseButton{Pressed: true, Held: true}}, controls.Mouse{Left: controls.MouseButton{Held: true}},
		controls.Mouse{Wheel: float64(m.dice.IntN(7) - 3)},
	)
	mouse.Moved = true
	return controls.Input{Mouse: mouse}
}

func (m *monkey) draw() {
	if m.canvas == nil {
		m.canvas = ebiten.NewImage(shell.MinWindow.X+800, shell.MinWindow.Y+400)
	}
	windowtest.Frame(m.T, func() { m.Frame.Draw(m.canvas) })
}

// findWayOut goes back to the menu as a lost player would: by Esc, by
// declining to save, and from a pause by the row above Quit.
func (m *monkey) findWayOut() {
	m.T.Helper()
	defer func(touch bool, size image.Point) { m.Touch, m.Size = touch, size }(m.Touch, m.Size)
	m.usePhone(false)
	for try := range 30 {
		if m.Depth() == 1 && !m.Frame.Modal() {
			m.Press(ebiten.KeyHome)
			return
		}
		m.Press(ebiten.KeyEscape)
		if m.Frame.Modal() {
			m.Press(ebiten.KeyArrowDown, ebiten.KeyEnter)
		} else if m.Shows(lang.T("Paused")) && m.Shows(lang.T("Quit")) {
			m.Press(ebiten.KeyEnd, ebiten.KeyArrowUp, ebiten.KeyEnter)
		}
		if try > 10 { // a screen that waits for the disk does so by the real clock
			m.Store.Flush()
			time.Sleep(100 * time.Millisecond)
		}
		m.Wait(play.ResultDelay)
	}
	m.T.Fatalf("no way out of %T: %s", m.Top(), m.Text())
}
