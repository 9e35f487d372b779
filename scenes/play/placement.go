package play

import (
	"slices"

	"snake/components"
	"snake/scenes/hud"
	"snake/scenes/ui"
	"snake/systems/render"
)

// landmarks are the things on a board that a card or a tag should leave in view.
type landmarks []landmark

type landmark struct {
	area   ui.Rect
	weight int
}

// Hiding a person's snake is worse than hiding any likely number of bots, and a bot than food.
const (
	personWeight = 1 << 20
	botWeight    = 1 << 6
	foodWeight   = 1
)

const cardMargin = 10

func landmarksOf(f *ui.Frame, board hud.Board, w *components.World, tags []ui.Rect) (s landmarks) {
	const frontSegments, mostFood = 3, 64
	add := func(thing *components.Thing, weight int) {
		for _, pane := range board.Panes {
			if cell := pane.Around(thing.Position()).Rect(thing.Position()); cell.Overlaps(pane.Area) {
				mark := landmark{f.Units(cell).Inset(-4), weight}
				if thing.Snake != nil && board.PaneOf(thing.Snake.Player).Area != pane.Area { // its player looks at another pane
					mark.weight = min(weight, botWeight)
				}
				s = append(s, mark)
			}
		}
	}
	for _, snake := range w.Snakes {
		weight := personWeight
		if !snake.Player.AtDesk() {
			weight = botWeight
		}
		add(snake.Head, weight)
		for i := range min(snake.Body.Len(), frontSegments) {
			add(snake.Body.Segment(i), weight)
		}
	}
	for _, raspberry := range w.Raspberries[:min(len(w.Raspberries), mostFood)] {
		add(raspberry, foodWeight)
	}
	for _, tag := range tags {
		s = append(s, landmark{tag.Inset(-4), personWeight})
	}
	return s
}

func (s landmarks) hiddenBy(cover ui.Rect) (weight int) {
	for _, mark := range s {
		if mark.area.Overlaps(cover) {
			weight += mark.weight
		}
	}
	return weight
}

// clearest is the first of the places that hide the least.
func (s landmarks) clearest(places []ui.Rect) ui.Rect {
	return slices.MinFunc(places, func(a, b ui.Rect) int { return s.hiddenBy(a) - s.hiddenBy(b) })
}

// cardPlaces lists where a card may lie, best first: down the board's middle, along
// its sides, and at the window's sides.
func cardPlaces(f *ui.Frame, board ui.Rect, width, height float64) (places []ui.Rect) {
	area, window := board.Inset(cardMargin), f.Bounds().Inset(hud.Margin)
	area = area.Centered(max(area.W, width), max(area.H, height))
	columns := []float64{area.X + (area.W-width)/2, area.X + area.W - width, area.X}
	if area.X-window.X > width/2 && !f.Touch() { // a card that juts out only a little looks misplaced
		columns = append(columns, window.X+window.W-width, window.X)
	}
	for _, x := range columns {
		for _, y := range [...]float64{1, 0, 0.5, 0.75, 0.25} {
			places = append(places, ui.Rect{X: x, Y: area.Y + y*(area.H-height), W: width, H: height})
		}
	}
	return places
}

// placeTag puts a tag by a player's head, or by the spot where their snake will appear. A newcomer's snake
// is moving, so its tag only keeps out of its way, and does not hop about to clear what it passes.
func placeTag(f *ui.Frame, l *Loop, pane render.Pane, inView landmarks, player *components.Player, gap float64, size ui.Rect) ui.Rect {
	at, snake := player.Life.Spot, player.Snake
	if snake != nil {
		at = snake.Head.Position()
	}
	board := pane.Around(at)
	if snake != nil && l.HasNewcomer() {
		ahead := at.Step(snake.Heading()).Step(snake.Heading())
		inView = landmarks{{f.Units(board.Rect(at).Union(board.Rect(ahead))), personWeight}}
	}
	return inView.clearest(tagPlaces(f.Units(board.Rect(at)).Inset(-gap), f.Units(pane.Filled()), size.W, size.H))
}

// tagPlaces lists where a tag may lie to touch a spot: above, below, and to either side.
func tagPlaces(spot, within ui.Rect, width, height float64) (places []ui.Rect) {
	middle := spot.Centered(width, height)
	for _, at := range [...]ui.Point{
		{X: middle.X, Y: spot.Y - height}, {X: middle.X, Y: spot.Y + spot.H},
		{X: spot.X, Y: spot.Y - height}, {X: spot.X + spot.W - width, Y: spot.Y - height},
		{X: spot.X, Y: spot.Y + spot.H}, {X: spot.X + spot.W - width, Y: spot.Y + spot.H},
		{X: spot.X + spot.W, Y: middle.Y}, {X: spot.X - width, Y: middle.Y},
	} {
		x, y := max(within.X, min(at.X, within.X+within.W-width)), max(within.Y, min(at.Y, within.Y+within.H-height))
		places = append(places, ui.Rect{X: x, Y: y, W: width, H: height})
	}
	return places
}
