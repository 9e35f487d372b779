package components

import "math/rand/v2"

// Topic names a kind of random decision, such as where a raspberry goes.
type Topic string

// NoChoice is the answer to a decision when no option fits.
const NoChoice = -1

// Tape intercepts every random decision. A recorder stores what draw
// returns; a replay returns the stored answer and never calls draw, so it
// still plays after any change to how a choice is made.
type Tape interface {
	// Decide returns NoChoice, or a number from 0 to options-1.
	Decide(topic Topic, options int, draw func() int) int
}

type chance struct {
	seed, decisions uint64
	public          Topic // see UsePublicDice
	source          *rand.PCG
	dice            *rand.Rand
}

func newChance(seed uint64) chance {
	source := rand.NewPCG(0, 0)
	return chance{seed: seed, source: source, dice: rand.New(source)}
}

// Decide is the simulation's only source of chance. draw must change nothing,
// and return NoChoice or a number below options.
func (w *World) Decide(topic Topic, options int, draw func(dice *rand.Rand) int) int {
	// Each decision seeds its own dice, so a round goes on the same way
	// whether the earlier ones were drawn or replayed.
	c := &w.chance
	c.decisions++
	const spread = 0x9e3779b97f4a7c15
	if c.source.Seed(c.seed, c.decisions*spread); topic == c.public {
		c.source.Seed(0, uint64(w.Round.Step)*spread)
	}
	if w.Tape == nil {
		return draw(c.dice)
	}
	return w.Tape.Decide(topic, options, func() int { return draw(c.dice) })
}

// UsePublicDice makes a topic's dice depend on the step alone, so that a world without the seed draws the same.
func (w *World) UsePublicDice(topic Topic) { w.chance.public = topic }

// Roll decides on a number from 0 to sides-1.
func (w *World) Roll(topic Topic, sides int) int {
	return max(0, w.Decide(topic, sides, func(dice *rand.Rand) int { return dice.IntN(sides) }))
}

// PickCell decides on a free cell that fits, if there is one. A nil fits takes any.
func (w *World) PickCell(topic Topic, fits func(Position) bool) (Position, bool) {
	index := w.Decide(topic, w.Board.Cells(), func(dice *rand.Rand) int {
		for cell := range w.Board.FreeCells(dice) {
			if fits == nil || fits(cell) {
				return w.Board.Index(cell)
			}
		}
		return NoChoice
	})
	return w.Board.Position(index), index != NoChoice
}
