package scenes

import (
	"strings"

	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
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
		return playerName(slot + 1)
	}
	if builtIn, err := bot.ByID(seat.Bot); err == nil {
		return lang.T("%s bot", lang.Of(builtIn.Name))
	}
	return lang.T("Remote bot")
}

func playerName(number int) string { return lang.T("Player %d", number) }

func padName(pad controls.Device) string { return lang.T("Gamepad %d", pad.PadNumber()) }

func goalText(goal level.Goal) string {
	switch {
	case goal.LastSnake:
		return lang.T("Be the last snake standing")
	case goal.Points > 0 && goal.Seconds > 0:
		return lang.T("Reach %d points in %d seconds", goal.Points, goal.Seconds)
	case goal.Points > 0:
		return lang.T("Reach %d points", goal.Points)
	case goal.Seconds > 0:
		return lang.T("Score all you can in %d seconds", goal.Seconds)
	}
	return ""
}

func describeFinding(finding level.Finding) string {
	return lang.T("%s (%d, %d)", lang.Of(string(finding.Flaw)), finding.Cells[0].X+1, finding.Cells[0].Y+1)
}
