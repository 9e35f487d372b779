package twists_test

import (
	"testing"

	"snake/components"
	"snake/systems/twists"
)

func TestShieldGivesASecondToTurnAwayOnce(t *testing.T) {
	g := offered(t, `
		> A . #
		. . . .`, shielding, 2)
	g.Step()
	head := g.Snakes[0].Head.Look
	equal(t, "badges", head.Badges, components.Shielded)

	g.Wait(9)
	g.Want(`
		. > A #
		. . . .`)
	equal(t, "badges when it has broken", head.Badges, 0)
	g.Play("v")
	equal(t, "deaths after turning away", g.Players[0].Life.Deaths, 0)
	g.Play(".")
	equal(t, "deaths after the next crash", g.Players[0].Life.Deaths, 1)
}

func TestShieldIsNotSpentOnFollowingATail(t *testing.T) {
	g := offered(t, `
		> > > A .
		. . . . .`, shielding, 4)
	g.Play(". v < ^ > v")
	equal(t, "badges", g.Snakes[0].Head.Look.Badges, components.Shielded)
}

func TestShieldAbsorbsWhatCannotBeForeseen(t *testing.T) {
	g := offered(t, `> A . . . . .`, shielding, 2, twists.Hunger.With(82))
	g.Wait(3)
	equal(t, "deaths", g.Players[0].Life.Deaths, 0)
	equal(t, "struck", g.Snakes[0].Head.Look.Badges.Has(components.Urgent), true)
}
