package hud

import (
	"time"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const newsTime = 3 * time.Second

// showNews tells of the latest crash that a followed player had or caused, which may have been out of its view.
func showNews(f *ui.Frame, pane ui.Rect, s Status, followed *components.Player) {
	victim := latestVictim(s.Match.World, followed)
	if victim == nil {
		return
	}
	text := lang.Of(string(victim.Life.Crash.Cause))
	if culprit := victim.Life.Crash.Culprit; culprit != nil && culprit != victim {
		text = lang.T("%s took out %s", words.SeatName(s.Match.Setup, culprit.Slot), words.SeatName(s.Match.Setup, victim.Slot))
	}
	ink := f.Ink(victim != followed)
	style := ui.Style{Size: ui.Small, Bold: true, Align: ui.Center, Color: ink.Text}
	pill := pane.CutTop(44).Centered(min(style.Width(text)+28, pane.W), 28)
	f.Round(pill, pill.H, ink.Fill)
	f.Text(pill, text, style)
}

// latestVictim is the player itself if it has just died, or else the last who just died on it, or nil.
func latestVictim(w *components.World, player *components.Player) (victim *components.Player) {
	recent := func(life *components.Life) bool { return life.Deaths > 0 && w.Round.Elapsed-life.DiedAfter < newsTime }
	if recent(player.Life) {
		return player
	}
	for _, other := range w.Players {
		if life := other.Life; recent(life) && life.Crash.Culprit == player && (victim == nil || life.DiedAt > victim.Life.DiedAt) {
			victim = other
		}
	}
	return victim
}
