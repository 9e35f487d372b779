package twists

import (
	"time"

	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems"
	"snake/systems/tiles"
	"snake/systems/twists/kit"
)

const (
	crateSprite       components.Sprite = "crate"
	crateTargetSprite components.Sprite = "crate-target"

	crateWorth     = 4   // raspberries, besides the one inside
	crateRoom      = 120 // cells for each crate
	mostCrates     = 24
	mostLaidCrates = 128 // by a level, since each is compared with every target
	crateHaul      = 6   // moves from a new target to its crate, at most
	crateLasts     = 240 // steps
	// strandedCrateLasts is how long a crate stays once it is against the edge, from where no push brings it back.
	strandedCrateLasts = 2 * time.Second
)

// Crates keeps a few crates and as many targets on the board, beside the raspberries.
var Crates = register(Twist{
	ID:    "crates",
	Name:  "Crates",
	About: "Push a crate onto a target for five raspberries' worth. A crate that cannot move is a wall.",
	Tiles: tiles.Set{Systems: CrateRules(), Timeless: true, Tiles: []tiles.Tile{{
		ID: "crate", Name: "Crate", About: "A head pushes it. On a target it turns into a raspberry.", Symbols: "$", Sprite: crateSprite,
		Most:  mostLaidCrates,
		Place: func(w *components.World, pose components.Pose) *components.Thing { return PlaceCrate(w, pose.At) },
	}, {
		ID: "crate-target", Name: "Crate target", About: "It opens one crate. To eat everything, every target must get one.", Symbols: "+", Sprite: crateTargetSprite,
		Most: mostLaidCrates, ToEat: true,
		Place: func(w *components.World, pose components.Pose) *components.Thing { return PlaceCrateTarget(w, pose.At) },
	}}},
	Systems: func(Params) []systems.System {
		return append(CrateRules(),
			kit.Perishing,
			systems.On(systems.React, CratePushed, giveUpStrandedCrate),
			systems.System{Phase: systems.Respawn, Run: scatterCrates, OncePerStep: true},
		)
	},
})

// CrateRules are the systems that crates and targets need once they are placed. They use no chance.
func CrateRules() []systems.System {
	return []systems.System{
		{Phase: systems.Grow, Run: pushCrates}, // after Growth, which may put a tail back
		systems.On(systems.React, CratePushed, openCrate),
		{Phase: systems.Judge, Run: markPushes},
	}
}

// CratePushed is the event of a crate that has moved. At is where it has got to.
var CratePushed = components.NewEventKind()

var (
	crateTag       = components.NewTag("Crate")
	crateTargetTag = components.NewTag("Crate target")
	scatteredTag   = components.NewTag("Scattered") // on the crates and targets that chance placed

	crates           = components.NewQuery[components.Thing](filter.Contains(crateTag))
	crateTargets     = components.NewQuery[components.Thing](filter.Contains(crateTargetTag))
	scatteredCrates  = components.NewQuery[components.Thing](filter.Contains(crateTag, scatteredTag))
	scatteredTargets = components.NewQuery[components.Thing](filter.Contains(crateTargetTag, scatteredTag))
)

// PlaceCrate puts a crate on a cell. It stays until it is pushed onto a target, where it turns into a raspberry.
func PlaceCrate(w *components.World, at components.Position) *components.Thing {
	crate := w.SpawnItem(at, crateSprite, 0)
	components.AttachTag(w, crate.Entity, crateTag)
	components.Attach(w, crate.Entity, components.ErrandType, components.Errand{Slides: true})
	w.SetWays(crate, components.Ways{Out: components.AllHeadings})
	return crate
}

// PlaceCrateTarget puts a target on a cell. It opens one crate, and goes with it. Snakes pass over it.
func PlaceCrateTarget(w *components.World, at components.Position) *components.Thing {
	target := w.SpawnItem(at, crateTargetSprite, 0)
	components.AttachTag(w, target.Entity, crateTargetTag)
	return target
}

// pushCrates moves each crate from under a head. One that stays is barred, so that Collision crashes the head.
func pushCrates(w *components.World) {
	for crate := range crates.In(w) {
		if !w.Board.Traits(crate.Position()).Has(components.IsHead) {
			continue
		}
		components.Get(w, crate.Entity, components.WaysType).In = 0
		if snake := kit.OnlyArrival(w, crate.Position()); snake != nil {
			if to := w.Board.Neighbour(crate.Position(), snake.Body.Entered); takesCrate(w, to) {
				w.MoveItem(crate, to)
				w.Emit(components.Event{Kind: CratePushed, At: to, Snake: snake, Thing: crate})
			}
		}
	}
}

