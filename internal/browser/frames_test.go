package browser_test

import (
	"encoding/json"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/internal/bot"
	"snake/systems/modes"
)

// stopwatch reads from Chromium's trace the CPU time of each frame, in milliseconds.
type stopwatch struct {
	frames []float64
	done   chan struct{}
}

func (s *stopwatch) listen(event any) {
	switch event := event.(type) {
	case *tracing.EventTracingComplete:
		s.done <- struct{}{}
	case *tracing.EventDataCollected:
		for _, text := range event.Value {
			var call struct {
				Name string
				Tdur float64
			}
			if json.Unmarshal(text, &call) == nil && call.Name == "FireAnimationFrame" {
				s.frames = append(s.frames, call.Tdur/1000)
			}
		}
	}
}

// BenchmarkFrames times the Go side of a round's frames at 1366x768, with Ebitengine's calls to WebGL. An iteration is a second.
func BenchmarkFrames(b *testing.B) {
	watch := &stopwatch{done: make(chan struct{})}
	tab := chromium(b).another(watch.listen)
	web := httptest.NewServer(handlerOf(b, "testdata/frames"))
	defer web.Close()
	call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 1366, Height: 768, DeviceScaleFactor: 1})
	rounds := []string{modes.Battlesnake.ID + "," + bot.Champion.ID}
	for _, mode := range modes.All() {
		rounds = append(rounds, mode.ID+","+bot.Hard.ID)
	}
	for _, round := range rounds {
		b.Run(round, func(b *testing.B) {
			tab.do(chromedp.Navigate("about:blank"))
			tab.open(web.URL + "/#" + round)
			tab.press(kb.Enter)         // Arena opens paused
			time.Sleep(3 * time.Second) // in which Chromium optimises what runs most
			watch.frames = nil
			call(tab, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}}})
			for b.Loop() {
				time.Sleep(time.Second)
			}
			call(tab, tracing.End, cdp.Empty{})
			<-watch.done
			frames := slices.Sorted(slices.Values(watch.frames))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(frames)), "frames")
			b.ReportMetric(frames[len(frames)/2], "median-ms")
			b.ReportMetric(frames[len(frames)*99/100], "p99-ms")
			b.ReportMetric(frames[len(frames)-1], "worst-ms")
		})
	}
}
