package matchtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/match"
	"snake/systems/systemstest"
	"snake/systems/twists/kit"
)

// holdsUp plays a setup twice side by side, once with the players in the
// opposite order and with no looks, and checks after each step what must be true of any game.
func (s Suite) holdsUp(t *testing.T, setup match.Setup, steps int) {
	t.Helper()
	if !s.covers(setup) {
		return
	}
	game, err := match.New(setup, nil)
	if err != nil {
		t.Fatalf("%s: %v", Describe(setup), err)
	}
	exchanged, _ := match.New(setup, nil)
	watch := watcher{World: game.World, jumps: map[*components.Snake]int{}}
	for w := game.World; w.Round.Step < steps && !game.Over(); {
		watch.noteHazards()
		commands := Forage(w, setup.Seed)
		game.Step(commands)
		wipeLooks(exchanged.World)
		stepExchanged(exchanged, commands)

		err := cmp.Or(systemstest.Check(w), watch.wholeBodies(), watch.fairness(), foodInReach(w))
		if err == nil && game.Hash() != exchanged.Hash() {
			err = fmt.Errorf("a rule reads a Look or goes by the order of the players: without either, the game is\n%+v\n%s\nand not\n%+v",
				exchanged.Result().Snakes, systemstest.Draw(exchanged.World), game.Result().Snakes)
		}
		if err != nil {
			t.Fatalf("%s, step %d: %v\n%s", Describe(setup), w.Round.Step, err, systemstest.Draw(w))
		}
	}
}

func wipeLooks(w *components.World) {
	for _, item := range w.Items {
		*item.Look = components.Look{}
	}
	for _, snake := range w.Snakes {
		*snake.Head.Look = components.Look{}
	}
}

// stepExchanged plays a step with the players, their snakes and their commands back to front.
func stepExchanged(m *match.Match, commands []components.Command) {
	w := m.World
	for i := range commands {
		commands[i].Player = len(w.Players) - 1 - commands[i].Player
	}
	w.ReverseSeats()
	m.Step(commands)
	w.ReverseSeats()
}

// Forage steers each snake towards food and clear of what is solid, with the odd blunder.
// It also presses the action button now and then.
func Forage(w *components.World, seed uint64) (commands []components.Command) {
	actions := [7]components.Action{components.Press, components.Release, components.Release}
	for slot, player := range w.Players {
		if player.Snake == nil {
			continue
		}
		whim := (seed + uint64(w.Round.Step*len(w.Players)+slot)) * 0x9e3779b97f4a7c15 >> 40
		best, least := components.Direction(whim%4), w.Board.Cells()+1
		for i := range uint64(4) {
			heading := components.Direction((whim + i) % 4)
			to := w.Board.Next(player.Snake.Head.Position(), heading)
			if distance := toFood(w, to); whim%29 > 0 && distance < least && !w.Board.Traits(to).Has(components.IsSolid) && !w.Barred(to, heading) {
				best, least = heading, distance
			}
		}
		commands = append(commands, components.Command{Player: slot, Direction: best, Action: actions[whim/4%uint64(len(actions))]})
	}
	return commands
}

func toFood(w *components.World, from components.Position) int {
	least := w.Board.Cells()
	for _, food := range w.Food {
		if food.Is(components.IsEdible) {
			least = min(least, w.Board.Distance(from, food.Position()))
		}
	}
	return least
}

// watcher remembers what the checks need of earlier steps.
type watcher struct {
	*components.World
	hazards []components.Position
	jumps   map[*components.Snake]int // through warps
}

func (w *watcher) noteHazards() {
	w.hazards = w.hazards[:0]
	for _, item := range w.Items {
		if item.Is(components.IsHazard) {
			w.hazards = append(w.hazards, item.Position())
		}
	}
}

// wholeBodies allows a gap only where a snake of that player has been through a warp.
func (w *watcher) wholeBodies() error {
	for warped := range w.Happened(components.Warped) {
		if warped.Snake.Body.Moved {
			w.jumps[warped.Snake]++
		}
	}
	for _, snake := range w.Snakes {
		allowed := w.jumps[snake]
		if own := snake.Player.Snake; snake != own {
			allowed += w.jumps[own]
		}
		if gaps := systemstest.Gaps(w.World, snake); gaps > allowed {
			return fmt.Errorf("player %d's body has %d gaps", snake.Player.Slot, gaps)
		}
	}
	return nil
}

// fairness holds that nothing deadly appears near a head without warning.
func (w *watcher) fairness() error {
	appeared := slices.Clone(w.Items)
	for spawned := range w.Happened(components.Spawned) {
		// A player's return is marked on its spot. A snake that has moved since it appeared is no longer where it did.
		if spawned.Snake != spawned.Snake.Player.Snake && spawned.Snake.Body.Moves == 0 {
			appeared = slices.AppendSeq(appeared, spawned.Snake.Parts())
		}
	}
	isNew := func(thing *components.Thing) bool { return thing.History.Born == w.Round.Step }
	for _, thing := range appeared {
		at := thing.Position()
		deadly := thing.Is(components.IsSolid) || thing.Is(components.IsDirected) && w.WaysAt(at).In != components.AllHeadings
		if !isNew(thing) || !deadly || slices.Contains(w.hazards, at) {
			continue
		}
		for _, snake := range w.Snakes {
			// A fast snake may have come nearer since, or have changed ends.
			fast := snake.Body.Moves > 1 || components.Has(w.World, snake.Head.Entity, components.PaceType)
			if !isNew(snake.Head) && !fast && w.Board.Distance(at, snake.Head.Position()) <= kit.FairDistance {
				return fmt.Errorf("something deadly, with the sprite %q, appeared at %v, near player %d's head", thing.Look.Sprite, at, snake.Player.Slot)
			}
		}
	}
	return nil
}

func foodInReach(w *components.World) error {
	if len(w.Raspberries) == 0 && w.Supply.Raspberries > 0 && w.Board.FreeCount() > 0 {
		return errors.New("there is room for a raspberry, but none is out")
	}
	for _, raspberry := range w.Raspberries {
		if w.Board.Sealed(raspberry.Position()) && !components.Has(w, raspberry.Entity, components.LaidTag) {
			return fmt.Errorf("the raspberry at %v is sealed off", raspberry.Position())
		}
	}
	return nil
}
