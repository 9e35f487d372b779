// Package words is what players call setups, seats and goals, in their language.
package words

import (
	"fmt"
	"strings"
	"time"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// Title is what the player calls a setup: by its level, its saved name or its mode.
func Title(setup match.Setup) string {
	switch mode, _ := modes.ByID(setup.Mode); {
	case setup.Level != nil && setup.Level.Name != "":
		return lang.Of(setup.Level.Name)
	case setup.Title != "":
		return lang.Of(setup.Title) // the gallery's are in English
	default:
		return lang.Of(mode.Name)
	}
}

// About is the level's line, or else the mode's. A saved mode has none.
func About(setup match.Setup) string {
	if setup.Level != nil {
		return lang.Of(setup.Level.About)
	}
	if setup.Title != "" {
		return ""
	}
	mode, _ := modes.ByID(setup.Mode)
	return lang.Of(mode.About)
}

// TwistNames lists a setup's twists on one line.
func TwistNames(setup match.Setup) string {
	var names []string
	for _, twist := range setup.Twists {
		names = append(names, lang.Of(twist.Name))
	}
	return strings.Join(names, " · ")
}

// Rule is a twist's name and what it does.
func Rule(twist twists.Twist) string {
	return lang.T("%s: %s", lang.Of(twist.Name), lang.Of(twist.About))
}

// SeatName is a seat's own name, or else its player's number or a name for its bot.
func SeatName(setup match.Setup, slot int) string {
	seat := setup.Seats[slot]
	if seat.Name != "" {
		return seat.Name
	}
	if seat.Human() {
		return PlayerName(setup.PlayerNumber(slot))
	}
	return botName(setup.Seats, slot)
}

// PlayerName is "Player 1" and so on.
func PlayerName(number int) string { return lang.T("Player %d", number) }

// TeamName is "Team 1" and so on.
func TeamName(team int) string { return lang.T("Team %d", team) }

// PadName is "Gamepad 1" and so on.
func PadName(pad controls.Device) string { return lang.T("Gamepad %d", pad.PadNumber()) }

// Goal is a level's goal as a sentence, or "" if it has none.
func Goal(goal level.Goal) string {
	switch task := Task(components.Task{EatEverything: goal.EatEverything, ReachExit: goal.ReachExit}); {
	case task != "" && goal.Seconds > 0:
		return lang.T("%s within %d seconds", task, goal.Seconds)
	case task != "":
		return task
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

// Task is the goal that is about a level's things, or "".
func Task(goal components.Task) string {
	switch {
	case goal.EatEverything && goal.ReachExit:
		return lang.T("Eat everything and reach the exit")
	case goal.EatEverything:
		return lang.T("Eat everything")
	case goal.ReachExit:
		return lang.T("Reach the exit")
	}
	return ""
}

// Issue says what is wrong with a level, and where.
func Issue(issue level.Issue) string {
	return lang.T("%s (%d, %d)", lang.Of(string(issue.Kind)), issue.Cells[0].X+1, issue.Cells[0].Y+1)
}

// Latency is a player's round trip to a room, or that a bot stands in for them.
func Latency(roundTrip time.Duration, away bool) string {
	if away {
		return lang.T("Away")
	}
	return lang.T("%d ms", roundTrip.Milliseconds())
}

// Size is a board's size, as in "20×14".
func Size(size components.Size) string { return fmt.Sprintf("%d×%d", size.Width, size.Height) }
