package scenes_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/bot"
	courses "snake/internal/campaign"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/internal/store"
	"snake/internal/typeface"
	"snake/scenes"
	"snake/scenes/campaign"
	"snake/scenes/daily"
	"snake/scenes/editor"
	"snake/scenes/gallery"
	"snake/scenes/levels"
	"snake/scenes/lobby"
	"snake/scenes/medals"
	"snake/scenes/modelist"
	"snake/scenes/online"
	"snake/scenes/options"
	"snake/scenes/play"
	"snake/scenes/replays"
	"snake/scenes/scenetest"
	"snake/scenes/scores"
	"snake/scenes/shell"
	"snake/systems/modes"
)

var (
	language = flag.String("language", lang.English, "the language of BenchmarkScreenFrames")
	crowding = flag.Int("crowding", 1, "how many times BenchmarkScreenFrames multiplies its folder")
)

func mustSucceed(b *testing.B, err error) {
	if b.Helper(); err != nil {
		b.Fatal(err)
	}
}

// crowdedFolder is a player's folder with 1,000 replays of ten minutes, 200 levels and 200 saved modes, times the crowding.
func crowdedFolder(b *testing.B) string {
	dir := b.TempDir()
	folder := store.Open(dir)
	put := func(name string, data []byte) {
		mustSucceed(b, os.MkdirAll(filepath.Dir(folder.Path(name)), 0o755))
		mustSucceed(b, os.WriteFile(folder.Path(name), data, 0o644))
	}
	recorder, err := replay.Record(match.Default(modes.Multi))
	mustSucceed(b, err)
	for range 4800 {
		recorder.Step(nil)
	}
	recorded := recorder.Replay().Bytes()
	for i := range 1000 * *crowding {
		put("replays/kept/"+store.NewRoundID(time.Unix(int64(i)*60, 0))+replay.Extension, recorded)
	}
	drawn, err := level.BuiltIn()[20].Read()
	mustSucceed(b, err)
	saved, err := mix.Save(folder, "mine", match.Default(modes.Party), false)
	mustSucceed(b, err)
	mode, err := os.ReadFile(saved.Path())
	mustSucceed(b, err)
	for i := range 200 * *crowding {
		name := fmt.Sprint("mine-", i)
		put(filepath.Join(level.Folder, name+level.Extensions[0]), []byte(drawn.Text()))
		mustSucceed(b, os.WriteFile(filepath.Join(filepath.Dir(saved.Path()), name+filepath.Ext(saved.Path())), mode, 0o644))
	}
	for i := range 200 {
		saved.Setup.Speed, saved.Setup.Raspberries = 4+i%20, 1+i/20
		folder.AddScore(saved.Setup.Key(), store.Score{Round: strconv.Itoa(i), Points: i + 1})
	}
	folder.Flush()
	return dir
}

