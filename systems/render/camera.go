package render

import (
	"image"
	"math"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
)

// Times, in seconds of the round, so that a camera keeps up with a replay at any speed.
const (
	easeTime = 0.16 // the lag of each of the camera's two stages
	leadTime = 0.45 // it aims at where the snake will be after this, which more than makes up for the lag
	panTime  = 0.25 // to a snake that has jumped, however far
	mourning = 1.5  // it stays with a player who is out, before it turns to the leader
)

const (
	// jumpCells is how much further than it can move a head must go to have jumped.
	jumpCells = 3
	// stillShare is how far from the middle to the edge of its pane a head may go, with reduced motion, before the view cuts.
	stillShare = 0.55
)

// camera is what a View remembers of a pane that follows a player. Places are in cells.
type camera struct {
	slot    int // whom it was asked to follow
	subject int // whom it follows: another, once that player is out
	time    float64
	half    vec // of the pane

	focus       vec // the head
	aim, centre vec // the two stages
	pan         vec // from the centre back to where the view was at the last jump
	panLeft     float32
}

// Follow aims a pane at each player, in the area of the same index, with cells of about so many pixels.
// Call it once a frame. With no players it puts the cameras away.
func (v *View) Follow(players []*components.Player, areas []image.Rectangle, cell float64, f Frame) []Pane {
	dot := 1 // the view moves by so many pixels at a time
	if cell = max(math.Round(cell), tinyCell); v.theme.Style != theme.Smooth {
		// Dots of one size, and steps of whole dots, keep the mesh still on the screen.
		dot = max(1, int(math.Round(cell/sprite.DotsPerCell)))
		cell = float64(dot * sprite.DotsPerCell)
	}
	v.cameras = v.cameras[:min(len(v.cameras), len(players))]
	panes := make([]Pane, len(players))
	for i, player := range players {
		if i == len(v.cameras) {
			v.cameras = append(v.cameras, camera{slot: -1})
		}
		c := &v.cameras[i]
		c.half = vec{float32(areas[i].Dx()), float32(areas[i].Dy())}.times(0.5 / float32(cell))
		c.move(f, player, v.reducedMotion)
		panes[i] = c.pane(f.World, areas[i], int(cell), dot)
	}
	return panes
}

func (c *camera) move(f Frame, player *components.Player, reducedMotion bool) {
	w, progress := f.World, clamp(float32(f.Progress))
	beat := w.Beat.Interval.Seconds()
	now := float64(w.Round.Step) + float64(progress)
	passed, cut := float32((now-c.time)*beat), c.slot != player.Slot || now < c.time-1 || c.subject >= len(w.Players)
	if c.time = now; cut {
		c.slot, c.subject = player.Slot, player.Slot
	}
	c.leaveTheFallen(w)

	before := c.focus
	focus, velocity := focusOn(w, w.Players[c.subject], progress)
	c.focus = focus
	lead := velocity.times(leadTime)
	goal := c.held(w.Board, focus.add(vec{bounded(lead.x, c.half.x/2), bounded(lead.y, c.half.y/2)}))
	switch {
	case cut:
		c.aim, c.panLeft = c.held(w.Board, focus), 0
		c.centre = c.aim
	case reducedMotion:
		if off := shortestWay(w.Board, c.held(w.Board, focus).sub(c.centre)); c.strays(w.Board, off) {
			c.centre = goal
		}
	case passed > 0:
		if shortestWay(w.Board, focus.sub(before)).length() > jumpCells+velocity.length()*passed {
			c.jump(shortestWay(w.Board, c.held(w.Board, focus).sub(c.held(w.Board, before))))
		}
		share := 1 - float32(math.Exp(float64(-passed/easeTime)))
		c.aim = wrapped(w.Board, c.aim.along(shortestWay(w.Board, goal.sub(c.aim)), share))
		c.centre = wrapped(w.Board, c.centre.along(shortestWay(w.Board, c.aim.sub(c.centre)), share))
		c.panLeft = max(c.panLeft-passed/panTime, 0)
	}
}

// strays reports whether a still view must cut, given the way from its middle to where it would be if it followed.
func (c *camera) strays(board *components.Board, off vec) bool {
	head := shortestWay(board, c.focus.sub(c.centre))
	return abs(head.x) > stillShare*c.half.x && abs(off.x) > 0.1 || abs(head.y) > stillShare*c.half.y && abs(off.y) > 0.1
}

