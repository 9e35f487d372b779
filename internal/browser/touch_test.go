package browser_test

import (
	"image"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/components"
	"snake/scenes/scenetest"
)

// phone is a tab that Chromium treats as a phone. The page's texts are only pixels,
// so a twin of the game, which is given the same taps, tells where each is.
type phone struct {
	tab
	twin *scenetest.Harness
}

const phoneDensity = 1.5

func newPhone(t *testing.T, url string) phone {
	p := phone{chromium(t), scenetest.New(t)}
	p.twin.UseTransfer()
	p.twin.Refresh()
	p.twin.UsePhone()
	p.do(chromedp.EmulateViewport(int64(scenetest.Phone.X), int64(scenetest.Phone.Y), chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(phoneDensity)))
	p.beforeEachPage(`
		const nextFrame = requestAnimationFrame;
		requestAnimationFrame = draw => nextFrame(time => globalThis.touching ? requestAnimationFrame(draw) : draw(time));`)
	p.open(url)
	return p
}

// stroke puts a finger on the first point, moves it through the others and lifts it, all between two of the game's frames.
func (p phone) stroke(points ...image.Point) {
	p.t.Helper()
	send := func(kind input.DispatchTouchEventType, at ...*input.TouchPoint) {
		call(p.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, at...)})
	}
	p.value(`globalThis.touching = true`)
	defer p.value(`globalThis.touching = false`)
	kind := input.DispatchTouchEventType("touchStart")
	for _, at := range points {
		send(kind, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y)})
		kind = "touchMove"
	}
	send("touchEnd")
}

func (p phone) tap(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.stroke(p.twin.Find(text))
		p.twin.Tap(text)
		p.frames(4)
	}
}

func TestOneStrokeSteersSeveralTurnsAndMovesNoPage(t *testing.T) {
	web := httptest.NewServer(pageHandler())
	defer web.Close()
	p := newPhone(t, plain(web.URL))
	p.shoot("phone-menu")
	p.value(`globalThis.sameLoad = true`)
	p.tap("Single player")
	p.stroke(image.Pt(200, 500), image.Pt(200, 560), image.Pt(140, 560)) // downwards, as if to reload, and then left
	p.untilTrue(`(await list("/home/replays")).some(name => name.endsWith(".replay"))`)
	p.until("the round's end", func() bool { return p.savedRound().Outcome != components.Unfinished })
	p.shoot("phone-result")

	played := p.savedRound()
	p.twin.Swipe(components.Down, components.Left)
	p.twin.UntilResult()
	if result, err := played.Check(nil); err != nil || result.Snakes[0].Head.X != 0 || played.Steps != p.twin.Playing().World().Round.Step {
		t.Errorf("after %d steps the round gives %+v, %v", played.Steps, result, err)
	}
	if page := p.value(`[sameLoad, scrollX, scrollY, visualViewport.scale]`); page != "[true,0,0,1]" {
		t.Errorf("the same load, the scrolling and the zoom are %s", page)
	}
}

func TestANameIsTypedWithThePhonesKeyboard(t *testing.T) {
	web := httptest.NewServer(pageHandler())
	defer web.Close()
	p := newPhone(t, plain(web.URL))
	p.tap("More", "Options", "Name")
	p.untilTrue(`document.activeElement.id == "field"`)
	call(p.tab, input.InsertText, input.InsertTextParams{Text: "小蛇 Ann"}) // as an on-screen keyboard does, with no keys
	p.shoot("phone-name")
	p.press(kb.Enter)
	p.untilTrue(`(await text("/home/settings.toml")).includes("小蛇 Ann")`)
	p.untilTrue(`document.activeElement.tagName == "CANVAS"`)
}
