package level

import (
	"regexp"
	"strconv"
	"strings"

	"snake/internal/lang"
	"snake/systems/twists"
)

// Goal is what ends a round on a level. Of several parts, the first to be met counts.
type Goal struct {
	Points    int // the first to have so many wins
	Seconds   int // the round ends after so long
	LastSnake bool
	// Together, these two are one part: the exit opens once everything is eaten.
	EatEverything, ReachExit bool
}

const (
	lastSnake     = "last snake"
	eatEverything = "eat everything"
	reachExit     = "reach the exit"
)

var (
	goalSeparator = regexp.MustCompile(` ?, ?| or | (?:with)?in `)
	pointsGoal    = regexp.MustCompile(`^(\d+) ?(?:points?|pts?)?$`)
	eatingGoal    = regexp.MustCompile(`^eat (?:everything|(?:it )?all)$`)
	exitGoal      = regexp.MustCompile(`^(?:reach )?(?:the )?exit$`)
	// thenExit finds the words between "eat everything" and "reach the exit".
	thenExit = regexp.MustCompile(`(everything|all),? (?:and then|and|then) ((?:reach )?(?:the )?exit)`)
	// timeWithoutUnit finds the "in 60" of "10 points in 60".
	timeWithoutUnit = regexp.MustCompile(`in (\d+)(?: ?,| or |$)`)
)

func parseGoal(text string) (Goal, error) {
	text = simplify(text)
	if number := digitsAndCommas.FindString(text); number != "" {
		return Goal{}, lang.Errorf("%.40q may be one number or two: write whole numbers, each with its unit", number)
	}
	if found := timeWithoutUnit.FindStringSubmatch(text); found != nil {
		return Goal{}, lang.Errorf(`the time needs a unit, as in "in %.40s seconds"`, found[1])
	}
	var goal Goal
	for _, part := range goalSeparator.Split(thenExit.ReplaceAllString(text, "$1,$2"), -1) {
		if err := goal.add(part); err != nil {
			return Goal{}, err
		}
	}
	if goal.EatEverything && goal.ReachExit && !thenExit.MatchString(text) {
		return Goal{}, lang.Errorf("to ask for both, write %q", Goal{EatEverything: true, ReachExit: true})
	}
	return goal, nil
}

func (g *Goal) add(part string) (err error) {
	before, target, timer := *g, twists.Target.Params[0], twists.Timer.Params[0]
	switch points := pointsGoal.FindStringSubmatch(part); {
	case part == lastSnake || part == lastSnake+" standing":
		g.LastSnake = true
	case eatingGoal.MatchString(part):
		g.EatEverything = true
	case exitGoal.MatchString(part):
		g.ReachExit = true
	case points != nil:
		g.Points, err = parseNumber(points[1], target.Min, target.Max)
	case isTime(part):
		g.Seconds, err = parseSeconds(part, timer.Min, timer.Max)
	default:
		err = lang.Errorf(`write it like "15 points", "90 seconds", %q, %q or %q, not %.40q`, lastSnake, eatEverything, reachExit, part)
	}
	switch {
	case err != nil:
		return err
	case before.Points > 0 && before.Points != g.Points:
		return lang.Errorf("the points are given twice, as %d and as %d", before.Points, g.Points)
	case before.Seconds > 0 && before.Seconds != g.Seconds:
		return lang.Errorf("the time is given twice, as %d and as %d seconds", before.Seconds, g.Seconds)
	}
	return nil
}

// String is the goal as a file has it.
func (g Goal) String() string {
	var parts []string
	switch {
	case g.EatEverything && g.ReachExit:
		parts = append(parts, eatEverything+" and "+reachExit)
	case g.EatEverything:
		parts = append(parts, eatEverything)
	case g.ReachExit:
		parts = append(parts, reachExit)
	}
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
