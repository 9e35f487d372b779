package bot

import (
	"slices"

	"snake/components"
)

var warps = components.ThingsWith(components.WarpType)

// distanceField knows how far each cell is from food, round walls and through warps
// but ignoring snakes. It is a breadth-first search from all food, shared by a Group.
// It is expanded only as far as a lookup needs, and kept until the food or the paths change.
// An open board needs no search, which on a large one would be most of a step's work.
type distanceField struct {
	checked     int    // one past the step for which it is known to be right
	revision    int    // one past the Board.Revision of warpEntries
	barriers    uint64 // wayMap.barriers when it was begun
	foods       []cell
	previous    []cell
	warpEntries map[cell][]cell // for each warp exit, the cells from which a move leads to it

	open   bool                  // of walls, warps and limits on entering a cell, and with little food
	places []components.Position // of the foods

	moves    []int32 // by cell, one more than the distance; 0 until it is known
	queue    []cell
	expanded int // how many cells of queue have been expanded
}

// foodDistance is the number of moves from a cell to the nearest food, or never.
func (v *view) foodDistance(from cell) int32 {
	c := &v.foodField
	if c.checked != v.step+1 {
		c.checked = v.step + 1
		c.refresh(v)
	}
	if c.open {
		return c.straightDistance(v.board, v.position(from))
	}
	for ; c.moves[from] == 0; c.expanded++ {
		if c.expanded == len(c.queue) {
			return never
		}
		c.expand(v, c.queue[c.expanded])
	}
	return c.moves[from] - 1
}

func (c *distanceField) straightDistance(board *components.Board, from components.Position) int32 {
	nearest := never
	for _, food := range c.places {
		nearest = min(nearest, board.Distance(from, food))
	}
	return int32(nearest)
}

func divertsPaths(item *components.Thing) bool { return item.IsWall() || item.Is(components.IsWarp) }

func (c *distanceField) refresh(v *view) {
	cheaper := len(v.snakes)*len(v.world.Food) < 4*v.board.Cells() // than a search of every cell
	const vast = 128 * 128                                         // cells, on which a few barred sides are not worth that search
	c.open = cheaper && (v.ways.barriers == 0 || v.board.Cells() > vast) && !slices.ContainsFunc(v.world.Items, divertsPaths)
	foods := c.previous[:0]
	c.places = c.places[:0]
	for _, food := range v.world.Food {
		if wanted(food) && !food.Edible.Shed {
			foods, c.places = append(foods, v.cell(food.Position())), append(c.places, food.Position())
		}
	}
	c.foods, c.previous = foods, c.foods
	if c.revision != v.board.Revision+1 {
		c.revision = v.board.Revision + 1
		c.findWarpEntries(v)
	} else if slices.Equal(c.foods, c.previous) && c.barriers == v.ways.barriers {
		return
	}
	c.barriers = v.ways.barriers
	if c.moves == nil {
		c.moves = make([]int32, v.board.Cells())
	}
	for _, at := range c.queue {
		c.moves[at] = 0
	}
	c.queue, c.expanded = append(c.queue[:0], c.foods...), 0
	for _, at := range c.foods {
		c.moves[at] = 1
	}
}

func (c *distanceField) findWarpEntries(v *view) {
	c.warpEntries = map[cell][]cell{}
	for item := range warps.Query.In(v.world) {
		if !item.Is(components.IsWarp) { // it is shut for now
			continue
		}
		for side, from := range v.adjacent[v.cell(item.Position())] {
			if from != nowhere {
				to := v.next(from, components.Direction(side).Opposite())
				c.warpEntries[to] = append(c.warpEntries[to], from)
			}
		}
	}
}

// expand measures the cells from which one move leads to a cell.
func (c *distanceField) expand(v *view, to cell) {
	moves := c.moves[to] + 1
	reach := func(from cell) {
		if from != nowhere && c.moves[from] == 0 && !v.isWall(from) {
			c.moves[from] = moves
			c.queue = append(c.queue, from)
		}
	}
	if !v.is(to, components.IsWarp) {
		for side, from := range &v.adjacent[to] {
			if !v.ways.any() || v.ways.letIn(to, components.Direction(side).Opposite()) {
				reach(from)
			}
		}
	}
	if len(c.warpEntries) > 0 {
		for _, from := range c.warpEntries[to] {
			reach(from)
		}
	}
}

func (v *view) isWall(at cell) bool { return v.is(at, components.IsSolid) && v.hasWall(at) }

func (v *view) hasWall(at cell) bool {
	for thing := range v.board.Things(v.position(at)) {
		if thing.IsWall() {
			return true
		}
	}
	return false
}
