package scenes

import (
	"strings"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/systems/modes"
)

// roundTitle is what the player calls a setup: by its level, its saved name or its mode.
func roundTitle(setup match.Setup) string {
	switch mode, _ := modes.ByID(setup.Mode); {
	case setup.Level != nil && setup.Level.Name != "":
		return lang.Of(setup.Level.Name)
	case setup.Title != "":
		return setup.Title
	default:
		return lang.Of(mode.Name)
	}
}

// roundAbout is the mode's own line, unless the round goes by another name.
func roundAbout(setup match.Setup) string {
	if setup.Level != nil || setup.Title != "" {
		return ""
	}
	mode, _ := modes.ByID(setup.Mode)
	return lang.Of(mode.About)
}

func twistNames(setup match.Setup) string {
	var names []string
	for _, twist := range setup.Twists {
		names = append(names, lang.Of(twist.Name))
	}
	return strings.Join(names, " · ")
}

func seatName(setup match.Setup, slot int) string {
	seat := setup.Seats[slot]
	if seat.Name != "" {
		return seat.Name
	}
	if seat.Human() {
		return lang.T("Player %d", slot+1)
	}
	if builtIn, err := bot.ByID(seat.Bot); err == nil {
		return lang.T("%s bot", lang.Of(builtIn.Name))
	}
	return lang.T("Remote bot")
}

func lines(texts []string) string { return strings.Join(texts, "\n") }
