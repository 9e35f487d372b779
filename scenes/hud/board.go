package hud

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Sizes of a cell, in the screen's units. A window of 1366x768 has 1.28 pixels to one.
const (
	leastCell    = 10.9 // on which a board is still shown whole: 14 pixels
	followedCell = 17
	splitCell    = 14
	// A phone is held closer, and has little room for two panes.
	leastTouchCell    = 10.5
	leastSharedCell   = 9
	followedTouchCell = 15
	// A television has more people to share it.
	leastTelevisedCell = 7
	crowdedCell        = 11
	// closeUp is the least by which following a snake magnifies a board that would fit.
	closeUp = 1.5
)

const (
	// SideWidth is that of the column with the map and the ranking. On an upright screen they are in a strip under the board.
	SideWidth          = 156
	stripHeight        = 80
	mostPanes          = 4
	mostTelevisedPanes = 8
)

// Camera says whom a Board follows. The zero Camera follows the people, but only on a board too large to steer by.
type Camera struct {
	Whole bool // it shows all of any board
	Bare  bool // it leaves out the column
	// Television leaves nobody out. It shows the whole board, unless that is tiny and each person can have a pane.
	Television bool
	// Chosen makes it follow the player in Slot, on any board.
	Chosen bool
	Slot   int
	// Side, unless it is empty, is room for the map and the ranking outside the board's area.
	Side ui.Rect
}

// Board is where a round's board lies in one frame: whole, or in a pane for each player who is followed.
// Beside the panes is a column with a small map and the ranking.
type Board struct {
	Panes []render.Pane
	// Covered is what the panes fill, and Outer is that and the column.
	Covered, Outer ui.Rect
	// TooLarge is set if the whole board would be too small to steer by.
	TooLarge bool

	view  *render.View
	frame render.Frame
	side  ui.Rect
}

// NewBoard lays a board out in an area, and moves the view's cameras on to the frame.
// People are the players at this desk, or those who were.
func NewBoard(f *ui.Frame, area ui.Rect, view *render.View, frame render.Frame, people []*components.Player, camera Camera) Board {
	b, w := Board{view: view, frame: frame}, frame.World
	cell, tooLarge := cellOf(f, area, w.Board.Size, len(people))
	b.TooLarge = tooLarge
	var followed []*components.Player
	switch {
	case camera.Chosen && camera.Slot < len(w.Players): // a replay may have gone back to before a newcomer
		followed = w.Players[camera.Slot:][:1]
	case camera.Whole, camera.Chosen:
	case camera.Television:
		if len(people) <= mostTelevisedPanes && render.Fit(f.Pixels(area), w.Board.Size).Cell < leastTelevisedCell*pixelsPerUnit(f) {
			followed = people
		}
	case b.TooLarge:
		followed = people[:min(len(people), mostPanes)]
	}
	beside := false
	switch {
	case camera.Bare || len(followed) == 0 && (!w.ByLength() || len(w.Players) == 1):
	case camera.Side.W > 0:
		b.side = camera.Side
	case f.Upright():
		b.side = area.CutBottom(stripHeight)
		area.CutBottom(Gap)
	default:
		b.side, beside = area.CutRight(SideWidth), true
		area.CutRight(Gap)
	}
	if len(followed) > mostPanes {
		cell = crowdedCell
	} else if len(followed) > 1 {
		cell = splitCell
	}
	cell *= pixelsPerUnit(f)
	if b.Panes = view.Follow(followed, split(f, area, len(followed)), cell, frame); len(followed) == 0 {
		b.Panes = []render.Pane{render.Whole(f.Pixels(area), w.Board.Size)}
	}
	var covered image.Rectangle
	for _, pane := range b.Panes {
		covered = covered.Union(pane.Filled())
	}
	if b.Covered, b.Outer = f.Units(covered), f.Units(covered); beside {
		b.side.X = b.Covered.X + b.Covered.W + Gap
		b.Outer.W += Gap + SideWidth
	}
	return b
}

func pixelsPerUnit(f *ui.Frame) float64 { return float64(f.Pixels(f.Bounds()).Dy()) / f.Bounds().H }

// border is the cells that a board's border takes, on both sides together.
const border = 0.6

