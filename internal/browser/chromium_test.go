package browser_test

import (
	"context"
	"log"
	"log/slog"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"snake/internal/page"
)

// patience is for a machine that draws in software and runs other tests.
const patience = 2 * time.Minute

var program = sync.OnceValues(func() (page.Program, error) {
	checkout, _ := filepath.Abs("../..")
	return page.Build(checkout)
})

// pageHandler builds first, so that no test's patience goes on that.
func pageHandler() http.Handler {
	_, _ = program() // the page tells of a failure
	return page.Handler(program, slog.New(slog.DiscardHandler))
}

// handlerOf serves the page with another main package in place of the game.
func handlerOf(t testing.TB, folder string) http.Handler {
	source, _ := filepath.Abs(folder)
	built, err := page.Build(source)
	if err != nil {
		t.Fatal(err)
	}
	return page.Handler(func() (page.Program, error) { return built, nil }, slog.New(slog.DiscardHandler))
}

// tab is a page in Chromium.
type tab struct {
	t       testing.TB
	ctx     context.Context
	pickers chan cdp.BackendNodeID // those that the page has opened
}

// plainHost stands for a computer on the player's network. Unlike localhost, a page there is no secure context.
const plainHost = "snake.test"

// chromium starts a browser with an empty profile, which can reach nothing but this machine.
func chromium(t testing.TB) tab {
	path, err := exec.LookPath("chromium")
	if err != nil || testing.Short() {
		t.Skip("it needs chromium on the PATH, and is left out of a short run")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.WindowSize(640, 620),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("lang", "en"),
		chromedp.Flag("autoplay-policy", "document-user-activation-required"),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	for _, flag := range []string{"disable-background-timer-throttling", "disable-backgrounding-occluded-windows", "disable-renderer-backgrounding"} {
		options = append(options, chromedp.Flag(flag, false)) // so that a hidden tab is slowed as a player's is
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return tab{t: t, ctx: allocator}.another()
}

// another opens a new tab.
func (b tab) another(listeners ...func(event any)) tab {
	pickers := make(chan cdp.BackendNodeID, 1)
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(false), chromedp.WithListener(func(event any) {
		if picker, ok := event.(*cdppage.EventFileChooserOpened); ok {
			pickers <- picker.BackendNodeID
		}
		for _, listen := range listeners {
			listen(event)
		}
		if call, ok := event.(*runtime.EventConsoleAPICalled); ok && len(call.Args) > 0 {
			log.Printf("console: %s", call.Args[0].Value)
		}
	}))
	b.t.Cleanup(stop)
	opened := tab{b.t, ctx, pickers}
	opened.do()
	if os.Getenv(shotsVariable) == "" {
		opened.beforeEachPage(`WebGL2RenderingContext.prototype.drawElements = () => {}`) // drawing in software is most of a test's time
	}
	return opened
}

func (b tab) check(err error) {
	if b.t.Helper(); err != nil {
		b.t.Fatal(err)
	}
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.check(chromedp.Do(b.ctx, actions...))
}

// value is a script's, as JSON. It may await, and use list, read and text on the game's folder.
func (b tab) value(script string) string {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[[]byte](`(async () => {
		const list = path => new Promise(done => fs.readdir(path, (_, names) => done(names ?? [])));
		const ask = (operation, ...values) => new Promise(done => fs[operation](...values, (_, result) => done(result)));
		const read = async path => {
			const file = await ask("open", path, 0), bytes = new Uint8Array(1 << 20);
			return bytes.slice(0, await ask("read", file, bytes, 0, bytes.length, 0) ?? 0);
		};
		const text = async path => new TextDecoder().decode(await read(path));
		return (`+script+`) ?? false})()`, chromedp.EvalAwaitPromise))
	b.check(err)
	return string(result)
}

func call[P, R any](b tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	b.check(err)
	return result
}

func (b tab) beforeEachPage(script string) {
	call(b, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b tab) until(what string, there func() bool) {
	b.t.Helper()
	for began := time.Now(); !there(); time.Sleep(100 * time.Millisecond) {
		if time.Since(began) > patience {
			b.t.Fatalf("waited in vain for %s; the page says %s", what, b.value(`document.body.innerText`))
		}
	}
}

func (b tab) untilTrue(script string) {
	b.t.Helper()
	b.until(script, func() bool { return b.value(script) == "true" })
}

// open goes to an address, and waits for the game's first frames.
func (b tab) open(url string) {
	b.t.Helper()
	b.do(chromedp.Navigate(url))
	b.awaitGame()
}

func (b tab) awaitGame() {
	b.t.Helper()
	b.untilTrue(`document.getElementById("cover").hidden && !!document.querySelector("canvas")`)
	b.frames(10)
}

func (b tab) frames(count int) {
	for range count {
		b.value(`await new Promise(requestAnimationFrame)`)
	}
}

func (b tab) press(keys ...string) {
	for _, key := range keys {
		b.do(chromedp.KeyEvent(key))
		b.frames(4)
	}
}

// shotsVariable names the folder for screenshots.
const shotsVariable = "SNAKE_SHOTS"

// shoot saves a screenshot, if there is a folder for it.
func (b tab) shoot(name string) {
	if dir := os.Getenv(shotsVariable); dir != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.check(err)
		b.check(os.WriteFile(filepath.Join(dir, name+".png"), picture, 0o600))
	}
}

func plain(url string) string { return strings.Replace(url, "127.0.0.1", plainHost, 1) }
