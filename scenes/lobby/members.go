package lobby

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/scenes/choices"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// memberColumn is who is in a room. Choosing a row offers what can be done about it.
type memberColumn struct {
	client   *client.Client
	own      playerColumn // this computer's people and, for the owner, the bots
	watching bool
}

// MemberName is what a room's member is called.
func MemberName(m room.Member) string { return cmp.Or(m.Name, lang.T("Guest %d", m.ID)) }

// rows is given the setup of the room's next round.
func (c *memberColumn) rows(f *ui.Frame, setup match.Setup) []ui.Row {
	roster := c.client.Roster
	rows, slot := c.startRows(), 0
	for _, member := range roster.Members {
		for person := range member.People {
			rows = append(rows, c.personRow(f, setup, slot, member, person))
			slot++
		}
	}
	var botSeats []int
	if c.client.IsOwner() {
		botSeats = c.own.state.Seats.InSlotOrder()[c.own.state.Seats.People():]
	}
	const mostBots = 8
	for i := range min(len(setup.Seats)-slot, mostBots) {
		var choose func()
		if i < len(botSeats) {
			choose = func() { c.offerForBot(f, setup, slot+i, botSeats[i]) }
		}
		rows = append(rows, c.seatRow(f, setup, slot+i, "", words.Skill(setup.Seats[slot+i]), choose))
	}
	if more := len(setup.Seats) - slot - mostBots; more > 0 {
		rows = append(rows, ui.Heading(lang.T("More bots: %d", more)))
	}
	for _, member := range roster.Members {
		if len(member.People) == 0 {
			offer := c.offer(f, MemberName(member), c.removal(member))
			rows = append(rows, ui.Button(MemberName(member), offer).Detail(lang.T("Watching")+" · "+c.latency(member)))
		}
	}
	rows = append(rows, ui.Toggle(lang.T("Only watch"), c.watching, func(on bool) { c.watching = on }))
	if c.client.IsOwner() {
		lock := func(on bool) { c.client.Ask(room.Order{Lock: &on}) }
		rows = append(rows, ui.Toggle(lang.T("Lock the room"), roster.Locked, lock).Help(lang.T("Nobody new can come in.")))
	}
	return rows
}

func (c *memberColumn) startRows() []ui.Row {
	roster := c.client.Roster
	me := roster.Member(c.client.Me)
	ready, all := roster.Ready()
	setReady := func(on bool) { c.client.Ask(room.Order{Ready: &on}) }
	switch {
	case roster.Playing:
		return []ui.Row{ui.Button(lang.T("Back to the round"), c.own.app.Pop)}
	case c.client.IsOwner():
		start := ui.Button(lang.T("Start now"), func() { c.client.Ask(room.Order{Start: true}) }).Detail(lang.T("%d of %d ready", ready, all))
		return []ui.Row{start, ui.Toggle(lang.T("Start when all are ready"), me.Ready, setReady)}
	case len(me.People) == 0 && !c.watching:
		return []ui.Row{ui.Button(lang.T("Every seat is taken, so you watch"), nil)}
	}
	return []ui.Row{ui.Toggle(lang.T("Ready"), me.Ready, setReady).Key(ebiten.KeyR).Help(lang.T("The round starts when all are ready, or when the host says so."))}
}

func (c *memberColumn) latency(m room.Member) string {
	return words.Latency(c.client.Latency(m.ID), m.Away)
}

