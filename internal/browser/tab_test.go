package browser_test

import (
	"fmt"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/systems/modes"
	"snake/systems/twists"
)

// hideBehind brings another tab of the window to the front.
func (b tab) hideBehind(front tab) {
	b.t.Helper()
	call(front, cdppage.BringToFront, cdp.Empty{})
	b.untilTrue(`document.hidden`)
}

// showAgain brings the tab back to the front.
func (b tab) showAgain() {
	call(b, cdppage.BringToFront, cdp.Empty{})
	b.frames(10)
}

func (b tab) reload() {
	b.do(chromedp.Reload())
	b.awaitGame()
}

func TestARoundPausesWhenHiddenAndIsSavedAsItsTabCloses(t *testing.T) {
	front, web := chromium(t), httptest.NewServer(pageHandler())
	defer web.Close()
	b := front.another()
	b.open(plain(web.URL))
	b.pick("endless.toml", "name = 'Endless'\nmode = 'single'\ntwists = ['wrap']\nspeed = 20\n")
	b.shoot("picked")
	b.press(kb.Enter, kb.ArrowUp)
	b.untilTrue(`(await list("/home/unfinished")).some(name => name.endsWith(".json"))`)
	if b.savedRound().Setup.Speed != 20 {
		t.Fatal("the round is not the file's")
	}

	b.hideBehind(front)
	time.Sleep(300 * time.Millisecond) // too short to be taken for a stall
	b.showAgain()
	hiddenAt := b.savedRound().Steps
	time.Sleep(2500 * time.Millisecond)
	if b.shoot("hidden"); b.savedRound().Steps != hiddenAt {
		t.Fatal("the round went on")
	}

	// On a busy machine the page may close while an earlier save is still being written, so it has several tries.
	b.until("a save as the page closes", func() bool {
		b.press(kb.Enter) // Resume
		savedAt := b.savedRound().Steps
		b.until("the round to go on", func() bool { return b.savedRound().Steps > savedAt })
		savedAt = b.savedRound().Steps
		time.Sleep(300 * time.Millisecond)
		b.reload()
		closedAt := b.savedRound().Steps
		t.Logf("saved at step %d, and closed at %d", savedAt, closedAt)
		b.press(kb.Enter) // Continue
		return closedAt > savedAt
	})
}

func TestASeatOutlivesAHiddenTabAndAReload(t *testing.T) {
	front := chromium(t)
	setup := match.Default(modes.Multi).With(twists.Timer.With(20), twists.Wrap)
	running := roomtest.OnLoopback(t, server.Options{Page: pageHandler()}, roomtest.Playing(setup, 1))
	watcher := running.Join(running.Line(0))
	b := front.another()
	player := func() room.Member {
		watcher.Poll()
		if watcher.Round != nil {
			watcher.Round.Update(client.Unwatched{})
		}
		if members := watcher.Roster.Members; len(members) > 2 {
			t.Fatalf("the tab has taken a second place: %+v", members)
		}
		return watcher.Roster.Member(watcher.Me + 1)
	}
	b.until("the watcher", func() bool { player(); return watcher.Me != 0 })
	b.beforeEachPage(`globalThis.sockets = 0; WebSocket = class extends WebSocket { constructor(url) { super(url); sockets++; } }`)
	b.open(plain(running.Link.String()))
	b.until("the player", func() bool { return player().ID != 0 })

	b.hideBehind(front)
	b.value(`sockets = 0`)
	if time.Sleep(4 * time.Second); b.value(`sockets < 2`) != "true" { // a busy machine may cut the line once
		t.Errorf("the hidden tab lost its line %s times", b.value(`sockets`))
	}
	b.showAgain()

	b.press("r")
	b.until("the round", func() bool { return !player().Away && watcher.Round != nil && watcher.Round.World().Round.Step > 0 })
	b.hideBehind(front)
	b.until("a bot to take over", func() bool { return player().Away })
	time.Sleep(2 * time.Second)
	b.showAgain()
	b.until("the player to catch up", func() bool { return !player().Away })

	b.reload()
	b.until("the player to return", func() bool { return !player().Away })
	b.shoot("returned")
	b.untilTrue(`(await list("/home/replays")).some(name => name.endsWith(".replay"))`)
	if round := b.savedRound(); round.Elapsed < 20*time.Second {
		t.Errorf("the replay ends after %v", round.Elapsed)
	}

	b.beforeEachPage(fmt.Sprintf(`sessionStorage.seat = JSON.stringify({ link: %q, token: "lapsed", devices: "[0]" })`, plain(running.Link.String())))
	b.reload()
	b.until("a new seat", func() bool { watcher.Poll(); return len(watcher.Roster.Members) == 3 })
}

func TestTwoTabsKeepEachOthersSettingsAndRounds(t *testing.T) {
	first, web := chromium(t), httptest.NewServer(pageHandler())
	defer web.Close()
	first.open(plain(web.URL))
	second := first.another()
	second.open(plain(web.URL))
	play := func(b tab, rounds int) {
		b.showAgain()
		b.press("1", kb.ArrowUp)
		b.untilTrue(fmt.Sprintf(`(await list("/home/replays")).filter(name => name.endsWith(".replay")).length == %d`, rounds))
	}
	second.press("m")
	play(second, 1)
	first.showAgain()
	first.press(kb.F11)
	play(first, 2)
	first.untilTrue(`/mute = true/.test(await text("/home/settings.toml")) && /fullscreen = true/.test(await text("/home/settings.toml"))`)

	first.value(`await document.exitFullscreen()`) // as Escape does
	first.untilTrue(`!/fullscreen = true/.test(await text("/home/settings.toml"))`)
}

func TestAHiddenTabGetsItsLastFrameThoughTheCollectorWaitsForOneToo(t *testing.T) {
	const framesOnHiding = `(() => {
		let frames = 0;
		requestAnimationFrame(() => frames++);
		page.afterFrame(() => {});
		Object.defineProperty(document, "hidden", { value: true });
		document.dispatchEvent(new Event("visibilitychange"));
		return frames;
	})()`
	if frames := withNoGame(t).value(framesOnHiding); frames != "1" {
		t.Errorf("the game got %s frames", frames)
	}
}
