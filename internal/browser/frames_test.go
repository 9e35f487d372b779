package browser_test

import (
	"encoding/json"
	"net/http/httptest"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/internal/bot"
	"snake/systems/modes"
)

// stopwatch reads from Chromium's trace the CPU time of each frame, in milliseconds.
type stopwatch struct {
	frames  []float64
	between float64 // the longest timer, which is where garbage is collected
	done    chan struct{}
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
			_ = json.Unmarshal(text, &call) // what does not fit has no name
			switch call.Name {
			case "FireAnimationFrame":
				s.frames = append(s.frames, call.Tdur/1000)
			case "TimerFire":
				s.between = max(s.between, call.Tdur/1000)
			}
		}
	}
}

// BenchmarkFrames times the Go side of a round's frames, with Ebitengine's calls to WebGL. An iteration is a second.
func BenchmarkFrames(b *testing.B) {
	watch := &stopwatch{done: make(chan struct{})}
	tab := chromium(b).another(watch.listen)
	web := httptest.NewServer(handlerOf(b, "testdata/frames"))
	defer web.Close()
	type round struct {
		name, address string
		screen        chromedp.Action[chromedp.Void]
	}
	desk := chromedp.EmulateViewport(1366, 768)
	phone := chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(3))
	rounds := []round{{"champions", modes.Battlesnake.ID + "," + bot.Champion.ID, desk}}
	for _, mode := range modes.All() {
		rounds = append(rounds, round{mode.ID, mode.ID + "," + bot.Hard.ID, desk})
	}
	for _, round := range append(rounds, round{"phone", modes.Arena.ID, phone}) {
		b.Run(round.name, func(b *testing.B) {
			tab.do(chromedp.Navigate("about:blank"), round.screen)
			tab.open(web.URL + "/#" + round.address)
			if tab.value(`paused()`) == "true" {
				tab.press(kb.Enter)
			}
			watch.frames, watch.between = nil, 0
			tab.value(`globalThis.first = steps()`)
			call(tab, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}}})
			for b.Loop() {
				time.Sleep(time.Second)
			}
			call(tab, tracing.End, cdp.Empty{})
			<-watch.done
			steps, _ := strconv.ParseFloat(tab.value(`steps() - first`), 64) // few, if a stall has paused the round
			frames := slices.Sorted(slices.Values(watch.frames))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(steps, "steps")
			b.ReportMetric(float64(len(frames)), "frames")
			b.ReportMetric(frames[len(frames)/2], "median-ms")
			b.ReportMetric(frames[len(frames)*99/100], "p99-ms")
			b.ReportMetric(frames[len(frames)-1], "worst-ms")
			b.ReportMetric(watch.between, "between-ms")
		})
	}
}
