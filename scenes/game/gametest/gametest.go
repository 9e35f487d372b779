// Package gametest holds a plugin to what the game's own modes and twists keep to.
// To test one rule on a board drawn as text, use package systemstest.
package gametest

import (
	"slices"
	"testing"

	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/scenes/game"
	"snake/systems/modes"
	"snake/systems/twists"
)

// mixes is how many seeded mixes are drawn. Only those with something of the plugin's are played.
const mixes = 200

// Check installs a plugin, and plays its modes and twists with all the others. It checks
// the world's invariants, that the order of players changes nothing, that a restored world
// plays on as the original, uneven paces, and that an uneventful step allocates nothing.
// It also draws them in every theme, which needs no display.
func Check(t *testing.T, plugin *game.Plugin) {
	t.Helper()
	if err := game.Install(plugin); err != nil {
		t.Fatal(err)
	}
	ownTwist := func(twist twists.Twist) bool {
		return slices.ContainsFunc(plugin.Twists, func(own twists.Twist) bool { return own.ID == twist.ID })
	}
	matchtest.Suite{Sets: mixes, Only: func(setup match.Setup) bool {
		return slices.ContainsFunc(setup.Twists, ownTwist) ||
			slices.ContainsFunc(plugin.Modes, func(own modes.Mode) bool { return own.ID == setup.Mode })
	}}.Run(t)
	t.Run("Drawing", func(t *testing.T) { checkDrawing(t, plugin.Modes, plugin.Twists) })
}
