package scenetest

import (
	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/store"
)

// Win enters a score that just earns a medal in a setup.
func (h *Harness) Win(setup match.Setup, medal medals.Medal) {
	h.T.Helper()
	ladder, ok := medals.LadderOf(setup)
	if !ok {
		h.T.Fatalf("%s has no medals", setup.Key())
	}
	h.Store.AddScore(setup.Key(), store.Score{Round: medal.Name(), Points: ladder.Points(medal), Date: h.Now})
	h.Refresh()
	h.Send(controls.Input{})
}

// PlayUpTo presses the arrows as a good bot would, until the first player has so many points.
func (h *Harness) PlayUpTo(points int) {
	h.T.Helper()
	w := h.Playing().World()
	adviser, err := bot.NewGroup([]string{bot.Hard.ID}, 1)
	if err != nil {
		h.T.Fatal(err)
	}
	arrows := map[components.Direction]controls.Action{
		components.Up: controls.Up, components.Right: controls.Right, components.Down: controls.Down, components.Left: controls.Left,
	}
	for player := w.Players[0]; player.Score.Points < points; {
		if player.Life.Out() {
			h.T.Fatalf("out with %d points", player.Score.Points)
		}
		step, heading := w.Round.Step, player.Snake.Heading()
		for _, command := range adviser.Commands(w, nil) {
			heading = command.Direction
		}
		h.Send(controls.Do(arrows[heading]))
		h.UntilStep(step + 1)
	}
}
