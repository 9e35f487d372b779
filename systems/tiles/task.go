package tiles

import (
	"slices"

	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems"
)

// AllEaten is the Reason of a round that EatingEverything has ended.
const AllEaten components.Reason = "Everything is eaten"

// uneaten is the things that the level has laid out ToEat, and that are still there.
var uneaten = components.NewQuery[components.Thing](filter.Contains(components.LaidTag))

func taskRules(task components.Task) (rules []systems.System) {
	if task.EatEverything || task.Puzzle {
		rules = append(rules, NoRestocking)
	}
	if task.Puzzle {
		rules = append(rules, CountingMoves)
	}
	if task.EatEverything {
		rules = append(rules, ShowingUneaten)
	} else if task.ReachExit {
		rules = append(rules, ShowingKeys)
	}
	switch {
	case task.ReachExit:
		return append(rules, ReachingExit(task.EatEverything), RunningOutOfTime)
	case task.EatEverything:
		return append(rules, EatingEverything, RunningOutOfTime)
	}
	return rules
}

// NoRestocking leaves the board to what the level has laid out.
var NoRestocking = systems.System{Phase: systems.Setup, Run: func(w *components.World) {
	w.Supply.Raspberries, w.Supply.ExtraChance = 0, 0
}}

// ShowingUneaten keeps a gauge of what is left to eat.
var ShowingUneaten = systems.System{Phase: systems.Judge, Run: func(w *components.World) {
	w.Round.Gauges.Set(components.Gauge{Label: "To eat", Value: uneaten.Count(w)})
}}

// ShowingKeys keeps a gauge of the keys that are left, on a level that has any.
var ShowingKeys = systems.System{Phase: systems.Judge, Run: func(w *components.World) {
	gauge := components.Gauge{Label: "Keys left", Value: keys.Count(w)}
	if gauge.Value > 0 || slices.ContainsFunc(w.Round.Gauges, func(shown components.Gauge) bool { return shown.Label == gauge.Label }) {
		w.Round.Gauges.Set(gauge)
	}
}}

// EatingEverything ends the round when all that the level has laid out is eaten. The leader of those still in it wins.
var EatingEverything = systems.System{Phase: systems.Judge, Run: func(w *components.World) {
	if uneaten.Count(w) == 0 && w.Round.Outcome != components.Lost {
		systems.Win(w, systems.Leader(systems.StillIn(w)), AllEaten)
	}
}}

// RunningOutOfTime has a player or side with no rival lose when a timer ends the round before the task is done.
var RunningOutOfTime = systems.System{Phase: systems.Finish, Run: func(w *components.World) {
	if w.Round.Reason == components.TimeUp && !systems.Contested(w) {
		systems.Lose(w, components.TimeUp)
	}
}}
