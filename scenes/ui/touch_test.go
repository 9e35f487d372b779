package ui

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
)

// phone is a bench with a screen of 390x844 CSS pixels, each of three pixels.
type phone struct {
	*bench
	strokes controls.Strokes
}

const phoneDensity = 3

func newPhone(t *testing.T, screen func(*Frame)) *phone {
	p := &phone{bench: newBench(t, screen)}
	p.window = image.Pt(390, 844).Mul(phoneDensity)
	p.wait(time.Second)
	return p
}

func (p *phone) tick() {
	p.clock = p.clock.Add(time.Second / 60)
	p.Run(controls.Input{Fingers: p.strokes.Next(phoneDensity), Density: phoneDensity}, p.clock, p.window, p.screen)
}

func (p *phone) wait(d time.Duration) {
	for end := p.clock.Add(d); p.clock.Before(end); {
		p.tick()
	}
}

func (p *phone) touch(finger int, phase controls.Phase, at image.Point) {
	p.strokes.Add(controls.Touch{Finger: finger, Phase: phase, At: at})
	p.tick()
}

func (p *phone) tap(text string) {
	at := p.find(text)
	p.strokes.Add(controls.Touch{Phase: controls.TouchBegan, At: at})
	p.touch(0, controls.TouchEnded, at)
	p.wait(time.Second / 20)
}

// drag goes so many CSS pixels in ten ticks, and rests for a while before it lets go.
func (p *phone) drag(from, way image.Point, rest time.Duration) {
	p.touch(0, controls.TouchBegan, from)
	for i := range 10 {
		p.touch(0, controls.TouchMoved, from.Add(way.Mul(phoneDensity*(i+1)).Div(10)))
	}
	p.wait(rest)
	p.touch(0, controls.TouchEnded, from.Add(way.Mul(phoneDensity)))
}

func numberedRows(list *List, chosen *[]int) func(*Frame) {
	return func(f *Frame) {
		list.ShowLong(f, f.Page("Rows", func() {}, Choose("Play")), 1000, func(i int) Row {
			return Button(strconv.Itoa(i), func() { *chosen = append(*chosen, i) })
		})
	}
}

func TestAListFollowsAFingerAndChoosesNothingOnTheWay(t *testing.T) {
	var chosen []int
	p := newPhone(t, numberedRows(&List{}, &chosen))
	from := p.find("10")
	p.drag(from, image.Pt(0, -200), time.Second/2)
	p.wait(time.Second)
	if moved := from.Y - p.find("10").Y; moved != 200*phoneDensity || len(chosen) > 0 || p.shows("3") {
		t.Errorf("it moved %d pixels, chose %v and shows %q", moved, chosen, p.texts())
	}
	if p.tap("12"); !slices.Equal(chosen, []int{12}) || len(p.Faults()) > 0 {
		t.Errorf("a tap chose %v; the faults are %q", chosen, p.Faults())
	}
	if p.tap("Rows"); len(chosen) > 1 {
		t.Errorf("a tap on the title chose a hidden row: %v", chosen)
	}
}

func TestAFlungListGlidesUntilATapStopsIt(t *testing.T) {
	var chosen []int
	p := newPhone(t, numberedRows(&List{}, &chosen))
	p.drag(p.find("10"), image.Pt(0, -300), 0)
	p.wait(time.Second / 4)
	p.tap("20")
	at := p.find("20")
	if p.wait(time.Second); p.shows("10") || p.find("20") != at || len(chosen) > 0 {
		t.Errorf("it shows %q and chose %v", p.texts(), chosen)
	}
}

func TestAListThatInspectsChoosesOnASecondTapOrTheMainButton(t *testing.T) {
	var chosen []int
	list := List{Inspect: true}
	p := newPhone(t, numberedRows(&list, &chosen))
	if p.tap("4"); list.Focus != 4 || len(chosen) > 0 {
		t.Fatalf("the focus is on %d, and %v were chosen", list.Focus, chosen)
	}
	p.tap("4")
	p.tap("7")
	if p.tap("Play"); !slices.Equal(chosen, []int{4, 7}) {
		t.Errorf("%v were chosen", chosen)
	}
}

