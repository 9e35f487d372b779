package editor

import (
	"slices"

	"snake/components"
	"snake/internal/level"
)

func loneWarp(issues []level.Issue) *level.Issue {
	for _, issue := range issues {
		if issue.Kind == level.LoneWarp || issue.Kind == level.LoneExit {
			return &issue
		}
	}
	return nil
}

// drawWarp finishes a warp that lacks a partner, or else begins a new one.
// A second end drawn on the first makes that a random warp.
func (s *stroke) drawWarp(grid level.Grid) {
	if s.lone == nil {
		s.beginWarp(grid)
		return
	}
	lone := s.lone.Cells
	pair := grid.At(lone[0]).Pair()
	switch {
	case s.lone.Kind == level.LoneExit:
		NoMirror.paint(grid, block(s.from, s.to), level.Warp(pair))
	case s.Tool == OneWay:
		grid.Set(s.to, level.Exit(pair))
	case slices.Contains(lone, s.to):
		NoMirror.paint(grid, lone, level.RandomWarp)
	default:
		// The second end takes the size of the first, and stays on the board.
		first, last := slices.MinFunc(lone, components.Position.Compare), slices.MaxFunc(lone, components.Position.Compare)
		across, down := max(0, last.X-first.X), last.Y-first.Y
		from := Clamp(s.to, components.Size{Width: grid.Width - across, Height: grid.Height - down})
		NoMirror.paint(grid, block(from, components.Position{X: from.X + across, Y: from.Y + down}), level.Warp(pair))
	}
}

// beginWarp draws a mouth. In a mirror, its image is the partner of a two-way warp.
func (s *stroke) beginWarp(grid level.Grid) {
	var used [level.Pairs + 1]bool
	for _, tile := range grid.Tiles() {
		used[tile.Pair()] = true
	}
	pair := slices.Index(used[1:], false) + 1
	if pair == 0 {
		return
	}
	for _, at := range block(s.from, s.to) {
		grid.Set(at, level.Warp(pair))
		if s.Tool == Warp {
			grid.Set(s.Mirror.flip(at, grid.Size), level.Warp(pair))
		}
	}
}
