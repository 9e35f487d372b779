package replays

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/ui"
)

// controlBar is the viewer's row of buttons, with the timeline.
type controlBar struct {
	back, toggle, forward ui.Rect
	timeline, clock       ui.Rect
	slower, speed, faster ui.Rect
	previous, whole, next ui.Rect // for the camera
}

const knobSize = 16

func newControlBar(area ui.Rect) (b controlBar) {
	button := func(r ui.Rect) ui.Rect { return r.Centered(r.W-4, 28) }
	b.back, b.toggle, b.forward = button(area.CutLeft(34)), button(area.CutLeft(44)), button(area.CutLeft(34))
	b.next, b.whole, b.previous = button(area.CutRight(28)), button(area.CutRight(40)), button(area.CutRight(28))
	area.CutRight(10)
	b.faster, b.speed, b.slower = button(area.CutRight(34)), area.CutRight(56), button(area.CutRight(34))
	b.clock = area.CutRight(130)
	area.CutLeft(8)
	b.timeline = area
	return b
}

// cutTouchBar cuts the controls and the hints from the bottom of a touchscreen's page, or from its right if it is low.
func cutTouchBar(f *ui.Frame, page *ui.Rect, hints []ui.Hint) (b controlBar) {
	three := func(r ui.Rect) (ui.Rect, ui.Rect, ui.Rect) {
		r = r.Centered(r.W, ui.Fingertip)
		return r.Column(0, 3, 6), r.Column(1, 3, 6), r.Column(2, 3, 6)
	}
	var transport, speed, camera ui.Rect
	switch {
	case f.Low():
		side := page.CutRight(170)
		page.CutRight(10)
		side.CutTop(3)
		for _, hint := range hints {
			if hint.Width(f) > 0 {
				f.Hints(side.CutTop(ui.TouchRow), hint)
			} else {
				f.Hints(ui.Rect{}, hint)
			}
		}
		transport, speed, camera = side.CutBottom(ui.TouchRow), side.CutBottom(ui.TouchRow), side.CutBottom(ui.TouchRow)
	case f.Upright():
		f.CutHints(page, hints...)
		line := page.CutBottom(ui.TouchRow)
		speed, camera, transport = line.Column(0, 2, 18), line.Column(1, 2, 18), page.CutBottom(ui.TouchRow)
	default:
		f.CutHints(page, hints...)
		line := page.CutBottom(ui.TouchRow)
		speed, transport, camera = line.Column(0, 3, 40), line.Column(1, 3, 40), line.Column(2, 3, 40)
	}
	b.back, b.toggle, b.forward = three(transport)
	b.slower, b.speed, b.faster = three(speed)
	b.previous, b.whole, b.next = three(camera)
	b.timeline = page.CutBottom(ui.Fingertip)
	b.clock = b.timeline.CutRight(110)
	return b
}

// track is where the middle of the knob runs.
func (b controlBar) track() ui.Rect { return b.timeline.Centered(b.timeline.W-knobSize, 6) }

func (b controlBar) answerPointer(f *ui.Frame, v *Viewer) {
	p := v.playback
	_, dragged := f.Dragged(b.timeline)
	switch {
	case dragged:
		share := (f.Pointer().X - b.track().X) / b.track().W
		v.seek(int(math.Round(share * float64(p.Replay.Steps))))
	case f.Clicked(b.toggle):
		v.toggle()
	case f.Clicked(b.back):
		p.Paused = true
		v.seek(p.At() - 1)
	case f.Clicked(b.forward):
		p.Paused = true
		v.seek(p.At() + 1)
	case f.Clicked(b.slower):
		v.changeSpeed(-1)
	case f.Clicked(b.faster):
		v.changeSpeed(1)
	case f.Clicked(b.previous):
		v.followNext(-1)
	case f.Clicked(b.next):
		v.followNext(1)
	case f.Clicked(b.whole):
		v.toggleWhole()
	}
}

func (b controlBar) show(f *ui.Frame, v *Viewer) {
	p := v.playback
	button := func(area ui.Rect, label string) ui.Ink {
		ink, size := f.Ink(area.Contains(f.Pointer())), float64(ui.Small)
		if f.Touch() {
			size = ui.Large
		}
		f.Round(area, area.H/4, ink.Fill)
		f.Text(area, label, ui.Style{Size: size, Bold: true, Align: ui.Center, Color: ink.Text})
		return ink
	}
	button(b.back, "-1")
	button(b.forward, "+1")
	button(b.slower, "–")
	button(b.faster, "+")
	button(b.previous, "‹")
	button(b.next, "›")
	if ink := button(b.whole, ""); v.board.Follows() {
		icons.Badge(f, v.app.Theme, b.whole.Centered(18, 18), *v.board.Panes[0].Player.Color)
	} else {
		f.Outline(b.whole.Centered(20, 14), 2, 2, ink.Text)
	}
	if v.stopped() {
		button(b.toggle, "►")
	} else {
		ink, bars := button(b.toggle, ""), b.toggle.Centered(11, 13)
		f.Round(bars.CutLeft(4), 1, ink.Text)
		f.Round(bars.CutRight(4), 1, ink.Text)
	}
	f.Text(b.speed, fmt.Sprintf("%g×", p.Speed), ui.Style{Size: ui.Small, Bold: true, Align: ui.Center})
	f.Text(b.clock, lang.Clock(p.World().Round.Elapsed)+" / "+lang.Clock(p.Replay.Elapsed), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	showTimeline(f, v.app.Theme, b.track(), p)
}

func showTimeline(f *ui.Frame, look *theme.Theme, track ui.Rect, p *replay.Playback) {
	spot := func(step int) ui.Rect {
		return ui.Rect{X: track.X + track.W*float64(step)/float64(max(p.Replay.Steps, 1)), Y: track.Y, H: track.H}
	}
	f.Round(track, 3, ui.Fade(f.Colors.Text, 0.25))
	played := track
	played.W = spot(p.At()).X - track.X
	f.Round(played, 3, f.Colors.Accent)
	for _, death := range p.Deaths {
		mark := spot(death.Step).Centered(3, 9)
		mark.Y -= 10
		f.Round(mark, 1, legibleShade(look.Player(int(death.Color)).Tones, f.Colors.Background))
	}
	f.Round(spot(p.At()).Centered(knobSize, knobSize), knobSize, f.Colors.Text)
}

// legibleShade is a player's main colour, or another of its shades if that is lost on the background.
func legibleShade(tones theme.Tones, background color.RGBA) color.RGBA {
	const legible = 3
	return slices.MaxFunc([]color.RGBA{tones.Main, tones.Light, tones.Dark}, func(a, b color.RGBA) int {
		return cmp.Compare(min(theme.Contrast(a, background), legible), min(theme.Contrast(b, background), legible))
	})
}
