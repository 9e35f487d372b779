package gallery

import (
	"cmp"
	"slices"

	"snake/components"
	"snake/internal/gallery"
	"snake/internal/match"
	"snake/scenes/choices"
	"snake/systems/modes"
	"snake/systems/twists"
)

// blend is what the player has chosen. Its board follows from its twists, until the player starts from a mode or edits a number.
type blend struct {
	focused twists.Twist   // it is played while none is ticked
	ticked  []twists.Twist // unless there is an own setup
	own     *match.Setup   // it has a Title only while it is just as saved

	// These are one press each, and stay as the twists change. Zero is the usual.
	size, raspberries, speed int

	skill string // of the bots that the player adds
}

// usual is the setup before size, raspberries and speed are chosen.
func (b *blend) usual() match.Setup {
	switch {
	case b.own != nil:
		return *b.own
	case len(b.ticked) > 0:
		return gallery.Setup(b.ticked...)
	}
	return gallery.Setup(b.focused)
}

func (b *blend) setup() match.Setup {
	usual := b.usual()
	setup := usual
	setup.Board, setup.Raspberries, setup.Speed = resized(usual.Board, b.size), cmp.Or(b.raspberries, usual.Raspberries), cmp.Or(b.speed, usual.Speed)
	if b.own != nil && (setup.Board != usual.Board || setup.Raspberries != usual.Raspberries || setup.Speed != usual.Speed) {
		setup.Title = ""
	}
	return setup
}

// resized is the board one size smaller for -1, and one size larger for 1.
func resized(board components.Size, size int) components.Size {
	quarters := [...]int{3, 4, 6}[size+1]
	side := func(cells int) int { return max(match.MinSide, min((cells*quarters+2)/4, match.MaxSide)) }
	return components.Size{Width: side(board.Width), Height: side(board.Height)}
}

// browsing reports whether the setup follows the focus.
func (b *blend) browsing() bool { return b.own == nil && len(b.ticked) == 0 }

// twists are those that are ticked.
func (b *blend) twists() []twists.Twist {
	if b.own != nil {
		return b.own.Twists
	}
	return b.ticked
}

func (b *blend) setTwists(picked []twists.Twist) {
	if b.own == nil {
		b.ticked = picked
		return
	}
	b.edit(func(s *match.Setup) { s.Twists = picked })
}

// toggle ticks a twist, or takes its tick away. On a board that is not the gallery's, it has its default numbers.
func (b *blend) toggle(twist twists.Twist) {
	picked := b.twists()
	if at := twists.Index(picked, twist); at >= 0 {
		b.setTwists(slices.Delete(slices.Clone(picked), at, at+1))
		return
	}
	if b.own != nil {
		twist, _ = twists.ByID(twist.ID) // it came from the catalogue
	}
	b.setTwists(twists.Merge(picked, []twists.Twist{twist}))
}

// adopt makes a setup the player's own, as it is.
func (b *blend) adopt(setup match.Setup) { *b = blend{focused: b.focused, own: &setup, skill: b.skill} }

// edit changes the setup and clears its Title, so that it no longer shares a saved mode's scores.
func (b *blend) edit(change func(*match.Setup)) {
	setup := b.setup()
	setup.Title = ""
	change(&setup)
	b.adopt(setup)
}

// changeMode starts from another mode, and keeps those of the player's own twists that suit it.
func (b *blend) changeMode(to modes.Mode, keepSeats bool) {
	before, setup := b.setup(), match.Default(to)
	from, _ := modes.ByID(before.Mode)
	for _, twist := range before.Twists {
		if twists.Index(from.Twists, twist) < 0 && choices.Conflict(setup.Twists, twist) == "" {
			setup = setup.With(twist)
		}
	}
	if keepSeats {
		setup.Seats, setup.Level = before.Seats, before.Level
	}
	b.adopt(setup)
}

// surprise ticks three twists, in place of all but the mode's own, and returns them.
func (b *blend) surprise(seed uint64) []twists.Twist {
	bare := match.Default(modes.Single)
	if b.own != nil {
		bare = b.setup()
		mode, _ := modes.ByID(bare.Mode)
		bare.Twists = twists.Merge(mode.Twists)
	}
	b.setTwists(bare.Twists)
	picked := gallery.Surprise(bare, seed)
	for _, twist := range picked {
		b.toggle(twist)
	}
	return picked
}
