package scenes

import (
	"time"

	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/internal/typeface"
	"snake/scenes/campaign"
	"snake/scenes/gallery"
	"snake/scenes/levels"
	"snake/scenes/lobby"
	"snake/scenes/play"
	"snake/scenes/puzzle"
	"snake/scenes/replays"
	"snake/scenes/shell"
)

// Game is the screens joined up, with the menu at the bottom of the stack.
type Game struct {
	*shell.App
	Rounds *play.Launcher
	// Online lets the menu offer Host and Join. Only Run sets it, so that no test's keys reach a real network.
	Online bool
}

// New makes the game on a player's folder. It opens no window. A nil speaker is silent.
func New(folder *store.Store, speaker *sound.Speaker, now time.Time) *Game {
	app := shell.NewApp(folder, speaker, now)
	g := &Game{App: app, Rounds: &play.Launcher{App: app, SceneFor: sceneFor}}
	g.Rounds.OriginOf = g.originOf
	g.Rounds.LobbyFor = func(setup match.Setup) shell.Scene { return lobby.New(app, g.Rounds, setup) }
	g.Openers = g.openers()
	g.Push(newMenu(g))
	return g
}

// Run opens the window, and returns when it has closed and everything is saved.
// The first screen, unless it or first is nil, lies over the menu.
func Run(folder *store.Store, first func(*Game) (shell.Scene, error)) error {
	defer folder.Flush()
	g := New(folder, sound.NewSpeaker(), time.Now())
	g.Online = true
	typeface.UseSystemFonts(lang.T("Single player")) // they are found while the window opens
	if first != nil {
		scene, err := first(g)
		if err != nil {
			return err
		}
		if scene != nil {
			g.Push(scene)
		}
	}
	return shell.RunWindow(g.App)
}

func sceneFor(round *play.Round) (play.Scene, error) {
	if round.InRoom() {
		return newMultiInRoom(round), nil
	}
	if round.Setup().IsPuzzle() {
		return puzzle.New(round)
	}
	if len(round.Setup().Seats) == 1 {
		return newSingle(round)
	}
	return newMulti(round)
}

// originOf goes by the setup, so a stage counts however it was started or continued.
func (g *Game) originOf(setup match.Setup) play.Origin {
	if origin, ok := campaign.OriginOf(g.App, g.Rounds, setup); ok {
		return origin
	}
	return play.FromMenu{App: g.App}
}

// openers says which screen opens each kind of dropped file.
func (g *Game) openers() shell.Openers {
	openers := shell.Openers{
		".toml":          func(path string) (shell.Scene, error) { return gallery.OpenFile(g.App, g.Rounds, path) },
		replay.Extension: func(path string) (shell.Scene, error) { return replays.OpenFile(g.App, path) },
	}
	for _, extension := range level.Extensions {
		openers[extension] = func(path string) (shell.Scene, error) { return levels.OpenFile(g.App, g.Rounds, path) }
	}
	return openers
}
