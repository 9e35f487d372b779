package level

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/tiles"
)

// IssueKind is one way in which a grid can be wrong, in words for its author.
type IssueKind string

// The kinds of issue.
const (
	LoneWarp    IssueKind = "This warp has no partner"
	LoneExit    IssueKind = "No warp leads to this exit"
	SecondExit  IssueKind = "This warp already has an exit"
	ThirdEnd    IssueKind = "This warp already has two ends"
	UnequalEnds IssueKind = "A warp's two ends must be rectangles of one size"
	FacesWall   IssueKind = "This start faces a wall"
	ShutIn      IssueKind = "This start is shut in"
	NoRoom      IssueKind = "There is no room for a snake"
	ManyStarts  IssueKind = "A level has at most 256 starts"
	ManyWarps   IssueKind = "Warps may cover at most 4096 cells"
	WarpToWall  IssueKind = "This warp can throw a snake at a wall"
	SealedArea  IssueKind = "No snake can reach this area"

	ManyThings   IssueKind = "A level has at most 4096 things"
	ManyOfAKind  IssueKind = "This is one more of its kind than a level may have"
	OutOfReach   IssueKind = "The goal needs this, and no snake can reach it"
	NothingToEat IssueKind = "The goal is to eat everything, but there is no raspberry"
	NoExit       IssueKind = "The goal is to reach the exit, but there is none"
	NoPuzzleGoal IssueKind = "A puzzle's goal is to eat everything, or to reach the exit"
	NoStart      IssueKind = "A puzzle needs a start"
	LargePuzzle  IssueKind = "A puzzle has at most 32 cells a side"
	IdleExit     IssueKind = "This exit does nothing until the goal is to reach it"
	IdleDoor     IssueKind = "This door has no key and no plate, so it stands open"
	IdlePlate    IssueKind = "This plate has no door to open"
	LooseBody    IssueKind = "This is not part of a line that runs back from a start"
)

// Fatal reports whether such an issue keeps a level from being played.
func (f IssueKind) Fatal() bool {
	return !slices.Contains([]IssueKind{WarpToWall, SealedArea, IdleExit, IdleDoor, IdlePlate, LooseBody}, f)
}

// Issue is a kind of issue and the cells that have it. A message names the first cell.
type Issue struct {
	Kind  IssueKind
	Cells []components.Position
}

// minRoom is the fewest cells on which a new snake can go round.
const minRoom = systems.StartLength + 1

// Inspect lists the issues of a level's board, the fatal ones first.
func (l *Level) Inspect() []Issue {
	_, issues := l.gates()
	s := newInspector(l.Grid)
	issues = slices.Concat(issues, s.pastLimits(), s.badStarts())
	reached, sealed := s.areas()
	if len(s.terrain.Starts) == 0 && len(reached) < minRoom {
		issues = append(issues, Issue{NoRoom, []components.Position{{}}})
	}
	issues = slices.Concat(issues, s.unmetTask(l.Task(), sealed), s.idleThings(l.Task()), s.deadlyWarps(reached))
	for _, cells := range sealed {
		issues = append(issues, Issue{SealedArea, cells})
	}
	return issues
}

// inspector follows the paths of a grid with the game's own Board, so both agree on edges and warps.
type inspector struct {
	Grid
	terrain *components.Terrain
	board   *components.Board // its edges and warps; the walls are read from the grid, which is quicker
}

func newInspector(g Grid) inspector {
	terrain := g.unwalled()
	w := components.NewWorld(g.Size, time.Second, 0)
	systems.Build(terrain).Run(w)
	return inspector{g, terrain, w.Board}
}

// move gives the cell that a head moves to, and false if it crashes there.
func (s inspector) move(from components.Position, heading components.Direction) (components.Position, bool) {
	to := s.board.Next(from, heading)
	if to == systems.NoExit {
		return from, true // a random warp is safe, and leads only where snakes can go anyway
	}
	return to, s.Contains(to) && s.At(to) != Wall
}

