package play

import (
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/shell"
	"snake/scenes/words"
)

// Origin is the part of the game that a round belongs to: the menus, the campaign or the editor.
type Origin interface {
	// Briefing is what to say before the first key, the most important first.
	Briefing(setup match.Setup) []string
	// HasBest reports whether there is a best score to beat.
	HasBest() bool
	// Conclude is called when the round ends. It may record the outcome, and change the result.
	Conclude(loop *Loop, result *Result)
	// Exit is the way back from the pause and from the result.
	Exit() (label string, leave func())
}

// FromMenu is the Origin of an ordinary round. Another Origin may embed it.
type FromMenu struct{ App *shell.App }

// Briefing describes the mode and its twists.
func (FromMenu) Briefing(setup match.Setup) (notes []string) {
	const mostExplained = 4 // of more twists it gives only the names
	if about := words.About(setup); about != "" {
		notes = append(notes, about)
	}
	if setup.Level != nil && setup.Level.Task.HasGoal() {
		notes = append(notes, words.Task(setup.Level.Task))
	}
	if len(setup.Twists) > mostExplained {
		return append(notes, words.TwistNames(setup))
	}
	for _, twist := range setup.Twists {
		notes = append(notes, ruleNote(setup, twist))
	}
	return notes
}

// HasBest is true: the round is rated by its points.
func (FromMenu) HasBest() bool { return true }

// Conclude leaves the result as it is.
func (FromMenu) Conclude(*Loop, *Result) {}

// Hub is a screen that its rounds lead back to, in place of the menu.
type Hub interface{ HubName() string }

// Exit leads to the menu, or to the Hub that started the round.
func (o FromMenu) Exit() (string, func()) {
	if hub, ok := o.App.Below().(Hub); ok {
		return hub.HubName(), o.App.Pop
	}
	return lang.T("Menu"), o.App.Home
}
