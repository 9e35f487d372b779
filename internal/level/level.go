// Package level reads, checks and writes levels: the game's own text format,
// and GNOME Nibbles' .gnl. Both become a Grid of tiles under a Header.
package level

import (
	"cmp"
	"slices"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems/twists"
)

// Level is a board, and what its author proposes to play on it.
type Level struct {
	Header
	Grid
	coiled bool // snakes unroll forward from their starts, as in Nibbles
}

// Header is the lines above the grid. A zero field leaves the choice to the mode.
type Header struct {
	Name, Author, About string
	Comments            []string // whole lines, each with the // or # that starts it

	Goal        Goal
	Twists      []twists.Twist
	Lives       int
	Speed       int
	Raspberries int
	Rivals      []string      // bots that come with the game, never a URL
	Par         time.Duration // the time to beat for three stars

	Puzzle   bool // the snake moves one cell for each key
	ParMoves int  // the fewest moves that clear the puzzle
}

// Task is the part of the header that is about the level's things.
func (h Header) Task() components.Task {
	task := components.Task{EatEverything: h.Goal.EatEverything, ReachExit: h.Goal.ReachExit, Puzzle: h.Puzzle}
	if h.Puzzle {
		task.Par = h.ParMoves
	}
	return task
}

// Apply puts the level into a setup. A twist of the level is left out if
// the setup has the same one, or one that contradicts it.
func (l *Level) Apply(setup match.Setup) match.Setup {
	setup.Level = l.Terrain(l.Name)
	setup.Level.About, setup.Level.Coiled, setup.Level.Task = l.About, l.coiled, l.Task()
	setup.Day = "" // on a level it is not the day's challenge
	setup.Speed = cmp.Or(l.Speed, setup.Speed)
	if l.Task().HasGoal() {
		setup.Raspberries = 0 // the mode's would only distract from it
	}
	setup.Raspberries = cmp.Or(l.Raspberries, setup.Raspberries)
	proposed := slices.DeleteFunc(l.rules(), func(ours twists.Twist) bool {
		return slices.ContainsFunc(setup.Twists, func(theirs twists.Twist) bool { return twists.Contradiction(ours, theirs) != "" })
	})
	setup.Twists = twists.Merge(proposed, setup.Twists)
	if len(l.Rivals) > 0 {
		setup.Seats = match.Seats(setup.Humans(), l.Rivals...)
	}
	return setup
}

// rules is every twist that the header stands for.
func (h Header) rules() []twists.Twist {
	var lives []twists.Twist
	if h.Lives > 0 {
		lives = append(lives, twists.Lives.With(h.Lives))
	}
	return twists.Merge(h.Twists, h.Goal.twists(), lives)
}