// pastLimits names the first start, warp cell and thing past the limits.
func (s inspector) pastLimits() (issues []Issue) {
	if starts := s.terrain.Starts; len(starts) > match.MaxSnakes {
		issues = append(issues, Issue{ManyStarts, []components.Position{starts[match.MaxSnakes].At}})
	}
	if gates := s.terrain.Gates; len(gates) > match.MaxGates {
		issues = append(issues, Issue{ManyWarps, []components.Position{gates[match.MaxGates].At}})
	}
	if things := s.terrain.Things; len(things) > match.MaxThings {
		issues = append(issues, Issue{ManyThings, []components.Position{things[match.MaxThings].At}})
	} else if thing, found := tiles.OneTooMany(things); found {
		issues = append(issues, Issue{ManyOfAKind, []components.Position{thing.At}})
	}
	return issues
}

func (s inspector) badStarts() (issues []Issue) {
	for _, start := range s.terrain.Starts {
		if _, ok := s.move(start.At, start.Heading); !ok {
			issues = append(issues, Issue{FacesWall, []components.Position{start.At}})
		} else if s.shutIn(start.At) {
			issues = append(issues, Issue{ShutIn, []components.Position{start.At}})
		}
	}
	return issues
}

func (s inspector) shutIn(start components.Position) bool {
	room := []components.Position{start}
	for i := 0; i < len(room) && len(room) < minRoom; i++ {
		for _, heading := range components.Directions {
			if to, ok := s.move(room[i], heading); ok && !slices.Contains(room, to) {
				room = append(room, to)
			}
		}
	}
	return len(room) < minRoom
}

// area is cells by their Index, in the order in which a flood met them.
type area []int32

// areas splits the floor into what snakes can reach and the sealed areas. Without starts, they reach the largest area.
func (s inspector) areas() (reached area, sealed [][]components.Position) {
	seen, flooded := make([]bool, s.Cells()), make(area, 0, s.Cells())
	for _, start := range s.terrain.Starts {
		flooded = s.flood(flooded, s.Index(start.At), seen)
	}
	reached = flooded
	var others []area
	largest := 0
	for i, tile := range s.tiles {
		if !seen[i] && tile != Wall && tile != RandomWarp && !tile.IsWarp() {
			first := len(flooded)
			flooded = s.flood(flooded, i, seen)
			if others = append(others, flooded[first:]); len(flooded)-first > len(others[largest]) {
				largest = len(others) - 1
			}
		}
	}
	if len(reached) == 0 && len(others) > 0 {
		reached = others[largest]
		others = slices.Delete(others, largest, largest+1)
	}
	for _, other := range others {
		cells := make([]components.Position, len(other))
		for i, index := range other {
			cells[i] = s.Position(int(index))
		}
		sealed = append(sealed, cells)
	}
	return reached, sealed
}

// flood appends the cells that can be reached from one, and have not been seen.
func (s inspector) flood(cells area, from int, seen []bool) area {
	next := len(cells)
	enter := func(index int) {
		if !seen[index] {
			seen[index], cells = true, append(cells, int32(index))
		}
	}
	for enter(from); next < len(cells); next++ {
		at := s.Position(int(cells[next]))
		for _, heading := range components.Directions {
			// The board is asked only where an edge or a warp may lead elsewhere.
			if to := at.Step(heading); !s.Contains(to) || !s.tiles[s.Index(to)].Plain() {
				if to, ok := s.move(at, heading); ok {
					enter(s.Index(to))
				}
			} else if s.tiles[s.Index(to)] == Floor {
				enter(s.Index(to))
			}
		}
	}
	return cells
}

// deadlyWarps names, once for each letter, a warp that a snake can enter only to crash.
func (s inspector) deadlyWarps(reached area) (issues []Issue) {
	if len(s.terrain.Gates) == 0 {
		return nil
	}
	var named [Pairs + 1]bool
	for _, index := range reached {
		from := s.Position(int(index))
		for _, heading := range components.Directions {
			into := s.board.Neighbour(from, heading)
			if !s.board.Traits(into).Has(components.IsWarp) || named[s.At(into).Pair()] {
				continue
			}
			if _, ok := s.move(from, heading); !ok {
				named[s.At(into).Pair()] = true
				issues = append(issues, Issue{WarpToWall, []components.Position{into}})
			}
		}
	}
	return issues
}
