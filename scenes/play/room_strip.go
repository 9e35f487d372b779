package play

import (
	"slices"

	"snake/internal/lang"
	"snake/internal/room"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const stripHeight = 22

// stripEntry is a person in the line above the board.
type stripEntry struct {
	slot          int
	name, latency string
	away, own     bool
}

const stripBadge, stripGap = 20, 14

func (e stripEntry) widths() (name, latency float64) {
	style := ui.Style{Size: ui.Small}
	if e.name != "" {
		name = style.Width(e.name + "  ") // or "Player 1" and "1 ms" read as 11 ms
	}
	if e.latency != "" {
		latency = max(style.Width(e.latency), style.Width("000 ms"))
	}
	return name, latency
}

func stripWidth(entries []stripEntry) (width float64) {
	for _, e := range entries {
		name, latency := e.widths()
		width += stripBadge + name + latency + stripGap
	}
	return width
}

// stripEntries lists the round's people with their names and round trips. Where there is no room for both,
// a television keeps the names and any other screen the round trips. A phone may have room only for its own.
func stripEntries(f *ui.Frame, l *Loop, width float64) (entries []stripEntry) {
	c := l.room.Client
	for _, member := range c.Roster.Members {
		for _, person := range member.People {
			if person.Slot >= 0 && person.Slot < len(l.World().Players) && c.Roster.Round == l.room.round.Number {
				latency := words.Latency(c.Latency(member.ID), member.Away)
				entries = append(entries, stripEntry{person.Slot, words.SeatName(l.Setup(), person.Slot), latency, member.Away, member.ID == c.Me})
			}
		}
	}
	if stripWidth(entries) <= width {
		return entries
	}
	for i := range entries {
		if isTelevision(l) && !entries[i].away {
			entries[i].latency = ""
		} else if !isTelevision(l) {
			entries[i].name = ""
		}
	}
	if f.Touch() && !isTelevision(l) && stripWidth(entries) > width {
		return slices.DeleteFunc(entries, func(e stripEntry) bool { return !e.own })
	}
	return entries
}

// showLatencies shows the line above the board.
func showLatencies(f *ui.Frame, area ui.Rect, l *Loop) {
	entries := stripEntries(f, l, area.W)
	width := stripWidth(entries)
	scale := min(area.W/width, 1)
	area = area.Centered(width*scale, area.H)
	for _, e := range entries {
		name, latency := e.widths()
		icons.Badge(f, l.App.Theme, area.CutLeft(stripBadge*scale).Centered(14*scale, 14*scale), *l.World().Players[e.slot].Color)
		style := ui.Style{Size: ui.Small * scale}
		f.Text(area.CutLeft(name*scale), e.name, style)
		if style.Color = f.Colors.Muted; e.away {
			style.Color = f.Colors.Warning
		}
		f.Text(area.CutLeft((latency+stripGap)*scale), e.latency, style)
	}
}

// roomState says why the people here are not steering, or is "".
func roomState(l *Loop) string {
	r := l.room
	switch people := r.Client.Roster.Member(r.Client.Me).People; {
	case r.Client.Ended != "":
		return lang.T("Out of the room")
	case !r.Client.Online():
		return lang.T("Reconnecting…")
	case l.phase == Ended:
		return ""
	case r.round.CatchingUp():
		return lang.T("Catching up…")
	case len(people) == 0:
		return lang.T("Watching")
	case people[0].Slot == room.NoSlot:
		return lang.T("You play from the next round")
	case l.phase == Paused:
		return lang.T("A bot steers for you")
	}
	return ""
}
