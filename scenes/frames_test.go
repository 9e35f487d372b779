package scenes

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/windowtest"
	"snake/systems/modes"
	"snake/systems/twists"
)

// stopwatch times the Go side of whole frames at 1366x768: input, rules, bots, layout and drawing.
type stopwatch struct {
	*harness
	screen *ebiten.Image
	frames []time.Duration
}

func newStopwatch(b *testing.B, dir string) *stopwatch {
	windowtest.Need(b)
	s := &stopwatch{harness: harnessIn(b, dir), screen: ebiten.NewImage(1366, 768)}
	s.size = image.Pt(1366, 768)
	b.Cleanup(s.screen.Deallocate)
	s.time(controls.Input{}) // start-up is timed from outside
	s.frames = nil
	return s
}

func (s *stopwatch) time(in controls.Input) {
	windowtest.Frame(s.t, func() {
		began := time.Now()
		if s.send(in); s.frame.Changed() {
			s.frame.Draw(s.screen)
		}
		s.frames = append(s.frames, time.Since(began))
	})
}

// openingFrames are the one that makes a screen and the one that first draws it.
const openingFrames = 2

func (s *stopwatch) open(screen func(*App) Scene) {
	began := time.Now()
	s.Push(screen(s.App))
	s.frames = append(s.frames, time.Since(began))
	s.time(controls.Input{})
}

func (s *stopwatch) report(b *testing.B) {
	ms := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	rest := slices.Sorted(slices.Values(s.frames[openingFrames:]))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms(slices.Max(s.frames[:openingFrames])), "open-ms")
	b.ReportMetric(ms(rest[len(rest)/2]), "median-ms")
	b.ReportMetric(ms(rest[len(rest)-1]), "worst-ms")
}

func hardBots(setup match.Setup, count int) match.Setup {
	setup.Seats = match.Seats(0, slices.Repeat([]string{bot.Hard.ID}, count)...)
	return setup
}

// BenchmarkRoundFrames plays a step in every frame, where a real round has one in three at most.
func BenchmarkRoundFrames(b *testing.B) {
	type round struct {
		name  string
		setup match.Setup
	}
	var rounds []round
	for _, mode := range modes.All() {
		setup := match.Default(mode)
		rounds = append(rounds, round{"mode/" + mode.ID, hardBots(setup, len(setup.Seats))})
	}
	for _, twist := range twists.All() {
		rounds = append(rounds, round{"twist/" + twist.ID, hardBots(match.Default(modes.Multi).With(twist), 4)})
	}
	most := hardBots(match.Default(modes.Multi), match.MaxSnakes)
	most.Board, most.Raspberries = components.Size{Width: match.MaxSide, Height: match.MaxSide}, match.MaxSnakes
	for _, r := range append(rounds, round{"most", most}) {
		b.Run(r.name, func(b *testing.B) {
			s := newStopwatch(b, b.TempDir())
			s.every = min(time.Second/time.Duration(r.setup.Speed), stall)
			s.open(func(app *App) Scene { return usualRound(app, r.setup) })
			for b.Loop() {
				s.time(controls.Input{})
			}
			s.report(b)
		})
	}
}

// crowdedFolder is a player's folder with 1,000 replays, 200 levels and 200 saved modes.
func crowdedFolder(b *testing.B) string {
	dir := b.TempDir()
	folder := store.Open(dir)
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	recorder, err := replay.Record(match.Default(modes.Multi))
	must(err)
	for range 4800 {
		recorder.Step(nil)
	}
	for i := range 1000 {
		id := store.NewRoundID(time.Unix(int64(i)*60, 0))
		must(store.WriteFile(folder.Path("replays/kept/"+id+replay.Extension), recorder.Replay().Bytes()))
	}
	drawn, err := level.BuiltIn()[20].Read()
	must(err)
	for i := range 200 {
		name := fmt.Sprint("mine-", i)
		must(store.WriteFile(folder.Path(filepath.Join(level.Folder, name+level.Extensions[0])), []byte(drawn.Text())))
		saved, err := mix.Save(folder, name, match.Default(modes.Party), false)
		must(err)
		folder.AddScore(saved.Setup.Key(), store.Score{Round: name, Points: i + 1})
	}
	folder.Flush()
	return dir
}

// BenchmarkScreenFrames opens each screen on a crowded folder, and holds the down arrow.
func BenchmarkScreenFrames(b *testing.B) {
	dir := crowdedFolder(b)
	for _, screen := range []struct {
		name string
		open func(*App) Scene
	}{
		{"menu", func(app *App) Scene { return newMenu(app) }},
		{"modes", func(app *App) Scene { return newModeList(app) }},
		{"mixer", func(app *App) Scene { return newMixer(app, match.Default(modes.Party)) }},
		{"lobby", func(app *App) Scene { return newOpenLobby(app, match.Default(modes.Multi)) }},
		{"campaign", func(app *App) Scene { return newCampaign(app) }},
		{"levels", func(app *App) Scene { return newLevels(app) }},
		{"editor", func(app *App) Scene { return newEditor(app) }},
		{"scores", func(app *App) Scene { return newScores(app) }},
		{"replays", newReplays},
		{"options", func(app *App) Scene { return newOptions(app) }},
	} {
		b.Run(screen.name, func(b *testing.B) {
			s := newStopwatch(b, dir)
			s.open(screen.open)
			for frame := 0; b.Loop(); frame++ {
				if frame%4 == 0 {
					s.time(controls.Press(keyDown))
				} else {
					s.time(controls.Input{})
				}
			}
			s.report(b)
		})
	}
}
