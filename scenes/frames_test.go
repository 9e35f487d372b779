package scenes_test

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"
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
	"snake/scenes"
	"snake/scenes/campaign"
	"snake/scenes/daily"
	"snake/scenes/editor"
	"snake/scenes/gallery"
	"snake/scenes/levels"
	"snake/scenes/lobby"
	"snake/scenes/medals"
	"snake/scenes/modelist"
	"snake/scenes/options"
	"snake/scenes/replays"
	"snake/scenes/scenetest"
	"snake/scenes/scores"
	"snake/scenes/shell"
	"snake/systems/modes"
	"snake/systems/twists"
)

// stopwatch times the Go side of whole frames at 1366x768: input, rules, bots, layout and drawing.
type stopwatch struct {
	*scenetest.Harness
	screen *ebiten.Image
	clock  func() time.Duration
	frames []time.Duration
}

func newStopwatch(b *testing.B, dir string) *stopwatch {
	windowtest.Need(b)
	s := &stopwatch{Harness: scenetest.NewIn(b, dir), screen: ebiten.NewImage(1366, 768)}
	made := time.Now()
	s.Size, s.clock = image.Pt(1366, 768), func() time.Duration { return time.Since(made) }
	b.Cleanup(s.screen.Deallocate)
	s.time(controls.Input{}) // start-up is timed from outside
	s.frames = nil
	return s
}

func (s *stopwatch) time(in controls.Input) {
	windowtest.Frame(s.T, func() {
		began := s.clock()
		if s.Send(in); s.Frame.Changed() {
			s.Frame.Draw(s.screen)
		}
		s.frames = append(s.frames, s.clock()-began)
	})
}

// openingFrames are the one that makes a screen and the one that first draws it.
const openingFrames = 2

func (s *stopwatch) open(screen func(*scenes.Game) shell.Scene) {
	began := time.Now()
	s.Push(screen(s.Game))
	s.frames = append(s.frames, time.Since(began))
	s.time(controls.Input{})
}

func (s *stopwatch) report(b *testing.B) {
	ms := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	rest := slices.Sorted(slices.Values(s.frames[openingFrames:]))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ms(slices.Max(s.frames[:openingFrames])), "open-ms")
	b.ReportMetric(ms(rest[len(rest)/2]), "median-ms")
	b.ReportMetric(ms(rest[len(rest)*99/100]), "p99-ms")
	b.ReportMetric(ms(rest[len(rest)-1]), "worst-ms")
}

func hardBots(setup match.Setup, count int) match.Setup {
	setup.Seats = match.Seats(0, slices.Repeat([]string{bot.Hard.ID}, count)...)
	return setup
}

// longestTick is the longest frame that a round does not take for a stall.
const longestTick = 200 * time.Millisecond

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
			s.TickEvery = min(time.Second/time.Duration(r.setup.Speed), longestTick)
			s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(r.setup, nil) })
			for b.Loop() {
				s.time(controls.Input{})
			}
			s.report(b)
		})
	}
}

// BenchmarkArenaFrames is BenchmarkRoundFrames for Arena as a person sees it, ten minutes in.
func BenchmarkArenaFrames(b *testing.B) {
	s, setup := newStopwatch(b, b.TempDir()), match.Default(modes.Arena)
	s.TickEvery = time.Second / time.Duration(setup.Speed)
	s.open(func(g *scenes.Game) shell.Scene { return g.Rounds.NewScene(setup, nil) })
	s.Press(ebiten.KeyArrowUp)
	s.Wait(10 * time.Minute)
	for b.Loop() {
		s.time(controls.Input{})
	}
	s.report(b)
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
		open func(*scenes.Game) shell.Scene
	}{
		{"menu", func(g *scenes.Game) shell.Scene { return scenes.NewMenu(g) }},
		{"modes", func(g *scenes.Game) shell.Scene { return modelist.New(g.App, g.Rounds) }},
		{"gallery", func(g *scenes.Game) shell.Scene { return gallery.NewOn(g.App, g.Rounds, match.Default(modes.Party)) }},
		{"gallery-alone", func(g *scenes.Game) shell.Scene { return gallery.New(g.App, g.Rounds) }},
		{"daily", func(g *scenes.Game) shell.Scene { return daily.New(g.App, g.Rounds) }},
		{"medals", func(g *scenes.Game) shell.Scene { return medals.New(g.App, g.Rounds) }},
		{"lobby", func(g *scenes.Game) shell.Scene {
			return lobby.NewParty(g.App, g.Rounds, match.Default(modes.Multi))
		}},
		{"campaign", func(g *scenes.Game) shell.Scene { return campaign.New(g.App, g.Rounds) }},
		{"levels", func(g *scenes.Game) shell.Scene { return levels.New(g.App, g.Rounds) }},
		{"editor", func(g *scenes.Game) shell.Scene { return editor.New(g.App, g.Rounds) }},
		{"scores", func(g *scenes.Game) shell.Scene { return scores.New(g.App, "") }},
		{"replays", func(g *scenes.Game) shell.Scene { return replays.NewList(g.App, g.Rounds.Continue) }},
		{"options", func(g *scenes.Game) shell.Scene { return options.New(g.App) }},
	} {
		b.Run(screen.name, func(b *testing.B) {
			s := newStopwatch(b, dir)
			s.open(screen.open)
			for frame := 0; b.Loop(); frame++ {
				if frame%4 == 0 {
					s.time(controls.Press(ebiten.KeyArrowDown))
				} else {
					s.time(controls.Input{})
				}
			}
			s.report(b)
		})
	}
}

func BenchmarkIdleScreens(b *testing.B) {
	h := scenetest.New(b)
	for i, mode := range modes.All() {
		for round := range store.ScoresKept {
			h.Store.AddScore(match.Default(mode).Key(), store.Score{Round: strconv.Itoa(round), Points: i + round + 1})
		}
	}
	for name, scene := range map[string]shell.Scene{
		"options": options.New(h.App), "keys": options.NewKeys(h.App), "lobby": lobby.NewParty(h.App, h.Rounds, match.Default(modes.Multi)), "scores": scores.New(h.App, ""),
	} {
		h.Show(scene)
		h.Wait(5 * time.Second)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h.Send(controls.Input{})
			}
		})
	}
}
