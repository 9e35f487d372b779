// Package gallery gives each twist a small setup that shows it off, and blends several into one.
package gallery

import (
	"cmp"
	"slices"

	"snake/internal/lang"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// blendTitle is the Title of a setup with several of the gallery's twists.
var blendTitle = lang.Mark("Blend")

// Twists lists every twist of the catalogue in the gallery's order, with the numbers that it has there.
func Twists() []twists.Twist {
	all := twists.All()
	for i, twist := range all {
		all[i] = twist.With(exhibitOf(twist).numbers...)
	}
	slices.SortStableFunc(all, func(a, b twists.Twist) int { return cmp.Compare(placeOf(a), placeOf(b)) })
	return all
}

func placeOf(twist twists.Twist) int {
	if at := slices.IndexFunc(exhibits, func(e exhibit) bool { return e.id == twist.ID }); at >= 0 {
		return at
	}
	return len(exhibits)
}

func exhibitOf(twist twists.Twist) exhibit {
	at := placeOf(twist)
	if at == len(exhibits) {
		return plain
	}
	e := exhibits[at]
	e.board, e.speed, e.raspberries = cmp.Or(e.board, plain.board), cmp.Or(e.speed, plain.speed), cmp.Or(e.raspberries, plain.raspberries)
	return e
}

// Setup is the game of one or more of Twists. One alone is played on its own board, under its own name.
// A blend takes the largest of their boards, the slowest speed, and the most raspberries and rivals.
func Setup(picked ...twists.Twist) match.Setup {
	e, title := exhibitOf(picked[0]), picked[0].Name
	for _, twist := range picked[1:] {
		e, title = e.blend(exhibitOf(twist)), blendTitle
	}
	mode := modes.Single
	if e.returns {
		mode = modes.Multi
	}
	setup := match.Default(mode).With(e.with...).With(picked...)
	setup.Title, setup.Board, setup.Speed, setup.Raspberries = title, e.board, e.speed, e.raspberries
	setup.Seats = match.Seats(1, e.bots...)
	return setup
}

func (e exhibit) blend(other exhibit) exhibit {
	if other.board.Cells() > e.board.Cells() {
		e.board = other.board
	}
	if len(other.bots) > len(e.bots) {
		e.bots = other.bots
	}
	e.speed, e.raspberries = min(e.speed, other.speed), max(e.raspberries, other.raspberries)
	e.returns, e.with = e.returns || other.returns, twists.Merge(e.with, other.with)
	return e
}
