package bot

import (
	"slices"

	"snake/components"
)

// compass knows how far each cell is from food, round walls and through warps
// but heedless of snakes. A crew shares it, it spreads only as far as it is
// asked, and it is kept until the food or the paths change.
type compass struct {
	checked  int // one past the step for which it is known to be right
	revision int // one past the Board.Revision of jumps
	foods    []cell
	spare    []cell
	jumps    map[cell][]cell // from where warps lead to a cell

	moves  []int32 // by cell, one more than the distance; 0 until it is known
	queue  []cell
	spread int // how much of queue has been spread from
}

// foodDistance is the number of moves from a cell to the nearest food, or never.
func (v *view) foodDistance(from cell) int32 {
	c := &v.compass
	if c.checked != v.step+1 {
		c.checked = v.step + 1
		c.refresh(v)
	}
	for ; c.moves[from] == 0; c.spread++ {
		if c.spread == len(c.queue) {
			return never
		}
		c.spreadFrom(v, c.queue[c.spread])
	}
	return c.moves[from] - 1
}

func (c *compass) refresh(v *view) {
	foods := c.spare[:0]
	for _, food := range v.world.Food {
		if wanted(food) {
			foods = append(foods, v.cell(food.Position()))
		}
	}
	c.foods, c.spare = foods, c.foods
	if c.revision != v.board.Revision+1 {
		c.revision = v.board.Revision + 1
		c.findJumps(v)
	} else if slices.Equal(c.foods, c.spare) {
		return
	}
	if c.moves == nil {
		c.moves = make([]int32, v.board.Cells())
	}
	for _, at := range c.queue {
		c.moves[at] = 0
	}
	c.queue, c.spread = append(c.queue[:0], c.foods...), 0
	for _, at := range c.foods {
		c.moves[at] = 1
	}
}

func (c *compass) findJumps(v *view) {
	c.jumps = map[cell][]cell{}
	for _, item := range v.world.Items {
		if !item.Is(components.IsWarp) {
			continue
		}
		for side, from := range v.adjacent[v.cell(item.Position())] {
			if from != nowhere {
				to := v.next(from, components.Direction(side).Opposite())
				c.jumps[to] = append(c.jumps[to], from)
			}
		}
	}
}

// spreadFrom measures the cells from which one move leads to a cell.
func (c *compass) spreadFrom(v *view, to cell) {
	moves := c.moves[to] + 1
	reach := func(from cell) {
		if from != nowhere && c.moves[from] == 0 && !v.walled(from) {
			c.moves[from] = moves
			c.queue = append(c.queue, from)
		}
	}
	if !v.is(to, components.IsWarp) {
		for _, from := range &v.adjacent[to] {
			reach(from)
		}
	}
	if len(c.jumps) > 0 {
		for _, from := range c.jumps[to] {
			reach(from)
		}
	}
}

func (v *view) walled(at cell) bool { return v.is(at, components.IsSolid) && v.hasWall(at) }

func (v *view) hasWall(at cell) bool {
	for thing := range v.board.Things(v.position(at)) {
		if thing.IsWall() {
			return true
		}
	}
	return false
}
