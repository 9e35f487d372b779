package play

import (
	"slices"
	"strings"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/words"
	"snake/systems/twists"
)

// usesAction reports whether any twist reads the action button.
func usesAction(setup match.Setup) bool {
	return slices.ContainsFunc(setup.Twists, func(twist twists.Twist) bool { return twist.Action != "" })
}

// actionLabel says what the action button does.
func actionLabel(setup match.Setup) string {
	var labels []string
	for _, twist := range setup.Twists {
		if label := lang.Of(twist.Action); twist.Action != "" && !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	return strings.Join(labels, " + ")
}

// actionNote tells each person their action button.
func actionNote(l *Loop) string {
	var buttons []string
	for _, who := range l.People.Desk {
		if _, swipes := who.Swipes(); swipes && l.touch {
			continue
		}
		buttons = append(buttons, who.ActionNames(&l.App.Keys)+" ("+words.SeatName(l.Setup(), who.Player.Slot)+")")
	}
	return lang.T("%s: %s", actionLabel(l.Setup()), strings.Join(buttons, "   "))
}
