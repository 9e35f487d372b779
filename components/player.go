package components

import (
	"slices"

	"github.com/yohamta/donburi"
)

// Player is the view of a player entity. It outlives its snakes.
type Player struct {
	Entity  donburi.Entity
	Slot    int // its place in World.Players
	Control *Control
	Color   *Color
	Score   *Score
	Life    *Life
	Side    *Side  // nil unless it has allies
	Snake   *Snake // nil while it is dead

	// Elsewhere is set in a network game, on a person at another computer. It is no part of the game's state, and no rule reads it.
	Elsewhere bool

	record *record
}

// AtDesk reports whether a person at this computer steers the player. Picture and sound favour those.
func (p *Player) AtDesk() bool { return !p.Control.Bot && !p.Elsewhere }

func viewPlayer(entry *donburi.Entry) *Player {
	return &Player{
		Entity:  entry.Entity(),
		Control: ControlType.Get(entry),
		Color:   ColorType.Get(entry),
		Score:   ScoreType.Get(entry),
		Life:    LifeType.Get(entry),
	}
}

// SpawnPlayer seats a player with one life in the next slot.
func (w *World) SpawnPlayer(control Control, color Color) *Player {
	player := w.spawn(playerKind).player
	player.Slot = len(w.Players) - 1
	*player.Control, *player.Color, player.Life.Left = control, color, 1
	return player
}

// People lists the players that are no bots.
func (w *World) People() []*Player {
	return slices.DeleteFunc(slices.Clone(w.Players), func(p *Player) bool { return p.Control.Bot })
}

// Length is that of the player's snake, or of its last one.
func (p *Player) Length() int {
	switch {
	case p.Snake != nil:
		return p.Snake.Length()
	case len(p.Life.Wrecks) > 0:
		return p.Life.Wrecks[0].Length
	}
	return 0
}
