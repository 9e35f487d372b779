package scenes_test

import (
	"fmt"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	courses "snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/internal/store"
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
)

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
		{"campaign", func(g *scenes.Game) shell.Scene { return campaign.Of(g.App, g.Rounds, courses.Stages()) }},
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
