package ui

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

func TestGridTabsSegmentsAndTheWayBack(t *testing.T) {
	byEachDevice(t,
		func(b *bench) {
			b.press(ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyEnter, ebiten.KeyTab, ebiten.KeyArrowRight, ebiten.KeyEscape)
		},
		func(b *bench) {
			b.pad(controls.PadRight, controls.PadUp, controls.PadA, controls.PadRightShoulder, controls.PadRight, controls.PadB)
		},
		func(b *bench) { b.click("7", "Second", "Fast", "Back") },
		func(t *testing.T, use func(*bench)) {
			var grid Grid
			var cell, tab, segment, backs int
			use(newBench(t, func(f *Frame) {
				body := f.Page("Title", func() { backs++ })
				f.Tabs(body.CutTop(TabsHeight), []string{"First", "Second"}, tab, func(i int) { tab = i })
				if tab == 1 {
					f.Segments(body, []string{"Slow", "Fast"}, segment, func(i int) { segment = i })
					return
				}
				grid.Show(f, body, 8, 3, func(i int) { cell = i }, func(i int, r Rect, _ Ink) { f.Text(r, strconv.Itoa(i), Style{}) })
			}))
			if cell != 7 || tab != 1 || segment != 1 || backs != 1 {
				t.Errorf("cell %d, tab %d, segment %d, back %d times", cell, tab, segment, backs)
			}
		})
}

func TestADialogTakesAllInputAndStartsOnCancel(t *testing.T) {
	deleted := 0
	b := newBench(t, func(f *Frame) {
		f.Page("Title", func() { t.Error("the screen below heard a key") })
	})
	for _, keys := range [][]ebiten.Key{{ebiten.KeyEnter}, {ebiten.KeyEscape}, {ebiten.KeyArrowUp, ebiten.KeyEnter}} {
		if deleted > 0 {
			t.Fatal("deleted without a yes")
		}
		b.Confirm("Really?", "Delete", func() { deleted++ })
		if b.press(keys...); b.Modal() {
			t.Errorf("%v left it open", keys)
		}
	}
	if deleted != 1 {
		t.Errorf("deleted %d times", deleted)
	}
}

func TestAskKeepsToItsLimitAndToPrintableText(t *testing.T) {
	var got string
	b := newBench(t, func(*Frame) {})
	b.Ask("Name", "Old", 5, func(text string) { got = text })
	b.play(controls.Input{Text: []rune("a\x1b"), Pressed: []ebiten.Key{ebiten.KeyA}}, controls.Input{Text: []rune(" "), Pressed: []ebiten.Key{ebiten.KeySpace}})
	b.play(controls.Input{Text: []rune("蛇cdefg")})
	if b.press(ebiten.KeyBackspace, ebiten.KeyEnter); got != "a 蛇c" {
		t.Errorf("got %q", got)
	}
}

func TestAskShowsWhatIsBeingComposedAndHasACaretOnlyWhileOpen(t *testing.T) {
	b := newBench(t, func(*Frame) {})
	var got string
	b.Ask("Name", "Old", 5, func(text string) { got = text })
	b.play(controls.Input{Composing: "xiao"}, controls.Input{Text: []rune("小")})
	b.Run(controls.Input{Composing: "she"}, b.clock, b.window, b.screen)
	if !slices.Contains(b.texts(), "小she") || b.Caret().Empty() {
		t.Errorf("shows %q, with the caret at %v", b.texts(), b.Caret())
	}
	b.play(controls.Input{Text: []rune("蛇")})
	if b.press(ebiten.KeyEnter); got != "小蛇" || !b.Caret().Empty() {
		t.Errorf("got %q, with the caret at %v", got, b.Caret())
	}
}

func TestNoticesWaitTheirTurnAndGo(t *testing.T) {
	b := newBench(t, func(*Frame) {})
	for _, text := range []string{"One", "One", "Two", "Three"} {
		b.Notify(text)
	}
	for _, want := range []int{2, 1, 0} {
		if b.play(controls.Input{}); len(b.texts()) != want {
			t.Errorf("shows %q, want %d notices", b.texts(), want)
		}
		b.clock = b.clock.Add(5 * time.Second)
	}
}

func TestOnlyAChangedPictureIsDrawn(t *testing.T) {
	text, moving := "Before", false
	b := newBench(t, func(f *Frame) {
		f.Text(f.Bounds(), text, Style{})
		f.Picture(f.Bounds(), moving, func(*ebiten.Image) {})
	})
	window := ebiten.NewImage(64, 64)
	draws := func(in controls.Input) (count int) {
		for range 10 {
			if b.Run(in, b.clock, b.window, b.screen); b.Changed() {
				b.Draw(window)
				count++
			}
			in = controls.Input{}
		}
		return count
	}
	draws(controls.Input{})
	if n := draws(controls.Input{}); n != 0 {
		t.Errorf("a still screen was drawn %d times", n)
	}
	if text = "After"; draws(controls.Input{}) != 1 {
		t.Error("a new text was not drawn just once")
	}
	if draws(controls.Do(controls.Up)) == 0 {
		t.Error("a picture was not drawn after a key")
	}
	if moving = true; draws(controls.Input{}) != 10 {
		t.Error("a moving picture was not drawn in every tick")
	}
}
