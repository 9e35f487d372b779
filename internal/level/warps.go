package level

import (
	"slices"

	"snake/components"
)

// mouth is one end of a warp: adjacent cells with the same capital letter.
type mouth struct {
	cells    []components.Position // the first is the first in reading order
	from, to components.Position   // the corners of its bounds
}

func (m mouth) size() components.Size {
	return components.Size{Width: m.to.X - m.from.X + 1, Height: m.to.Y - m.from.Y + 1}
}

// link is all the mouths and exits of one letter.
type link struct {
	mouths []mouth
	exits  []components.Position
}

// gates pairs the warps up. One that cannot be paired is an issue, and leads only to itself.
func (g Grid) gates() (gates []components.Gate, issues []Issue) {
	for i, link := range g.links() {
		issue, flawed := link.issue()
		if flawed {
			issues = append(issues, issue)
		}
		for end, mouth := range link.mouths {
			for _, at := range mouth.cells {
				warp := components.WarpTo(at)
				if !flawed {
					warp = link.warp(end, at)
				}
				gates = append(gates, components.Gate{At: at, Pair: i + 1, Warp: &warp})
			}
		}
		for _, at := range link.exits {
			gates = append(gates, components.Gate{At: at, Pair: i + 1})
		}
	}
	for at, tile := range g.features() {
		if tile == RandomWarp {
			gates = append(gates, components.Gate{At: at, Random: true})
		}
	}
	return gates, issues
}

func (g Grid) links() (links [Pairs]link) {
	taken := make([]bool, g.Cells())
	for at, tile := range g.features() {
		switch {
		case tile.IsExit():
			link := &links[tile.Pair()-1]
			link.exits = append(link.exits, at)
		case tile.IsWarp() && !taken[g.Index(at)]:
			link := &links[tile.Pair()-1]
			link.mouths = append(link.mouths, g.mouthAt(at, taken))
		}
	}
	return links
}

func (g Grid) mouthAt(first components.Position, taken []bool) mouth {
	m := mouth{cells: g.patch(first, taken), from: first, to: first}
	for _, at := range m.cells {
		m.from.X = min(m.from.X, at.X)
		m.to = components.Position{X: max(m.to.X, at.X), Y: max(m.to.Y, at.Y)}
	}
	return m
}

// Patch is a cell, followed by all cells of the same tile that are connected to it.
func (g Grid) Patch(first components.Position) []components.Position {
	return g.patch(first, make([]bool, g.Cells()))
}

func (g Grid) patch(first components.Position, taken []bool) []components.Position {
	taken[g.Index(first)] = true
	cells := []components.Position{first}
	for i := 0; i < len(cells); i++ {
		for _, heading := range components.Directions {
			if next := cells[i].Step(heading); g.Contains(next) && !taken[g.Index(next)] && g.At(next) == g.At(first) {
				taken[g.Index(next)] = true
				cells = append(cells, next)
			}
		}
	}
	return cells
}

func (l link) issue() (Issue, bool) {
	notRectangle := slices.IndexFunc(l.mouths, func(m mouth) bool { return len(m.cells) != m.size().Cells() })
	switch {
	case len(l.mouths) == 0 && len(l.exits) > 0:
		return Issue{LoneExit, l.exits[:1]}, true
	case len(l.exits) > 1:
		return Issue{SecondExit, l.exits[1:2]}, true
	case len(l.mouths) == 0, len(l.exits) == 1:
		return Issue{}, false
	case len(l.mouths) == 1:
		return Issue{LoneWarp, l.mouths[0].cells}, true
	case len(l.mouths) > 2:
		return Issue{ThirdEnd, l.mouths[2].cells}, true
	case notRectangle >= 0:
		return Issue{UnequalEnds, l.mouths[notRectangle].cells}, true
	case l.mouths[0].size() != l.mouths[1].size():
		return Issue{UnequalEnds, l.mouths[1].cells}, true
	}
	return Issue{}, false
}

// warp is where one cell of a mouth leads: onto the exit, or through the other mouth in the same lane.
func (l link) warp(end int, at components.Position) components.Warp {
	if len(l.exits) == 1 {
		return components.WarpTo(l.exits[0])
	}
	here, there := l.mouths[end], l.mouths[1-end]
	column, row := at.X-here.from.X+there.from.X, at.Y-here.from.Y+there.from.Y
	return components.Warp{Beyond: true, Exits: [4]components.Position{
		components.Up:    {X: column, Y: there.from.Y},
		components.Right: {X: there.to.X, Y: row},
		components.Down:  {X: column, Y: there.to.Y},
		components.Left:  {X: there.from.X, Y: row},
	}}
}
