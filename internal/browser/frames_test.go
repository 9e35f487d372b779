package browser_test

import (
	"encoding/json"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/internal/bot"
	"snake/systems/modes"
)

// stopwatch notes, for each frame, the milliseconds of its own call into Go, and the longest other call since the last.
// WebGL is given its calls but draws nothing, since drawing in software would take the processor from the page.
const stopwatch = `
	WebGL2RenderingContext.prototype.drawElements = () => {};
	const times = globalThis.times = { frames: [], others: [] };
	let framing = false;
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = run => request(time => { framing = true; run(time); framing = false; });
	Object.defineProperty(globalThis, "Go", { configurable: true, set(Go) {
		const resume = Go.prototype._resume;
		Go.prototype._resume = function () {
			const began = performance.now();
			resume.call(this);
			(framing ? times.frames : times.others).push(performance.now() - began);
		};
		Object.defineProperty(globalThis, "Go", { value: Go });
	} });`

// BenchmarkFrames times the Go side of a round's frames at 1366x768, with Ebitengine's calls to WebGL, from its third second on.
// Between frames the game saves, makes sounds and lets champions think: between-ms is the longest such stretch.
func BenchmarkFrames(b *testing.B) {
	tab := chromium(b)
	web := httptest.NewServer(handlerOf(b, "testdata/frames"))
	defer web.Close()
	tab.beforeEachPage(stopwatch)
	_, err := chromedp.Call(tab.ctx, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1366, Height: 768, DeviceScaleFactor: 1})
	tab.check(err)
	rounds := []string{modes.Battlesnake.ID + "," + bot.Champion.ID}
	for _, mode := range modes.All() {
		rounds = append(rounds, mode.ID+","+bot.Hard.ID)
	}
	for _, round := range rounds {
		b.Run(round, func(b *testing.B) {
			tab.do(chromedp.Navigate("about:blank"))
			if tab.open(web.URL + "/#" + round); round == modes.Arena.ID+","+bot.Hard.ID {
				tab.press(kb.Enter)
			}
			tab.value(`await new Promise(done => setTimeout(done, 2000)), times.frames.length = times.others.length = 0`)
			for b.Loop() {
				tab.value(`await new Promise(done => setTimeout(done, 1000))`)
			}
			var times struct{ Frames, Others []float64 }
			tab.check(json.Unmarshal([]byte(tab.value(`times`)), &times))
			slices.Sort(times.Frames)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(times.Frames))/float64(b.N), "frames/s")
			b.ReportMetric(times.Frames[len(times.Frames)/2], "median-ms")
			b.ReportMetric(times.Frames[len(times.Frames)*99/100], "p99-ms")
			b.ReportMetric(slices.Max(times.Frames), "worst-ms")
			b.ReportMetric(slices.Max(times.Others), "between-ms")
		})
	}
}
