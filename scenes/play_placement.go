package scenes

import (
	"slices"

	"snake/components"
	"snake/scenes/ui"
	"snake/systems/render"
)

// sights are the things on a board that a card or a tag should leave in view.
type sights []sight

type sight struct {
	area   ui.Rect
	weight int
}

// One of each outweighs all that is likely to be hidden of the next.
const (
	personWeight = 1 << 20
	botWeight    = 1 << 6
	foodWeight   = 1
)

const cardMargin = 10

func sightsOf(f *ui.Frame, board render.Geometry, w *components.World) (s sights) {
	const frontSegments, mostFood = 3, 64
	add := func(thing *components.Thing, weight int) {
		s = append(s, sight{f.Units(board.Rect(thing.Position())).Inset(-4), weight})
	}
	for _, snake := range w.Snakes {
		weight := personWeight
		if snake.Player.Control.Bot {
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
	return s
}

func (s sights) hiddenBy(cover ui.Rect) (weight int) {
	for _, sight := range s {
		if sight.area.Overlaps(cover) {
			weight += sight.weight
		}
	}
	return weight
}

// clearest is the first of the places that hide the least.
func (s sights) clearest(places []ui.Rect) ui.Rect {
	return slices.MinFunc(places, func(a, b ui.Rect) int { return s.hiddenBy(a) - s.hiddenBy(b) })
}

// placesOn lists where a card may lie: down the board's middle for choice, else
// along its sides, else out at the window's.
func placesOn(f *ui.Frame, board render.Geometry, width, height float64) (places []ui.Rect) {
	area, window := f.Units(board.Board).Inset(cardMargin), f.Bounds().Inset(roundMargin)
	area = area.Centered(max(area.W, width), max(area.H, height))
	columns := []float64{area.X + (area.W-width)/2, area.X + area.W - width, area.X}
	if area.X-window.X > width/2 { // a card that juts out only a little looks misplaced
		columns = append(columns, window.X+window.W-width, window.X)
	}
	for _, x := range columns {
		for _, y := range [...]float64{1, 0, 0.5, 0.75, 0.25} {
			places = append(places, ui.Rect{X: x, Y: area.Y + y*(area.H-height), W: width, H: height})
		}
	}
	return places
}

// placesBy lists where a tag may lie to touch a spot: above, below, and to either side.
func placesBy(spot, within ui.Rect, width, height float64) (places []ui.Rect) {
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
