package twists

import (
	"slices"
	"time"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// reformDelay is how long a broken reflection stays away, at least.
const reformDelay = time.Second

const foodAside components.Topic = "food-aside"

// Mirror gives each snake a reflection through the board's centre, which eats
// for its player and is as deadly to touch. A reflection that runs into
// something only breaks, and forms again when there is room.
var Mirror = register(Twist{
	ID:    "mirror",
	Name:  "Mirror",
	About: "A mirrored snake copies yours, and is as deadly.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: giveMirrors},
			{Phase: systems.Steer, Run: copyMoves},
			systems.On(systems.Grow, components.Ate, shareMeal),
			{Phase: systems.React, Run: breakReflections},
			{Phase: systems.Respawn, Run: keepWarpsClear, OncePerStep: true, ID: "keeping warps clear"},
			{Phase: systems.Respawn, Run: formReflections, OncePerStep: true},
			{Phase: systems.Respawn, Run: moveFoodAside, OncePerStep: true, ID: "moving food aside"},
			{Phase: systems.Judge, Run: copyLengths},
		}
	},
})

// mirror is on every player.
type mirror struct {
	reflection donburi.Entity // its head
	nextTry    int            // the step at which to look for room again
	hasRoom    bool
}

var (
	// MirrorType is on each player who has a reflection, or will have.
	MirrorType    = components.NewType[mirror]()
	reflectionTag = components.NewTag("Reflection")

	mirrored    = components.PlayersWith(MirrorType)
	reflections = components.NewQuery[components.Snake](filter.Contains(reflectionTag))
)

func giveMirrors(w *components.World) {
	for _, player := range w.Players {
		components.Attach(w, player.Entity, MirrorType, mirror{})
	}
}

func reflected(board *components.Board, at components.Position) components.Position {
	return components.Position{X: board.Width - 1 - at.X, Y: board.Height - 1 - at.Y}
}

func copyMoves(w *components.World) {
	for reflection := range reflections.In(w) {
		original := reflection.Player.Snake
		if !original.Body.Resting {
			*reflection.Head.Direction = original.Heading().Opposite()
		}
		reflection.Body.Held, reflection.Body.Resting = original.Body.Held, original.Body.Resting
	}
}

func shareMeal(_ *components.World, meal components.Event) {
	if original := meal.Snake.Player.Snake; meal.Snake != original {
		original.Lengthen(meal.Thing.Edible.Growth)
	}
}

func copyLengths(w *components.World) {
	for reflection := range reflections.In(w) {
		original := reflection.Player.Snake
		reflection.Lengthen(original.Length() - reflection.Length())
	}
}

// breakReflections also breaks those that a warp or a wait has put out of step.
func breakReflections(w *components.World) {
	for reflection := range reflections.In(w) {
		original := reflection.Player.Snake
		if !original.Crashed() && (reflection.Crashed() || reflection.Head.Position() != reflected(w.Board, original.Head.Position())) {
			w.Emit(components.Event{Kind: components.Vanished, At: reflection.Origin(), Snake: reflection})
			w.RemoveSnake(reflection)
			components.Get(w, original.Player.Entity, MirrorType).nextTry = w.Round.Step + w.Beat.Steps(reformDelay)
		}
		*reflection.Crash = components.Crash{}
	}
}

// keepWarpsClear puts off a reflection that would form where a warp is about to bring a head.
func keepWarpsClear(w *components.World) {
	for _, snake := range w.Snakes {
		head := snake.Head.Position()
		if !w.Board.Traits(w.Board.Neighbour(head, snake.Heading())).Has(components.IsWarp) {
			continue
		}
		for part := range w.Board.Things(reflected(w.Board, w.Board.Next(head, snake.Heading()))) {
			if part.Snake != nil {
				m := components.Get(w, part.Snake.Player.Entity, MirrorType)
				m.nextTry = max(m.nextTry, w.Round.Step+1)
			}
		}
	}
}

// formReflections looks for room for all before it places any, so that no player has first pick.
func formReflections(w *components.World) {
	for player, m := range mirrored.In(w) {
		missing := w.Snake(m.reflection) == nil
		if m.hasRoom = false; missing && player.Snake != nil && w.Round.Step >= m.nextTry {
			m.hasRoom, m.nextTry = roomForReflection(w, player.Snake), w.Round.Step+w.Beat.Steps(reformDelay/4)
		}
	}
	for player, m := range mirrored.In(w) {
		if m.hasRoom {
			m.reflection = spawnReflection(w, player.Snake).Head.Entity
		}
	}
}

// moveFoodAside takes food from under the reflections that have just formed. With no free cell for it, it stays.
func moveFoodAside(w *components.World) {
	var covered []*components.Thing
	for reflection := range reflections.In(w) {
		if w.Age(reflection.Head) > 0 {
			continue
		}
		for part := range reflection.Parts() {
			if food := w.Board.Find(part.Position(), components.IsEdible); food != nil && food.Snake == nil && !slices.Contains(covered, food) {
				covered = append(covered, food)
			}
		}
	}
	slices.SortFunc(covered, func(a, b *components.Thing) int { return a.Position().Compare(b.Position()) }) // no seat has first pick
	for _, food := range covered {
		// Away from heads, since it may be poison.
		if to, found := w.PickCell(foodAside, func(at components.Position) bool { return !w.HeadWithin(kit.FairDistance, at) }); found {
			w.MoveItem(food, to)
		}
	}
}

func roomForReflection(w *components.World, snake *components.Snake) bool {
	for part := range snake.Parts() {
		at := reflected(w.Board, part.Position())
		if w.Board.Traits(at).Has(components.IsSolid|components.IsWarp) || w.Board.Sealed(at) || w.HeadWithin(kit.FairDistance, at) {
			return false
		}
	}
	return true
}

func spawnReflection(w *components.World, original *components.Snake) *components.Snake {
	var cells []components.Pose
	for part := range original.Parts() {
		cells = append(cells, components.Pose{At: reflected(w.Board, part.Position()), Heading: part.Direction.Opposite()})
	}
	cells[0].Heading = original.Body.Entered.Opposite()
	reflection := w.SpawnSnake(original.Player, cells, original.Body.Owed)
	components.AttachTag(w, reflection.Head.Entity, reflectionTag)
	reflection.Head.Look.Badges |= components.Mirrored
	return reflection
}
