package level

import (
	"fmt"
	"strconv"
	"strings"

	"snake/systems/twists"
)

// Goal is what ends a round on a level. Of several parts, the first to be met counts.
type Goal struct {
	Points    int // the first to have so many wins
	Seconds   int // the round ends after so long
	LastSnake bool
}

const lastSnake = "last snake"

func parseGoal(text string) (Goal, error) {
	var goal Goal
	for part := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(text), " in ", ","), ",") {
		part = strings.Join(strings.Fields(part), " ")
		number, unit := cutNumber(part)
		var err error
		switch {
		case part == lastSnake || part == lastSnake+" standing":
			goal.LastSnake = true
		case number != "" && (unit == "" || unit == "point" || unit == "points"):
			goal.Points, err = parseParam(number, twists.Target)
		case number != "" && isSeconds(unit):
			goal.Seconds, err = parseParam(number, twists.Timer)
		default:
			err = fmt.Errorf("write it like \"15 points\", \"90 seconds\" or %q, not %.40q", lastSnake, part)
		}
		if err != nil {
			return Goal{}, err
		}
	}
	return goal, nil
}

// String is the goal as a file has it.
func (g Goal) String() string {
	var parts []string
	if g.Points > 0 {
		parts = append(parts, strconv.Itoa(g.Points)+" points")
	}
	if g.Seconds > 0 {
		parts = append(parts, strconv.Itoa(g.Seconds)+" seconds")
	}
	if g.LastSnake {
		parts = append(parts, lastSnake)
	}
	return strings.Join(parts, ", ")
}

func (g Goal) twists() (rules []twists.Twist) {
	if g.Points > 0 {
		rules = append(rules, twists.Target.With(g.Points))
	}
	if g.Seconds > 0 {
		rules = append(rules, twists.Timer.With(g.Seconds))
	}
	if g.LastSnake {
		rules = append(rules, twists.Survivor)
	}
	return rules
}