// jump moves both stages at once, and leaves the picture to pan after them.
func (c *camera) jump(by vec) {
	c.pan, c.panLeft = c.pan.times(smooth(c.panLeft)).sub(by), 1
	c.aim, c.centre = c.aim.add(by), c.centre.add(by)
}

// leaveTheFallen turns from a player who has been out for a while to the longest snake.
func (c *camera) leaveTheFallen(w *components.World) {
	life := w.Players[c.subject].Life
	if !life.Out() || float64(w.Round.Step-life.DiedAt)*w.Beat.Interval.Seconds() < mourning {
		return
	}
	longest := 0
	for _, snake := range w.Snakes {
		if snake.Length() > longest {
			longest, c.subject = snake.Length(), snake.Player.Slot
		}
	}
}

// focusOn is where a player's head is, or will return, and its velocity in cells a second.
func focusOn(w *components.World, player *components.Player, progress float32) (at, velocity vec) {
	snake := player.Snake
	if snake == nil {
		return centreOf(player.Life.Spot), vec{}
	}
	body, head := snake.Body, centreOf(snake.Head.Position())
	if !body.Moved || body.Len() == 0 {
		return head, vec{}
	}
	moves := min(max(body.Moves, 1), body.Len())
	velocity = headings[body.Entered].times(float32(moves) / float32(w.Beat.Interval.Seconds()))
	back := shortestWay(w.Board, centreOf(body.Segment(moves-1).Position()).sub(head))
	if back.length() > float32(moves) { // it came out of a warp
		back = headings[body.Entered].times(-float32(moves))
	}
	return head.along(back, 1-progress), velocity
}

// held is the nearest place for the view's middle at which it shows little that is beyond the border.
func (c *camera) held(board *components.Board, at vec) vec {
	if board.EdgesJoined() {
		return at
	}
	const beyond = 1 // cell
	hold := func(at, half float32, cells int) float32 {
		middle := float32(cells) / 2
		return middle + bounded(at-middle, max(middle+beyond-half, 0))
	}
	return vec{hold(at.x, c.half.x, board.Width), hold(at.y, c.half.y, board.Height)}
}

// shown is the place in the middle of the picture.
func (c *camera) shown(board *components.Board) vec {
	return wrapped(board, c.held(board, c.centre.along(c.pan, smooth(c.panLeft))))
}

// pane lays the board under an area. A side of the board that fits is centred.
func (c *camera) pane(w *components.World, area image.Rectangle, cell, dot int) Pane {
	p := Pane{Area: area, Player: w.Players[c.subject], Geometry: Geometry{Size: w.Board.Size, Cell: float64(cell)}}
	extent, middle := image.Pt(w.Board.Width, w.Board.Height).Mul(cell), c.shown(w.Board)
	border := max(minBorder, int(borderShare*p.Cell))
	p.scrolls = [2]bool{extent.X+2*border > area.Dx(), extent.Y+2*border > area.Dy()}
	if w.Board.EdgesJoined() {
		p.repeats = p.scrolls
	}
	if !p.scrolls[0] {
		middle.x = float32(w.Board.Width) / 2
	}
	if !p.scrolls[1] {
		middle.y = float32(w.Board.Height) / 2
	}
	p.Board = image.Rectangle{Max: extent}.Add(middleOf(area).Sub(middle.times(float32(cell / dot)).point().Mul(dot)))
	p.Outer = p.Board.Inset(-border)
	return p
}

// sees reports whether an event is in view of a camera, or soon may be. With no camera all is in view.
func (v *View) sees(w *components.World, event components.Event) bool {
	const margin = 6 // cells
	for i := range v.cameras {
		c := &v.cameras[i]
		off := shortestWay(w.Board, centreOf(event.At).sub(c.centre))
		if abs(off.x) < c.half.x+margin && abs(off.y) < c.half.y+margin || event.Snake != nil && event.Snake.Player.Slot == c.subject {
			return true
		}
	}
	return len(v.cameras) == 0
}

// shortestWay is an offset, or the shorter one that crosses joined edges.
func shortestWay(board *components.Board, way vec) vec {
	if !board.EdgesJoined() {
		return way
	}
	width, height := float32(board.Width), float32(board.Height)
	return vec{way.x - width*round(way.x/width), way.y - height*round(way.y/height)}
}

// wrapped brings a place that has crossed a joined edge back onto the board.
func wrapped(board *components.Board, at vec) vec {
	middle := vec{float32(board.Width) / 2, float32(board.Height) / 2}
	return middle.add(shortestWay(board, at.sub(middle)))
}
