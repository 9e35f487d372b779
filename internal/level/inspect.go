package level

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
)

// Flaw is something wrong with a grid, in words for its author.
type Flaw string

// The flaws.
const (
	LoneWarp    Flaw = "This warp has no partner"
	LoneExit    Flaw = "No warp leads to this exit"
	SecondExit  Flaw = "This warp already has an exit"
	ThirdEnd    Flaw = "This warp already has two ends"
	UnequalEnds Flaw = "A warp's two ends must be rectangles of one size"
	FacesWall   Flaw = "This start faces a wall"
	ShutIn      Flaw = "This start is shut in"
	NoRoom      Flaw = "There is no room for a snake"
	ManyStarts  Flaw = "A level has at most 256 starts"
	ManyWarps   Flaw = "Warps may cover at most 4096 cells"
	WarpToWall  Flaw = "This warp can throw a snake at a wall"
	SealedArea  Flaw = "No snake can reach this area"
)

// Fatal reports whether the flaw keeps a level from being played.
func (f Flaw) Fatal() bool { return f != WarpToWall && f != SealedArea }

// Finding is a flaw and the cells that have it. A message names the first cell.
type Finding struct {
	Flaw  Flaw
	Cells []components.Position
}

// minRoom is the fewest cells on which a new snake can go round.
const minRoom = systems.StartLength + 1

// Inspect lists a grid's flaws, the fatal ones first.
func (g Grid) Inspect() []Finding {
	_, findings := g.gates()
	s := newInspector(g)
	findings = slices.Concat(findings, s.pastLimits(), s.badStarts())
	reached, sealed := s.areas()
	if len(s.terrain.Starts) == 0 && len(reached) < minRoom {
		findings = append(findings, Finding{NoRoom, []components.Position{{}}})
	}
	findings = append(findings, s.deadlyWarps(reached)...)
	for _, area := range sealed {
		findings = append(findings, Finding{SealedArea, area})
	}
	return findings
}

// inspector follows the paths of a grid with the game's own Board, so both agree on edges and warps.
type inspector struct {
	Grid
	terrain *components.Terrain
	board   *components.Board // its edges and warps; the walls are read from the grid, which is quicker
}

func newInspector(g Grid) inspector {
	terrain := g.Terrain("")
	terrain.Walls = nil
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

// pastLimits names the first start and the first warp cell past the limits.
func (s inspector) pastLimits() (findings []Finding) {
	if starts := s.terrain.Starts; len(starts) > match.MaxSnakes {
		findings = append(findings, Finding{ManyStarts, []components.Position{starts[match.MaxSnakes].At}})
	}
	if gates := s.terrain.Gates; len(gates) > match.MaxGates {
		findings = append(findings, Finding{ManyWarps, []components.Position{gates[match.MaxGates].At}})
	}
	return findings
}

func (s inspector) badStarts() (findings []Finding) {
	for _, start := range s.terrain.Starts {
		if _, ok := s.move(start.At, start.Heading); !ok {
			findings = append(findings, Finding{FacesWall, []components.Position{start.At}})
		} else if s.shutIn(start.At) {
			findings = append(findings, Finding{ShutIn, []components.Position{start.At}})
		}
	}
	return findings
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

// areas splits the floor into what snakes can reach and the sealed areas. Without starts, they reach the largest area.
func (s inspector) areas() (reached []components.Position, sealed [][]components.Position) {
	seen := make([]bool, s.Cells())
	for _, start := range s.terrain.Starts {
		reached = append(reached, s.flood(start.At, seen)...)
	}
	largest := 0
	for at, tile := range s.Tiles() {
		if tile != Wall && tile != RandomWarp && !tile.IsWarp() && !seen[s.Index(at)] {
			if sealed = append(sealed, s.flood(at, seen)); len(sealed[len(sealed)-1]) > len(sealed[largest]) {
				largest = len(sealed) - 1
			}
		}
	}
	if len(reached) == 0 && len(sealed) > 0 {
		reached = sealed[largest]
		sealed = slices.Delete(sealed, largest, largest+1)
	}
	return reached, sealed
}

func (s inspector) flood(from components.Position, seen []bool) (area []components.Position) {
	enter := func(cell components.Position) {
		if !seen[s.Index(cell)] {
			seen[s.Index(cell)] = true
			area = append(area, cell)
		}
	}
	enter(from)
	for i := 0; i < len(area); i++ {
		for _, heading := range components.Directions {
			if to, ok := s.move(area[i], heading); ok {
				enter(to)
			}
		}
	}
	return area
}

// deadlyWarps names, once for each letter, a warp that a snake can enter only to crash.
func (s inspector) deadlyWarps(reached []components.Position) (findings []Finding) {
	if len(s.terrain.Gates) == 0 {
		return nil
	}
	var named [Pairs + 1]bool
	for _, from := range reached {
		for _, heading := range components.Directions {
			into := s.board.Neighbour(from, heading)
			if !s.board.Traits(into).Has(components.IsWarp) || named[s.At(into).Pair()] {
				continue
			}
			if _, ok := s.move(from, heading); !ok {
				named[s.At(into).Pair()] = true
				findings = append(findings, Finding{WarpToWall, []components.Position{into}})
			}
		}
	}
	return findings
}
