package play_test

import (
	"fmt"

	"snake/scenes/play"
	"snake/scenes/ui"
)

// A row of the pause or of the result is a function. A scene lists it in its Parts.
func ExampleAction() {
	showSeed := func(l *play.Loop) (row ui.Row, offered bool) {
		return ui.Button("Show the seed", func() { l.App.Notify(fmt.Sprint(l.Setup().Seed)) }), l.Setup().Day == ""
	}
	_ = play.Parts{PauseRows: []play.Action{play.Resume, showSeed, play.Exit}}
}