func (c *memberColumn) personRow(f *ui.Frame, setup match.Setup, slot int, member room.Member, person int) ui.Row {
	var actions []ui.Row
	state, mark := c.own.state, ""
	mine := member.ID == c.client.Me && person < state.Seats.People()
	switch {
	case member.Ready:
		mark = lang.T("Ready")
	case mine:
		mark = lang.T("You")
	case member.ID == c.client.Roster.Owner:
		mark = lang.T("The host")
	}
	if mine {
		actions = append(actions,
			ui.Button(lang.T("Name"), func() { c.own.askName(f, person) }), ui.Button(lang.T("Colour"), func() { c.nextColor(person, member.People[person].Color) }))
	}
	if mine && state.Seats.People() > 1 {
		actions = append(actions, ui.Button(lang.T("Free the seat"), func() { state.Free(state.Seats.InSlotOrder()[person]) }))
	}
	actions = append(actions, c.teamChange(setup, slot, func(team int) {
		c.client.Ask(room.Order{Team: &room.TeamChoice{Member: member.ID, Person: person, Team: team}})
	})...)
	row := c.seatRow(f, setup, slot, mark, c.latency(member), c.offer(f, words.SeatName(setup, slot), append(actions, c.removal(member)...)))
	if mine {
		return row.Help(lang.T("Choose your seat to change your name or colour."))
	}
	return row
}

// nextColor wishes for the first free colour after the one that a person has been dealt.
func (c *memberColumn) nextColor(person int, dealt components.Color) {
	state, people := c.own.state, c.client.Roster.People()
	for ahead := range components.Color(match.Hues) {
		color := (dealt + ahead + 1) % match.Hues
		worn := slices.ContainsFunc(people, func(p room.Person) bool { return p.Color == color })
		if !worn && color != state.People[person].Color { // the server hears only of a wish that has changed
			state.SetColor(person, color)
			rememberPeople(c.own.app, state)
			return
		}
	}
}

func (c *memberColumn) offerForBot(f *ui.Frame, setup match.Setup, slot, seat int) {
	state := c.own.state
	var actions []ui.Row
	for _, rival := range choices.Rivals {
		actions = append(actions, ui.Button(lang.Of(rival.Name), func() { state.Seats[seat].Bot = rival.ID }))
	}
	actions = append(actions, c.teamChange(setup, slot, func(team int) { state.SetTeam(seat, team) })...)
	f.Offer(words.SeatName(setup, slot), append(actions, ui.Button(lang.T("Free the seat"), func() { state.Free(seat) }))...)
}

// teamChange is the owner's button that moves a seat to the next team, if there are teams.
func (c *memberColumn) teamChange(setup match.Setup, slot int, set func(team int)) []ui.Row {
	if !c.client.IsOwner() || setup.TeamCount() == 0 {
		return nil
	}
	next := setup.Teams()[slot]%setup.TeamCount() + 1
	return []ui.Row{ui.Button(lang.T("Move to %s", words.TeamName(next)), func() { set(next) })}
}

// removal is the owner's button that sends another member out.
func (c *memberColumn) removal(member room.Member) []ui.Row {
	if !c.client.IsOwner() || member.ID == c.client.Me {
		return nil
	}
	return []ui.Row{ui.Button(lang.T("Remove from the room"), func() { c.client.Ask(room.Order{Remove: member.ID}) })}
}

// offer opens a dialog of actions. It is nil if there are none.
func (c *memberColumn) offer(f *ui.Frame, name string, actions []ui.Row) func() {
	if len(actions) == 0 {
		return nil
	}
	return func() { f.Offer(name, actions...) }
}

func (c *memberColumn) seatRow(f *ui.Frame, setup match.Setup, slot int, mark, detail string, choose func()) ui.Row {
	return ui.Custom(choose, func(row ui.Rect, ink ui.Ink) {
		icons.Badge(f, c.own.app.Theme, row.CutLeft(26).Centered(24, 24), setup.Seats[slot].Color)
		if teams := setup.Teams(); teams != nil {
			icons.Team(f, c.own.app.Theme, row.CutLeft(26).Centered(18, 18), teams[slot])
		}
		row.CutLeft(8)
		quiet := ui.Style{Size: ui.Small, Align: ui.End, Color: ink.Muted}
		f.Text(row.CutRight(max(quiet.Width(detail), 62)), detail, quiet)
		if mark != "" {
			f.Chip(row.CutRight(ui.ChipWidth(mark)), mark, ink)
		}
		f.Text(row, words.SeatName(setup, slot), ui.Style{Color: ink.Text})
	})
}
