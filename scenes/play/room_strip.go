package play

import (
	"snake/internal/lang"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const stripHeight = 22

// showLatencies lists the round's people with their round trips, and with their names if there is room.
func showLatencies(f *ui.Frame, area ui.Rect, l *Loop) {
	const badge, gap = 20, 14
	type entry struct {
		slot    int
		latency string
		away    bool
	}
	c, style := l.room.Client, ui.Style{Size: ui.Small}
	var entries []entry
	var bare, names float64
	for _, member := range c.Roster.Members {
		for _, person := range member.People {
			if person.Slot >= 0 && person.Slot < len(l.Setup().Seats) && c.Roster.Round == l.room.round.Number {
				e := entry{person.Slot, words.Latency(c.Latency(member.ID), member.Away), member.Away}
				entries, bare = append(entries, e), bare+badge+max(style.Width(e.latency), style.Width("000 ms"))+gap
				names += style.Width(words.SeatName(l.Setup(), e.slot) + " ")
			}
		}
	}
	named, scale := bare+names <= area.W, min(area.W/bare, 1)
	if named {
		bare += names
	}
	area = area.Centered(bare*scale, area.H)
	for _, e := range entries {
		icons.Badge(f, l.App.Theme, area.CutLeft(badge*scale).Centered(14*scale, 14*scale), *l.World().Players[e.slot].Color)
		if name := words.SeatName(l.Setup(), e.slot) + " "; named {
			f.Text(area.CutLeft(style.Width(name)), name, style)
		}
		quiet := ui.Style{Size: ui.Small * scale, Color: f.Colors.Muted}
		if e.away {
			quiet.Color = f.Colors.Warning
		}
		f.Text(area.CutLeft((max(style.Width(e.latency), style.Width("000 ms"))+gap)*scale), e.latency, quiet)
	}
}

// roomState says why the people here are not steering, or is "".
func roomState(l *Loop) string {
	switch r := l.room; {
	case r.Client.Ended != "":
		return lang.T("Out of the room")
	case !r.Client.Online():
		return lang.T("Reconnecting…")
	case l.phase == Ended:
		return ""
	case r.round.CatchingUp():
		return lang.T("Catching up…")
	case len(r.slots) == 0 && len(r.Client.Roster.Member(r.Client.Me).People) > 0:
		return lang.T("You play from the next round")
	case len(r.slots) == 0:
		return lang.T("Watching")
	case l.phase == Paused:
		return lang.T("A bot steers for you")
	}
	return ""
}

func pauseTitle(l *Loop) string {
	if l.room != nil {
		return lang.T("The round goes on")
	}
	return lang.T("Paused")
}
