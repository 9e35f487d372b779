package editor

import (
	"time"

	"snake/components"
	"snake/internal/level"
	"snake/internal/match"
	"snake/systems"
	"snake/systems/tiles"
)

// still is a level as a world that is only looked at.
type still struct {
	of    *level.Level
	world *components.World
}

// mostMended is how many cells may change before it is quicker to build the world again.
const mostMended = 2000

// follow brings the world up to date. Most strokes change only walls, and then cost no more on a large level.
func (s *still) follow(l *level.Level) {
	if cells, ok := s.changedWalls(l); ok {
		for _, at := range cells {
			if l.At(at) == level.Wall {
				s.world.SpawnItem(at, components.SpriteWall, components.IsSolid)
			} else {
				s.world.RemoveItem(s.world.Board.Find(at, components.IsSolid))
			}
		}
		s.world.Sweep()
		s.world.Board.PathChanges = nil // no rule will read them
	} else {
		s.world = stillWorld(l)
	}
	s.of = l
}

// changedWalls lists the cells where a wall has come or gone. It reports false if anything else may look different.
func (s *still) changedWalls(l *level.Level) (cells []components.Position, ok bool) {
	if s.of == nil || l.Size != s.of.Size || l.Task() != s.of.Task() || l.Wraps() != s.of.Wraps() {
		return nil, false
	}
	for at, tile := range l.Changes(s.of.Grid) {
		if !tile.Plain() || !s.of.At(at).Plain() || isNeck(l, at) || len(cells) == mostMended {
			return nil, false
		}
		cells = append(cells, at)
	}
	return cells, true
}

// isNeck reports whether a cell lies just behind a start.
func isNeck(l *level.Level, at components.Position) bool {
	for _, heading := range components.Directions {
		if head := at.Step(heading); l.Contains(head) && l.At(head) == level.Start(heading) {
			return true
		}
	}
	return false
}

// stillWorld is a level with its things, and a head on each start with a neck to show its heading.
func stillWorld(l *level.Level) *components.World {
	terrain := l.Terrain("")
	terrain.Task.ReachExit, terrain.Task.EatEverything = l.Goal.ReachExit, l.Goal.ReachExit && l.Goal.EatEverything // which lock the exit
	terrain.Things = terrain.Things[:min(len(terrain.Things), match.MaxThings)]
	w := components.NewWorld(l.Size, time.Second, 0)
	rules := append([]systems.System{systems.Build(terrain)}, tiles.Rules(terrain, func(string) bool { return false })...)
	systems.NewSchedule(rules).Open(w, func() {
		for slot, start := range terrain.Starts[:min(len(terrain.Starts), match.MaxSnakes)] {
			cells := []components.Pose{start}
			if neck := start.At.Step(start.Heading.Opposite()); w.Board.Free(neck) && l.At(neck) == level.Floor {
				cells = append(cells, components.Pose{At: neck, Heading: start.Heading})
			}
			w.SpawnSnake(w.SpawnPlayer(components.Control{}, components.Color(slot)), cells, systems.StartLength-len(cells))
		}
	})
	w.Round.Step, w.Events = 100, nil // long enough for everything to have appeared
	return w
}
