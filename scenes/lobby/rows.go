package lobby

import (
	"cmp"
	"slices"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/choices"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// candidates lists who could have a seat.
func (l *Lobby) candidates(seat int) []occupant {
	all := []occupant{nobody}
	for _, rival := range choices.Rivals {
		all = append(all, occupant{bot: rival.ID})
	}
	for _, device := range slices.Concat(controls.Layouts[:], l.joining.pads) {
		if l.seats.allows(seat, personAt(device)) {
			all = append(all, personAt(device))
		}
	}
	if !slices.Contains(all, l.seats[seat]) {
		all = append(all, l.seats[seat])
	}
	return all
}

func (l *Lobby) seatRow(seat int) ui.Row {
	who, candidates := l.seats[seat], l.candidates(seat)
	names := make([]string, len(candidates))
	for i, candidate := range candidates {
		names[i] = l.nameOf(candidate)
	}
	label, help := "", ""
	if who.isPerson {
		number := peopleAmong(l.seats[:seat+1])
		if label = words.PlayerName(number); number == 1 {
			label = cmp.Or(l.app.Settings.Name, label)
		}
	} else if who != nobody {
		known, _ := bot.ByID(who.bot)
		label, help = lang.T("Bot"), lang.Of(known.About)
	}
	return ui.Choice(label, names, slices.Index(candidates, who), func(i int) { l.seats[seat] = candidates[i] }).Help(help)
}

func (l *Lobby) nameOf(who occupant) string {
	switch {
	case who == nobody:
		return lang.T("Free seat")
	case !who.isPerson:
		known, _ := bot.ByID(who.bot)
		return cmp.Or(lang.Of(known.Name), lang.T("Bot"))
	case who.device.IsPad():
		return words.PadName(who.device)
	case l.app.Keys.Steering(who.device) == new(controls.DefaultKeymap()).Steering(controls.Arrows):
		return lang.T("Arrow keys")
	}
	return l.layouts[who.device]
}

// showBadges shows each seat's colour beside its row; the first row is Start.
func (l *Lobby) showBadges(f *ui.Frame, area ui.Rect, rows int) {
	area.CutRight(6)
	for seat, who := range l.seats {
		cell := area.Row(seat+1, rows, 6).Fit(1, 1)
		if who.isPerson && l.app.Now.Sub(l.joining.pressedAt[seat]) < flashTime {
			f.Outline(cell, cell.H, 3, f.Colors.Text)
		}
		if who == nobody {
			cell = cell.Inset(8)
		}
		icons.Badge(f, l.app.Theme, cell.Inset(5), components.Color(seat))
	}
}
