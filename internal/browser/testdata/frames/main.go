//go:build js

// This program is the game, opened on a round that the end of the page's address names: "#MODE,BOT".
package main

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"snake/internal/browser"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/play"
	_ "snake/scenes/presentation"
	"snake/scenes/shell"
	"snake/systems/modes"
)

func main() {
	id, bot, _ := strings.Cut(js.Global().Get("location").Get("hash").String()[1:], ",")
	mode, err := modes.ByID(id)
	if err == nil {
		err = scenes.Run(store.Open("/home"), func(g *scenes.Game) (shell.Scene, error) {
			start(g, mode, bot)
			round := g.Top().(play.Scene).RoundLoop()
			js.Global().Set("steps", js.FuncOf(func(js.Value, []js.Value) any { return round.World().Round.Step }))
			js.Global().Set("paused", js.FuncOf(func(js.Value, []js.Value) any { return round.Phase() == play.Paused }))
			browser.CollectBetweenFrames()
			js.Global().Get("page").Call("show")
			return nil, nil
		})
	}
	panic(err)
}

// start has a bot in every seat. Arena keeps its own bots and its person, and is played unseen until it has filled up.
func start(g *scenes.Game, mode modes.Mode, bot string) {
	setup := match.Default(mode)
	if mode.ID != modes.Arena.ID {
		setup.Seats = match.Seats(0, slices.Repeat([]string{bot}, len(setup.Seats))...)
		g.Rounds.Start(setup)
		return
	}
	g.Rounds.Start(setup)
	now, beat := time.Now().Add(-time.Hour), time.Second/time.Duration(setup.Speed)
	g.Tick(controls.PressPad(0, controls.PadUp), now, shell.MinWindow)
	for range 3 * time.Minute / beat {
		g.Tick(controls.Input{}, g.Now.Add(beat), shell.MinWindow)
	}
	g.Store.Flush()
	g.Tick(controls.Input{}, time.Now(), shell.MinWindow) // which pauses the round
}