// cellOf is the size of a cell when one snake is followed, and whether so many people need a camera at all.
func cellOf(f *ui.Frame, area ui.Rect, size components.Size, people int) (followed float64, tooLarge bool) {
	if !f.Touch() {
		whole := render.Fit(f.Pixels(area), size).Cell / pixelsPerUnit(f)
		return max(followedCell, closeUp*whole), whole < leastCell
	}
	whole, least := min(area.W/(float64(size.Width)+border), area.H/(float64(size.Height)+border)), leastTouchCell
	if people > 1 {
		least = leastSharedCell
	}
	return max(followedTouchCell, closeUp*whole), whole < least
}

// Extent is how much of an area a board needs for so many people, with the zero Camera.
func Extent(f *ui.Frame, area ui.Rect, size components.Size, people int) (width, height float64) {
	columns, rows := float64(size.Width)+border, float64(size.Height)+border
	switch cell, tooLarge := cellOf(f, area, size, people); {
	case !tooLarge || people == 0:
		area = area.Fit(columns, rows)
	case people == 1:
		area = area.Centered(min(area.W, (columns+1)*cell), min(area.H, (rows+1)*cell))
	}
	return area.W, area.H
}

// split shares an area out: side by side, or in two rows for four or more. On an upright screen the first is at the bottom.
func split(f *ui.Frame, area ui.Rect, panes int) (areas []image.Rectangle) {
	for i := range panes {
		part := area.Column(i, panes, Gap)
		if f.Upright() {
			part = area.Row(panes-1-i, panes, Gap)
		}
		if columns := (panes + 1) / 2; panes >= mostPanes {
			part = area.Column(i%columns, columns, Gap)
			part.H = (area.H - Gap) / 2
			part.Y += float64(i/columns) * (part.H + Gap)
		}
		areas = append(areas, f.Pixels(part))
	}
	return areas
}

// Follows reports whether the board is shown in part.
func (b Board) Follows() bool { return len(b.Panes) > 0 && b.Panes[0].Player != nil }

// PaneOf is the pane that follows a player, or else the first.
func (b Board) PaneOf(player *components.Player) render.Pane {
	for _, pane := range b.Panes {
		if pane.Player == player {
			return pane
		}
	}
	return b.Panes[0]
}

// Show draws the panes and the column. It returns the player whose row of the ranking was clicked, or nil.
func (b Board) Show(f *ui.Frame, s Status, moving bool) (clicked *components.Player) {
	for _, pane := range b.Panes {
		f.Picture(f.Units(pane.Area), moving, func(dst *ebiten.Image) { b.view.DrawPane(dst, pane, b.frame) })
		showCaptions(f, pane, b.frame.World)
		if len(b.Panes) > 1 {
			f.Outline(f.Units(pane.Filled()).Inset(-2), 0, 3, s.Theme.Player(int(*pane.Player.Color)).Main)
		} else if b.Follows() {
			f.Outline(f.Units(pane.Filled()).Inset(-1), 0, 1.5, f.Colors.Muted)
		}
		if b.Follows() {
			showNews(f, f.Units(pane.Filled()), s, pane.Player)
		}
	}
	// On a touchscreen there is no room to repeat what the status bar says.
	side, rivals := b.side, len(b.frame.World.Players)-1
	ranks := rivals > 0 && (!f.Touch() || rivals >= mostPanes || b.frame.World.ByLength())
	if side.W == 0 {
		return nil
	}
	if b.Follows() {
		size := render.MapSize(f.Pixels(ui.Rect{W: min(side.W, SideWidth), H: min(side.H, SideWidth)}).Size(), b.frame.World.Board.Size)
		small := f.Units(image.Rectangle{Max: size})
		switch {
		case side.H >= side.W || side.H > SideWidth:
			small = side.CutTop(small.H).Centered(small.W, small.H)
			side.CutTop(Gap)
		case ranks && side.W >= small.W+Gap+SideWidth:
			small = side.CutLeft(small.W).Centered(small.W, small.H)
			side.CutLeft(Gap)
		default:
			small, ranks = side.Centered(small.W, small.H), false
		}
		f.Picture(small, moving, func(dst *ebiten.Image) { b.view.DrawMap(dst, dst.Bounds(), b.Panes, b.frame) })
		f.Outline(small.Inset(-1), 0, 1.5, f.Colors.Muted)
	}
	if !ranks || side.H < lowCard {
		return nil
	}
	return showRanking(f, side, s, func(player *components.Player) bool {
		return player.AtDesk() || b.PaneOf(player).Player == player
	})
}
