package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/scenes/ui"
	"snake/systems/render"
)

// seatColor is the colour of a lobby's seat: its own, but for the first and the
// one that the player chose, which change places.
func (a *App) seatColor(seat int) components.Color {
	switch chosen := a.Settings.Color - 1; seat {
	case 0:
		seat = chosen
	case chosen:
		seat = 0
	}
	return components.Color(seat)
}

// inOwnColor is the setup with its first person in the colour that the player
// chose. Whoever had that colour gets the person's.
func (a *App) inOwnColor(setup match.Setup) match.Setup {
	seats := slices.Clone(setup.Seats)
	if first := slices.IndexFunc(seats, match.Seat.Human); first >= 0 {
		if holder := slices.IndexFunc(seats, func(seat match.Seat) bool { return seat.Color == a.seatColor(0) }); holder >= 0 {
			seats[holder].Color = seats[first].Color
		}
		seats[first].Color = a.seatColor(0)
	}
	setup.Seats = seats
	return setup
}

// showBadge shows a snake's colour and pattern.
func (a *App) showBadge(f *ui.Frame, area ui.Rect, color components.Color) {
	f.Picture(area, false, func(dst *ebiten.Image) { render.DrawBadge(dst, dst.Bounds(), a.Theme, color) })
}