// BenchmarkScreenFrames opens each screen from the menu on a crowded folder, and holds the down arrow.
// Letters and sprites are painted once, so only the first screen of a run opens as it does for a player.
func BenchmarkScreenFrames(b *testing.B) {
	dir := crowdedFolder(b)
	folder := store.Open(dir)
	folder.ChangeSettings(func(s *store.Settings) { s.Language = *language })
	folder.Flush()
	lang.Use(*language)
	typeface.UseSystemFonts(lang.T("Single player"))
	if *language != lang.English {
		time.Sleep(2 * time.Second) // in which they are found and read
	}

	opening := func(screen func(*scenes.Game) shell.Scene) func(*testing.B, *stopwatch) {
		return func(_ *testing.B, s *stopwatch) { s.open(screen) }
	}
	for _, screen := range []struct {
		name string
		open func(*testing.B, *stopwatch)
	}{
		{"menu", opening(func(g *scenes.Game) shell.Scene { return scenes.NewMenu(g) })},
		{"modes", opening(func(g *scenes.Game) shell.Scene { return modelist.New(g.App, g.Rounds) })},
		{"mixing", opening(func(g *scenes.Game) shell.Scene { return gallery.NewOn(g.App, g.Rounds, match.Default(modes.Party)) })},
		{"gallery", opening(func(g *scenes.Game) shell.Scene { return gallery.New(g.App, g.Rounds) })},
		{"daily", opening(func(g *scenes.Game) shell.Scene { return daily.New(g.App, g.Rounds) })},
		{"medals", opening(func(g *scenes.Game) shell.Scene { return medals.New(g.App, g.Rounds) })},
		{"lobby", opening(func(g *scenes.Game) shell.Scene { return lobby.NewParty(g.App, g.Rounds, match.Default(modes.Multi)) })},
		{"campaign", opening(func(g *scenes.Game) shell.Scene { return campaign.Of(g.App, g.Rounds, courses.Stages()) })},
		{"levels", opening(func(g *scenes.Game) shell.Scene { return levels.New(g.App, g.Rounds) })},
		{"editor", opening(func(g *scenes.Game) shell.Scene { return editor.New(g.App, g.Rounds) })},
		{"scores", opening(func(g *scenes.Game) shell.Scene { return scores.New(g.App, "") })},
		{"options", opening(func(g *scenes.Game) shell.Scene { return options.New(g.App) })},
		{"replays", opening(func(g *scenes.Game) shell.Scene { return replays.NewList(g.App, g.Rounds.Continue) })},
		{"deleting", deleteAReplay},
		{"tally", func(_ *testing.B, s *stopwatch) { winAmongSixteen(s, 3) }},
		{"podium", func(_ *testing.B, s *stopwatch) { winAmongSixteen(s, 1) }},
		{"room", enterAFullRoom},
		{"invitation", func(b *testing.B, s *stopwatch) {
			enterAFullRoom(b, s)
			s.frames = nil
			s.time(controls.Press(ebiten.KeyV))
		}},
	} {
		b.Run(screen.name, func(b *testing.B) {
			s := newStopwatch(b, dir)
			s.settle()
			screen.open(b, s)
			for frame := 1; b.Loop(); frame++ {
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

func deleteAReplay(b *testing.B, s *stopwatch) {
	s.Show(replays.NewList(s.App, s.Rounds.Continue))
	s.UntilShown(lang.T("Multiplayer"))
	s.time(controls.Input{})
	s.frames = nil
	for _, key := range []ebiten.Key{ebiten.KeyDelete, ebiten.KeyArrowUp, ebiten.KeyEnter} {
		s.time(controls.Press(key))
		s.time(controls.Input{})
	}
	s.Store.Flush()
	if left, err := s.Replays.List(); len(left) != 1000**crowding-1 {
		b.Fatal(len(left), "replays are left", err)
	}
}

// winAmongSixteen leaves a round of a series in its last step.
func winAmongSixteen(s *stopwatch, wins int) {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(2, slices.Repeat([]string{bot.Easy.ID}, 14)...)
	s.OpenRound(setup, play.Flags{Wins: wins})
	s.Press(ebiten.KeyW, ebiten.KeyArrowUp)
	s.UntilStep(3)
	s.time(controls.Input{})
	s.frames = nil
	w := s.Playing().World()
	w.Players[0].Score.Points = w.Round.Target
	for !w.Round.Over() {
		s.time(controls.Input{})
	}
	s.frames = s.frames[len(s.frames)-1:]
}

// enterAFullRoom shows the lobby of sixteen people, with its QR code. Nothing goes to the address in the code.
func enterAFullRoom(b *testing.B, s *stopwatch) {
	host := roomtest.OnLoopback(b, server.Options{Hosted: true}, roomtest.Playing(match.Default(modes.Multi), 2))
	own := client.Join(host.Link, client.Options{Sitting: lobby.FirstSitting(s.App)})
	for i := range match.MaxPeople - 1 {
		time.Sleep(20 * time.Millisecond) // so that the room is the first one's
		host.Join(host.Line(0), fmt.Sprint("Guest ", i))
	}
	time.Sleep(time.Second)
	s.open(func(g *scenes.Game) shell.Scene {
		return online.Stay(g.App, g.Rounds, own, room.Link{Server: "http://snake.example:7425", Code: host.Link.Code})
	})
	s.time(controls.Input{})
	s.Want(lang.T("Scan to play"), "Guest")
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
