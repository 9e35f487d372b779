package presentation

import (
	"slices"

	"snake/components"
	"snake/internal/lang"
	"snake/scenes/hud"
	"snake/systems"
	"snake/systems/render"
)

func init() {
	render.Add(render.System{Layer: render.Snakes, Draw: drawLengths})
	hud.Add(hud.Line{Player: lengthGauge})
}

const (
	headOnRange = 8 // moves between heads, within which the longer wears a crown
	fewSnakes   = 8 // among more, only the people and those near them show their lengths
)

func winsByLength(w *components.World, player *components.Player) bool {
	return w.NatureOf(player).Has(components.WinsByLength) && systems.Contested(w)
}

// drawLengths writes each snake's length by its head, and crowns one that would win a head-on with every rival near it.
func drawLengths(c *render.Canvas) {
	w := c.World
	if len(w.Snakes) == 0 || w.Round.Over() || !winsByLength(w, w.Snakes[0].Player) {
		return
	}
	crowd := len(w.Players) > fewSnakes
	peopleOnly := crowd && slices.ContainsFunc(w.Players, func(player *components.Player) bool { return player.AtDesk() })
	for _, snake := range w.Snakes {
		longest := longestNearRival(w, snake, peopleOnly && !snake.Player.AtDesk())
		if !snake.Head.Is(components.IsSolid) || crowd && longest == 0 && !snake.Player.AtDesk() {
			continue
		}
		head, away := c.At(snake.Head), 0.8
		if crowd && snake.Player.AtDesk() {
			away = 1.1 // clear of the ring that picks a person out
		}
		number := head.Add(away, away)
		if number.X > float64(w.Board.Width)-0.5 {
			number.X = head.X - away
		}
		if number.Y > float64(w.Board.Height)-0.3 {
			number.Y = head.Y - away
		}
		c.Number(number, snake.Length())
		if longest > 0 && snake.Length() > longest {
			c.Sprite(render.Point{X: head.X, Y: max(head.Y-0.75, 0.25)}, render.Sprite{Name: "crown"})
		}
	}
}

// longestNearRival is the greatest length among the near snakes whose heads would crash with this one's, or 0.
func longestNearRival(w *components.World, snake *components.Snake, peopleOnly bool) (longest int) {
	for _, other := range w.Snakes {
		if other.Player == snake.Player || peopleOnly && !other.Player.AtDesk() {
			continue
		}
		if w.Board.Distance(snake.Head.Position(), other.Head.Position()) <= headOnRange && !w.Passes(snake, other.Head) {
			longest = max(longest, other.Length())
		}
	}
	return longest
}

func lengthGauge(w *components.World, player *components.Player) (components.Gauge, bool) {
	return components.Gauge{Label: lang.Mark("Length"), Value: player.Length()}, winsByLength(w, player)
}
