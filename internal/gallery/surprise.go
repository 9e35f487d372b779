package gallery

import (
	"math/rand/v2"
	"slices"

	"snake/internal/match"
	"snake/systems/twists"
)

// feature is a set of things that a round may have for a twist to act on.
type feature uint8

const (
	rivals feature = 1 << iota
	raspberries
	deaths
	bodies // that are in the way
	edges
	growth // that follows from eating
	points // likewise
)

// needs is what each twist acts on. One with no line here always does something.
var needs = map[string]feature{
	"bigger": rivals | deaths | bodies, "survivor": rivals | deaths, "teams": rivals, "remains": rivals | deaths,
	"lives": deaths, "mines": deaths | raspberries, "patrols": deaths, "peaceful": deaths,
	"cheese": bodies, "bridges": bodies | raspberries, "phantom": bodies, "wrap": edges,
	"trail": growth, "longest": growth | rivals, "hunger": raspberries,
	"bonus": raspberries | points, "flavours": raspberries | points,
	"keys": raspberries, "magnet": raspberries, "poison": raspberries, "portals": raspberries, "statue": raspberries,
	"twin": raspberries, "walls": raspberries, "winged": raspberries, "crates": raspberries, "gates": raspberries,
	"guarded": raspberries, "dimension": raspberries,
}

// removes is what each twist takes out of a round.
var removes = map[string]feature{
	"constrictor": raspberries | growth, "trail": growth, "peaceful": deaths, "phantom": bodies, "wrap": edges, "longest": points,
}

// idle reports whether a twist has nothing to act on in a setup, as Bigger wins has with no rival.
func idle(twist twists.Twist, setup match.Setup) bool {
	var lacks feature
	if len(setup.Seats) < 2 {
		lacks |= rivals
	}
	if setup.Raspberries == 0 {
		lacks |= raspberries
	}
	if setup.Level != nil && setup.Level.Wraps {
		lacks |= edges
	}
	for _, other := range setup.Twists {
		if other.ID != twist.ID {
			lacks |= removes[other.ID]
		}
	}
	return needs[twist.ID]&lacks != 0
}

// Surprise picks three of Twists that a setup lacks. Each does something there, and leaves the others something to do.
func Surprise(setup match.Setup, seed uint64) (picked []twists.Twist) {
	const count = 3
	all := Twists()
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(all)) {
		with := setup.With(all[i])
		spoiled := func(twist twists.Twist) bool { return idle(twist, with) && !idle(twist, setup) }
		if len(with.Twists) == len(setup.Twists) || twists.Check(with.Twists) != nil || idle(all[i], with) || slices.ContainsFunc(setup.Twists, spoiled) {
			continue
		}
		if setup, picked = with, append(picked, all[i]); len(picked) == count {
			break
		}
	}
	return picked
}
