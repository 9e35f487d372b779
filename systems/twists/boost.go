package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

const (
	pelletSprite components.Sprite = "pellet"
	pelletLasts                    = 10 * time.Second

	boostMoves = 2
)

// Boost doubles a snake's pace while the action button is down, and for one step after a tap.
// A segment pays for so many such steps, and drops as a pellet that gives back
// only that segment. A new snake has its first payment made, and never pays with the length that it came with.
var Boost = register(Twist{
	ID:     "boost",
	Name:   "Boost",
	About:  "Hold the action button for double speed. It costs length, which drops behind you as food.",
	Action: "Boost",
	Params: Params{{Name: "steps", Value: 3, Min: 1, Max: 20}},
	Systems: func(params Params) []systems.System {
		b := boost{steps: params.Value("steps")}
		return []systems.System{
			{Phase: systems.Input, Run: setBoosts, OncePerStep: true},
			{Phase: systems.Move, Run: spoilSharedPellets},
			{Phase: systems.React, Run: b.pay},
			kit.Perishing,
			systems.On(systems.Judge, components.Spawned, b.startPaidUp),
			{Phase: systems.Judge, Run: b.countSteps},
		}
	},
})

type boost struct{ steps int } // that a segment pays for

// boostCredit is on a player: the steps that its snake has paid for and not used.
type boostCredit int

var (
	// BoostingTag is on the head of a snake that boosts in this step.
	BoostingTag = components.NewTag("Boosting")
	// Boosted is the start of a boost.
	Boosted = components.NewEventKind()
	// BoostFailed is a press of the button, or the end of a boost, with no length to spare.
	BoostFailed = components.NewEventKind()

	boostCreditType = components.NewType[boostCredit]()
	boostCredits    = components.PlayersWith(boostCreditType)
)

// setBoosts paces all of a player's snakes alike, so that a reflection keeps up.
func setBoosts(w *components.World) {
	for snake := range components.AllSnakes.In(w) {
		control, head := snake.Player.Control, snake.Head.Entity
		asked, was := control.Holding || control.Tapped, components.Has(w, head, BoostingTag)
		boosts := asked && w.CanHurry(snake.Player)
		switch {
		case boosts && !was:
			components.AttachTag(w, head, BoostingTag)
			components.Attach(w, head, components.PaceType, components.Pace{Moves: boostMoves})
			w.Emit(components.Event{Kind: Boosted, At: snake.Head.Position(), Snake: snake})
		case was && !boosts:
			components.Detach(w, head, BoostingTag)
			components.Detach(w, head, components.PaceType)
		}
		if asked && !boosts && (was || control.Tapped) {
			w.Emit(components.Event{Kind: BoostFailed, At: snake.Head.Position(), Snake: snake})
		}
	}
}

// spoilSharedPellets takes away a pellet that several heads enter at once, since each would get all of it.
func spoilSharedPellets(w *components.World) {
	for _, snake := range w.Snakes {
		at := snake.Head.Position()
		if food := w.Board.Find(at, components.IsEdible); food != nil && food.Edible.Shed && headsOn(w, at) > 1 {
			kit.Vanish(w, food)
		}
	}
}

func headsOn(w *components.World, at components.Position) (heads int) {
	for thing := range w.Board.Things(at) {
		if thing.Is(components.IsHead) {
			heads++
		}
	}
	return heads
}

// pay comes after the second move, so a snake that is held up pays nothing, and
// a head-on goes by the lengths that players saw. It follows Bigger, whose ID comes first.
func (b boost) pay(w *components.World) {
	if w.Round.Move != boostMoves {
		return
	}
	for player, credit := range boostCredits.In(w) {
		own := player.Snake
		if own == nil || own.Crashed() || own.Body.Moves < boostMoves || !components.Has(w, own.Head.Entity, BoostingTag) {
			continue
		}
		if *credit == 0 {
			*credit = boostCredit(b.steps)
			for _, snake := range w.Snakes {
				if snake.Player == player {
					shedSegment(w, snake)
				}
			}
		}
		*credit--
	}
}

// shedSegment shortens a snake by one. The player's own snake leaves a pellet, if the cell is free.
func shedSegment(w *components.World, snake *components.Snake) {
	body := snake.Body
	if body.Len() < components.MinLength || snake.Length() <= systems.StartLength {
		snake.Lengthen(-1)
		return
	}
	if !body.Grew {
		body.VacatedEarlier = append(body.VacatedEarlier, body.Vacated) // so that the tail slides over both cells
	}
	w.RemoveTail(snake)
	if at := body.Vacated.At; snake == snake.Player.Snake && w.Board.Free(at) {
		pellet := w.SpawnFood(at, pelletSprite, components.Edible{Growth: 1, Shed: true})
		*pellet.Color = *snake.Head.Color
		kit.Perish(w, pellet, w.Beat.Steps(pelletLasts), 0)
	}
}

func (b boost) startPaidUp(w *components.World, spawned components.Event) {
	if player := spawned.Snake.Player; spawned.Snake == player.Snake {
		components.Attach(w, player.Entity, boostCreditType, boostCredit(b.steps))
	}
}

func (b boost) countSteps(w *components.World) {
	for player, credit := range boostCredits.In(w) {
		var haste components.Haste
		if player.Snake != nil {
			haste.Steps = int(*credit) + b.steps*max(0, player.Snake.Length()-systems.StartLength)
		}
		components.Attach(w, player.Entity, components.HasteType, haste)
	}
}
