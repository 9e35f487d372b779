package level

import (
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems/tiles"
)

// headerIssues are those that a line of the header is to blame for, with that line's key.
var headerIssues = map[IssueKind]string{NothingToEat: "goal", NoExit: "goal", NoPuzzleGoal: "puzzle", NoStart: "puzzle", LargePuzzle: "puzzle"}

// cellsOf lists where the tiles of some kinds are.
func (s inspector) cellsOf(kinds ...tiles.Tile) (cells []components.Position) {
	for _, thing := range s.terrain.Things {
		if slices.ContainsFunc(kinds, func(kind tiles.Tile) bool { return kind.ID == thing.Tile }) {
			cells = append(cells, thing.At)
		}
	}
	return cells
}

func toEat() []tiles.Tile {
	return slices.DeleteFunc(tiles.All(), func(tile tiles.Tile) bool { return !tile.ToEat })
}

// unmetTask finds what keeps a task from ever being done. It takes doors to be open, and crates to be out of the way.
func (s inspector) unmetTask(task components.Task, sealed [][]components.Position) (issues []Issue) {
	note := func(kind IssueKind, found bool) {
		if found {
			issues = append(issues, Issue{kind, []components.Position{{}}})
		}
	}
	note(NothingToEat, task.EatEverything && s.cellsOf(toEat()...) == nil)
	note(NoExit, task.ReachExit && s.cellsOf(tiles.Exit) == nil)
	note(NoPuzzleGoal, task.Puzzle && !task.HasGoal())
	note(NoStart, task.Puzzle && len(s.terrain.Starts) == 0)
	note(LargePuzzle, task.Puzzle && max(s.Width, s.Height) > match.MaxPuzzleSide)
	if cells := s.neededOutOfReach(task, sealed); len(cells) > 0 {
		issues = append(issues, Issue{OutOfReach, cells})
	}
	return issues
}

func (s inspector) neededOutOfReach(task components.Task, sealed [][]components.Position) []components.Position {
	if !task.HasGoal() {
		return nil
	}
	isSealed := make([]bool, s.Cells())
	for _, at := range slices.Concat(sealed...) {
		isSealed[s.Index(at)] = true
	}
	inReach := func(at components.Position) bool { return !isSealed[s.Index(at)] }
	needed := s.cellsOf(tiles.Key)
	if task.EatEverything {
		needed = s.cellsOf(toEat()...)
	}
	if exits := s.cellsOf(tiles.Exit); task.ReachExit && !slices.ContainsFunc(exits, inReach) {
		needed = append(needed, exits...)
	}
	return slices.DeleteFunc(needed, inReach)
}

// idleThings finds things that will not do what their author expects.
func (s inspector) idleThings(task components.Task) (issues []Issue) {
	note := func(kind IssueKind, cells []components.Position, idle bool) {
		if idle && len(cells) > 0 {
			issues = append(issues, Issue{kind, cells})
		}
	}
	doors := s.cellsOf(tiles.Door)
	note(IdleExit, s.cellsOf(tiles.Exit), !task.ReachExit)
	note(IdleDoor, doors, s.cellsOf(tiles.Key, tiles.Plate) == nil)
	note(IdlePlate, s.cellsOf(tiles.Plate), doors == nil)
	note(LooseBody, s.looseBodies(), true)
	return issues
}

func (s inspector) looseBodies() []components.Position {
	body := Thing(tiles.Body, 0)
	cells := s.cellsOf(tiles.Body)
	if len(cells) == 0 {
		return nil
	}
	used := make([]bool, s.Cells())
	for _, start := range s.terrain.Starts {
		for cell := range tiles.BodyBehind(start, func(at components.Position) bool { return s.Contains(at) && s.At(at) == body && !used[s.Index(at)] }) {
			used[s.Index(cell.At)] = true
		}
	}
	return slices.DeleteFunc(cells, func(at components.Position) bool { return used[s.Index(at)] })
}