// takesCrate reports whether a crate can slide onto a cell. It slides over food, which may appear at any time.
func takesCrate(w *components.World, at components.Position) bool {
	for thing := range w.Board.Things(at) {
		if thing.Snake != nil || thing.Is(components.IsWarp) && thing.Edible == nil || kit.IsObstacle(w, thing) {
			return false
		}
	}
	return w.Board.Contains(at)
}

func openCrate(w *components.World, push components.Event) {
	target := kit.Tagged(w, push.At, crateTargetTag)
	if target == nil {
		return
	}
	w.RemoveItem(push.Thing)
	w.RemoveItem(target)
	if raspberry := w.SpawnRaspberry(push.At); components.Has(w, target.Entity, components.LaidTag) {
		components.AttachTag(w, raspberry.Entity, components.LaidTag) // it is still to be eaten
	}
	won := push.Snake.Player.Score.Add(crateWorth * w.Supply.Worth)
	w.Emit(components.Event{Kind: components.PoweredUp, At: push.At, Snake: push.Snake, Thing: push.Thing, Value: won})
}

// markPushes says which pushes would move each crate, and which of them bring it nearer to a target.
func markPushes(w *components.World) {
	for crate := range crates.In(w) {
		var possible, useful components.Headings
		haul := toCrateTarget(w, crate.Position())
		for _, heading := range components.Directions {
			if to := w.Board.Neighbour(crate.Position(), heading); takesCrate(w, to) {
				if possible |= heading.Only(); toCrateTarget(w, to) < haul {
					useful |= heading.Only()
				}
			}
		}
		components.Get(w, crate.Entity, components.WaysType).In = possible
		components.Get(w, crate.Entity, components.ErrandType).Headings = useful
	}
}

func toCrateTarget(w *components.World, from components.Position) int {
	least := w.Board.Cells()
	for target := range crateTargets.In(w) {
		least = min(least, w.Board.Distance(from, target.Position()))
	}
	return least
}

// scatterCrates makes up the targets and the crates, once a second. A new crate comes near the newest target.
func scatterCrates(w *components.World) {
	if w.Round.Step%w.Beat.Steps(time.Second) != 0 {
		return
	}
	wanted := min(max(1, w.Board.Cells()/crateRoom), mostCrates)
	for scatteredCrates.Count(w) < wanted {
		target := targetForNewCrate(w, wanted)
		if target == nil {
			return
		}
		at, ok := kit.PickCellNear(w, "crate", target.Position(), crateHaul, func(at components.Position) bool {
			return kit.FitsObstacle(w, at, kit.FairDistance)
		})
		if !ok {
			kit.Vanish(w, target)
			return
		}
		crate := PlaceCrate(w, at)
		components.AttachTag(w, crate.Entity, scatteredTag)
		kit.Perish(w, crate, crateLasts, components.Cracked)
		kit.Announce(w, crate)
	}
}

// targetForNewCrate places a target, or else gives the one that is furthest from any crate.
func targetForNewCrate(w *components.World, wanted int) (loneliest *components.Thing) {
	if scatteredTargets.Count(w) < wanted {
		if at, ok := kit.PickObstacleCell(w, "crate target", 0); ok {
			target := PlaceCrateTarget(w, at)
			components.AttachTag(w, target.Entity, scatteredTag)
			return target
		}
	}
	furthest := -1
	for target := range scatteredTargets.In(w) {
		nearest := w.Board.Cells()
		for crate := range crates.In(w) {
			nearest = min(nearest, w.Board.Distance(crate.Position(), target.Position()))
		}
		if nearest > furthest {
			loneliest, furthest = target, nearest
		}
	}
	return loneliest
}

func giveUpStrandedCrate(w *components.World, push components.Event) {
	crate := push.Thing
	beyond := w.Board.Neighbour(push.At, push.Snake.Body.Entered)
	if w.Exists(crate) && components.Has(w, crate.Entity, scatteredTag) && !w.Board.Contains(beyond) {
		kit.Perish(w, crate, w.Beat.Steps(strandedCrateLasts), components.Cracked)
	}
}
