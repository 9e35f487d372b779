package ui

import (
	"image"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

func TestEveryRowWorksByEveryDevice(t *testing.T) {
	const down, enter = ebiten.KeyArrowDown, ebiten.KeyEnter
	byEachDevice(t,
		func(b *bench) {
			b.press(enter, down, enter, down, ebiten.KeyArrowLeft, down, ebiten.KeyArrowRight, down, enter)
			b.play(controls.Input{Text: []rune("Ab")})
			b.press(enter)
		},
		func(b *bench) {
			b.pad(controls.PadA, controls.PadDown, controls.PadA, controls.PadDown, controls.PadLeft, controls.PadDown, controls.PadRight)
			b.pad(controls.PadDown, controls.PadA, controls.PadA, controls.PadRight, controls.PadA, controls.PadStart)
		},
		func(b *bench) {
			b.click("Go", "Wrap", "◄")
			b.play(controls.Click(b.find("0").Sub(image.Pt(90, 0))))
			b.click("Name", "A", "B", "OK")
		},
		func(t *testing.T, use func(*bench)) {
			type form struct {
				presses, size, volume int
				wrap                  bool
				name                  string
			}
			var list List
			got := form{name: "Old"}
			use(newBench(t, func(f *Frame) {
				list.Show(f, Rect{W: 400, H: 400},
					Heading("Form"),
					Button("Go", func() { got.presses++ }),
					Toggle("Wrap", got.wrap, func(on bool) { got.wrap = on }),
					Choice("Size", []string{"Small", "Middling", "Large"}, got.size, func(i int) { got.size = i }),
					Slider("Volume", got.volume, 0, 10, 10, func(v int) { got.volume = v }),
					Field("Name", got.name, 8, func(s string) { got.name = s }),
				)
			}))
			if want := (form{presses: 1, size: 2, volume: 10, wrap: true, name: "Ab"}); got != want {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
}

func TestOneTickChoosesOneThing(t *testing.T) {
	var list List
	var chosen []string
	b := newBench(t, func(f *Frame) {
		list.Show(f, f.Page("Title", func() { chosen = append(chosen, "back") }),
			Button("One", func() { chosen = append(chosen, "one") }).Key(ebiten.KeyDigit1),
			Button("Two", func() { chosen = append(chosen, "two") }).Key(ebiten.KeyDigit2))
	})
	b.play(controls.Press(ebiten.KeyNumpad2, ebiten.KeyEnter), controls.Press(ebiten.KeyEscape, ebiten.KeyDigit1))
	if len(chosen) != 2 || chosen[0] != "two" || chosen[1] != "back" {
		t.Errorf("chose %q", chosen)
	}
}

func TestARefusingRowSaysWhyAndChangesNothing(t *testing.T) {
	var list List
	b := newBench(t, func(f *Frame) {
		list.Show(f, f.Bounds(), Toggle("Wrap", false, func(bool) { t.Error("it changed") }).Refuse("Not now"))
	})
	b.press(ebiten.KeyArrowRight, ebiten.KeyEnter)
	if b.click("Wrap"); !b.shows("Not now") || list.Help() != "Not now" {
		t.Errorf("shows %q, with the help %q", b.texts(), list.Help())
	}
}

func TestHoldingTheMouseOnANumberRepeats(t *testing.T) {
	var list List
	value := 0
	b := newBench(t, func(f *Frame) {
		list.Show(f, f.Bounds(), Number("Width", value, 0, 5, 1, func(v int) { value = v }))
	})
	mouse := controls.Mouse{At: b.find("►"), Left: controls.MouseButton{Pressed: true, Held: true}}
	for _, want := range []int{1, 1, 2, 3, 4, 5, 5} {
		if b.play(controls.Input{Mouse: mouse}); value != want {
			t.Fatalf("got %d, want %d", value, want)
		}
		mouse.Left.Pressed, b.clock = false, b.clock.Add(repeatDelay*2/3)
	}
}

func longList(t testing.TB, count, asked *int) (*bench, *List) {
	list := &List{}
	return newBench(t, func(f *Frame) {
		*asked = 0
		list.ShowLong(f, Rect{W: 400, H: 10 * RowHeight}, *count, func(i int) Row {
			*asked++
			return Button("Row "+strconv.Itoa(i), nil)
		})
	}), list
}

func TestALongListScrollsAndAsksOnlyForWhatIsInView(t *testing.T) {
	count, asked := 1000, 0
	b, list := longList(t, &count, &asked)
	for _, step := range []struct {
		name  string
		in    controls.Input
		focus int
	}{
		{"up goes round", controls.Do(controls.Up), 999},
		{"home", controls.Press(ebiten.KeyHome), 0},
		{"a held key", controls.Input{Repeated: []ebiten.Key{ebiten.KeyArrowDown}}, 1},
		{"page down", controls.Press(ebiten.KeyPageDown), 11},
		{"the wheel", controls.Input{Mouse: controls.Mouse{At: image.Pt(50, 50), Wheel: -20}}, 23},
		{"the bar", controls.Click(image.Pt(794, 905)), 991},
	} {
		if b.play(step.in); list.Focus != step.focus || !b.shows("Row "+strconv.Itoa(step.focus)) {
			t.Errorf("%s: the focus is on %d, want %d, in %q", step.name, list.Focus, step.focus, b.texts())
		}
		if asked > 30 {
			t.Errorf("%s: asked for %d rows", step.name, asked)
		}
	}
	count = 3
	if b.play(controls.Input{}); list.Focus != 2 || !b.shows("Row 0") {
		t.Errorf("after shrinking, the focus is on %d in %q", list.Focus, b.texts())
	}
}

func BenchmarkLongList(b *testing.B) {
	count, asked := 1000, 0
	screen, _ := longList(b, &count, &asked)
	for b.Loop() {
		screen.Run(controls.Input{}, screen.clock, screen.window, screen.screen)
	}
}
