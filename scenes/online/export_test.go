package online

import (
	"snake/scenes/play"
	"snake/scenes/shell"
)

// NewNearbyInPage is Join as a browser has it, which sends nothing to the network.
func NewNearbyInPage(app *shell.App, rounds *play.Launcher) *Nearby {
	return &Nearby{app: app, rounds: rounds, inPage: true}
}
