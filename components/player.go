package components

import "github.com/yohamta/donburi"

// Player is the view of a player entity. It outlives its snakes.
type Player struct {
	Entity  donburi.Entity
	Slot    int // its place in World.Players
	Control *Control
	Color   *Color
	Score   *Score
	Life    *Life
	Snake   *Snake // nil while it is dead
}

// SpawnPlayer seats a player with one life in the next slot.
func (w *World) SpawnPlayer(control Control, color Color) *Player {
	entry := w.create(ControlType, ColorType, ScoreType, LifeType)
	player := &Player{
		Entity:  entry.Entity(),
		Slot:    len(w.Players),
		Control: set(entry, ControlType, control),
		Color:   set(entry, ColorType, color),
		Score:   ScoreType.Get(entry),
		Life:    set(entry, LifeType, Life{Left: 1}),
	}
	w.Players = append(w.Players, player)
	return player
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
