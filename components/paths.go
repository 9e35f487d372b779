package components

import "github.com/yohamta/donburi"

// maxWarpHops ends a chain of warps that leads back into itself.
const maxWarpHops = 8

// PathChange is a wall or a warp that came to a cell or left it. It is zero if the edges changed.
type PathChange struct {
	At     Position
	Entity donburi.Entity
	Edible bool // it is food too, and goes when it is eaten
}

func (b *Board) pathChanged(change PathChange) {
	b.Revision++
	b.PathChanges = append(b.PathChanges, change)
}

// JoinEdges makes each edge lead to the opposite one.
func (b *Board) JoinEdges() {
	b.joined = true
	b.pathChanged(PathChange{})
}

// EdgesJoined reports whether each edge leads to the opposite one.
func (b *Board) EdgesJoined() bool { return b.joined }

// Neighbour is the adjacent cell, across a joined edge too, whatever is on it.
func (b *Board) Neighbour(from Position, heading Direction) Position {
	to := from.Step(heading)
	if b.joined && !b.Contains(to) {
		return Position{(to.X + b.Width) % b.Width, (to.Y + b.Height) % b.Height}
	}
	return to
}

// Next is where a head on from ends its move, after any warps. It may be off the board.
func (b *Board) Next(from Position, heading Direction) Position {
	to := b.Neighbour(from, heading)
	for hop := 0; hop < maxWarpHops && b.Traits(to).Has(IsWarp); hop++ {
		warp := b.Find(to, IsWarp).Warp
		if !warp.Beyond {
			return warp.Exits[heading]
		}
		to = b.Neighbour(warp.Exits[heading], heading)
	}
	return to
}

// LastWarp is the warp that puts a head on the cell that Next gives, or nil.
func (b *Board) LastWarp(from Position, heading Direction) *Thing {
	for range maxWarpHops {
		to := b.Neighbour(from, heading)
		if !b.Traits(to).Has(IsWarp) {
			break
		}
		item := b.Find(to, IsWarp)
		if !item.Warp.Beyond {
			return item
		}
		from = item.Warp.Exits[heading]
	}
	return nil
}

// ClearRun is how many moves, up to a limit, a head can go straight on before it meets any of the traits.
func (b *Board) ClearRun(from Position, heading Direction, limit int, traits Traits) int {
	for run := range limit {
		if from = b.Next(from, heading); b.Traits(from).Has(traits) {
			return run
		}
	}
	return limit
}

// Distance is the number of moves between two cells with nothing in the way.
func (b *Board) Distance(p, q Position) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if b.joined {
		dx, dy = min(dx, b.Width-dx), min(dy, b.Height-dy)
	}
	return dx + dy
}
