package browser_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/page"
	"snake/internal/replay"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestTheDownloadIsAtMostSevenMegabytes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the game")
	}
	built, err := program()
	if t.Logf("%d bytes", len(built.Packed)); err != nil || len(built.Packed)+len(built.Runtime) > 7_000_000 {
		t.Errorf("it has %d bytes: %v", len(built.Packed), err)
	}
}

func TestARoundOutlivesAReloadAndComesOutAsADownload(t *testing.T) {
	b, handler := chromium(t), pageHandler()
	var downloads atomic.Int64
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("If-None-Match") == "" {
			downloads.Add(1)
		}
		handler.ServeHTTP(w, r)
	}))
	defer web.Close()
	b.open(plain(web.URL))
	if b.shoot("menu"); b.value(`isSecureContext`) != "false" {
		t.Fatal("the page is a secure context, unlike one at a host's address")
	}
	b.press("m", "m", "1", kb.ArrowUp)
	b.untilTrue(`(await list("/home/replays")).some(name => name.endsWith(".replay"))`)
	b.until("the round's end", func() bool { return b.savedRound().Outcome != components.Unfinished })
	b.untilTrue(`!(await list("/home/unfinished")).some(name => name.endsWith(".json"))`)
	b.shoot("result")

	before := downloads.Load()
	b.open(plain(web.URL))
	if again := downloads.Load() - before; again > 0 || b.value(`(await list("/home")).includes("settings.toml")`) != "true" {
		t.Errorf("the second visit downloaded %d files, and has %s", again, b.value(`await list("/home")`))
	}
	b.press("r")
	played, err := replay.ReadFile(b.download(replay.Extension, func() { b.press("j") }))
	b.shoot("replays")
	if err != nil {
		t.Fatal(err)
	}
	if result, err := played.Check(nil); err != nil || result.Snakes[0].Head.Y != 0 {
		t.Errorf("on the desktop the round gives %+v, %v", result, err)
	}
}

func TestABrowserSharesARoomWithANativeClient(t *testing.T) {
	b := chromium(t)
	setup := match.Default(modes.Multi).With(twists.Timer.With(10))
	running := roomtest.OnLoopback(t, server.Options{Page: pageHandler()}, roomtest.Playing(setup, 2))
	native := running.Join(running.Line(0), "蛇 Ann")
	ctx, stop := context.WithTimeout(t.Context(), 2*patience)
	defer stop()
	played := make(chan *client.Round, 1)
	go func() {
		round, _ := native.PlayRound(ctx, client.NewPilot(bot.Normal), client.Unwatched{})
		played <- round
	}()
	b.open(plain(running.Link.String()))
	b.frames(30)
	b.shoot("lobby")
	b.press("r")
	b.until("the round's end", func() bool {
		b.press(kb.ArrowUp, kb.ArrowLeft, kb.ArrowDown, kb.ArrowRight)
		return len(played) > 0
	})
	b.untilTrue(`(await list("/home/replays")).some(name => name.endsWith(".replay"))`) // which it keeps only if every hash was right
	b.shoot("room")
	if round := <-played; round == nil || !round.Recorder().Match.Over() || len(round.World().Players) != 2 {
		t.Error("the native client played no whole round of two")
	}
}

func TestTheStaticFolderStartsOfflineAndTabsShareItsLocks(t *testing.T) {
	b := chromium(t)
	built, _ := program()
	folder := fstest.MapFS{}
	for name, data := range built.Folder() {
		folder["games/snake/"+name] = &fstest.MapFile{Data: data}
	}
	web := httptest.NewServer(http.FileServerFS(folder))
	url := web.URL + "/games/snake/"
	b.open(url)
	b.value(`!!await navigator.serviceWorker.ready`)
	web.Close()

	const tryLock = `!!await new Promise(done => storage.tryLock("a round", done))`
	held, second := b.value(tryLock), b.another()
	second.open(url)
	if also := second.value(tryLock); held != "true" || also != "false" {
		t.Errorf("the first tab has the lock: %s; the second: %s", held, also)
	}
	b.do(chromedp.Navigate("about:blank"))
	second.untilTrue(tryLock)
}

func TestThePageSaysWhatABrowserLacks(t *testing.T) {
	browser, web := chromium(t), httptest.NewServer(pageHandler())
	defer web.Close()
	without := func(script string) tab {
		b := browser.another()
		b.beforeEachPage(script)
		return b
	}
	for script, want := range map[string]string{
		"delete globalThis.WebAssembly":                       "no WebAssembly",
		"HTMLCanvasElement.prototype.getContext = () => null": "WebGL 2 is missing",
	} {
		b := without(script)
		b.do(chromedp.Navigate(web.URL))
		b.until(want, func() bool { return strings.Contains(b.value(`document.body.innerText`), want) })
	}

	b := without(`indexedDB.open = () => { throw new DOMException("", "SecurityError") }`)
	b.open(web.URL)
	b.shoot("refused")
	b.press("1", kb.ArrowUp)
	b.untilTrue(`!page.lasts && (await list("/home/replays")).length > 0`)
}

// withNoGame is the page of a server that has no program for it. Its own scripts run.
func withNoGame(t *testing.T) tab {
	none := func() (page.Program, error) { return page.Program{}, page.ErrNoSource }
	b, web := chromium(t), httptest.NewServer(page.Handler(none, slog.New(slog.DiscardHandler)))
	t.Cleanup(web.Close)
	b.do(chromedp.Navigate(web.URL))
	return b
}

func TestThePageKeepsSayingWhyAServerHasNoGame(t *testing.T) {
	b := withNoGame(t)
	const saysWhy = `document.body.innerText.includes("This server has no page")`
	b.untilTrue(saysWhy)
	if b.value(`await new Promise(done => setTimeout(done, 2000))`); b.value(saysWhy) != "true" { // past the time at which it tells of a build
		t.Errorf("it now says %s", b.value(`document.body.innerText`))
	}
}