func TestAFingerOnASliderSlidesItOrScrollsItsListButNotBoth(t *testing.T) {
	var list List
	volume := 50
	p := newPhone(t, func(f *Frame) {
		rows := slices.Repeat([]Row{Button("Row", nil)}, 30)
		rows[8] = Slider("Volume", volume, 0, 100, 10, func(v int) { volume = v })
		list.Show(f, f.Bounds(), rows...)
	})
	knob := func() image.Point { return p.find(strconv.Itoa(volume)).Sub(image.Pt(100*phoneDensity, 0)) }
	before := knob()
	if p.drag(before, image.Pt(10, -100), time.Second); volume != 50 || knob().Y == before.Y {
		t.Fatalf("upwards, the volume became %d and the row is at %v", volume, knob())
	}
	before = knob()
	if p.drag(before, image.Pt(100, -30), time.Second); volume != 100 || knob().Y != before.Y {
		t.Errorf("sideways, the volume became %d and the row went from %v to %v", volume, before, knob())
	}
}

func TestOneThumbHoldsTheActionButtonWhileAnotherSteers(t *testing.T) {
	var turns []components.Direction
	var held bool
	p := newPhone(t, func(f *Frame) {
		f.ActionButton(Rect{300, 700, 80, 80}, controls.FirstHalf, "Boost")
		turns = append(turns, f.In.Turns(nil, components.Up, controls.FirstHalf)...)
		_, held = f.In.ActionButton(nil, controls.FirstHalf)
	})
	p.touch(1, controls.TouchBegan, p.find("Boost"))
	p.touch(1, controls.TouchMoved, p.find("Boost").Add(image.Pt(0, 90)))
	p.drag(image.Pt(300, 2000), image.Pt(-60, 0), 0)
	p.drag(image.Pt(300, 300), image.Pt(60, 0), 0) // in the other half
	if !held || !slices.Equal(turns, []components.Direction{components.Left}) {
		t.Errorf("held is %v, and the turns are %v", held, turns)
	}
	if p.touch(1, controls.TouchEnded, image.Point{}); held {
		t.Error("the button is still held")
	}
}

func TestByTouchHintsAreButtonsWithNoKeys(t *testing.T) {
	var done []string
	hint := func(label string) Hint { return Key(ebiten.KeyF5, 0, label, func() { done = append(done, label) }) }
	p := newPhone(t, func(f *Frame) {
		f.Page("Title", func() { done = append(done, "back") }, ChooseHint(), hint("Hidden").KeysOnly(),
			hint("A rather long label"), hint("Another that is as long"), hint("OK"))
	})
	if got := strings.Join(p.texts(), ","); got != "A rather long label,Another that is as long,OK,←,Title" || len(p.Faults()) > 0 {
		t.Fatalf("it shows %s, with the faults %q", got, p.Faults())
	}
	p.tap("OK")
	if p.tap("←"); !slices.Equal(done, []string{"OK", "back"}) {
		t.Errorf("the taps did %q", done)
	}
}

func TestFaultsNamesWhatIsWrongWithALayout(t *testing.T) {
	p := newPhone(t, func(f *Frame) {
		f.Clicked(Rect{0, 0, 100, 30})
		f.Text(Rect{0, 0, 100, 30}, "Under", Style{})
		f.Text(Rect{0, 0, 100, 30}, "Over", Style{})
		f.Text(Rect{380, 100, 100, 30}, "Outside", Style{})
	})
	want := []string{"the target at 0,0 is only 100x30", `"Over" lies on "Under"`, `"Outside" leaves the screen`}
	if got := p.Faults(); !slices.Equal(got, want) {
		t.Errorf("the faults are %q", got)
	}
}

type fakeKeyboard struct {
	Typed
	open bool
}

func (k *fakeKeyboard) Open(string, int)           { k.open = true }
func (k *fakeKeyboard) Show(image.Rectangle) Typed { return k.Typed }
func (k *fakeKeyboard) Close()                     { k.open = false }

func TestThePlatformsKeyboardGivesOnlyPrintableTextWithinTheLimit(t *testing.T) {
	var list List
	var name string
	p := newPhone(t, func(f *Frame) { list.Show(f, f.Bounds(), Field("Name", name, 5, func(text string) { name = text })) })
	keyboard := &fakeKeyboard{Typed: Typed{Text: "小\x1b蛇 Annabel"}}
	p.Keyboard = keyboard
	p.tap("Name")
	if !keyboard.open || len(p.Faults()) > 0 {
		t.Fatalf("the keyboard is %+v, and the faults are %q", keyboard, p.Faults())
	}
	if p.tap("OK"); name != "小蛇 An" || keyboard.open {
		t.Errorf("the name is %q, and the keyboard %+v", name, keyboard)
	}
}
