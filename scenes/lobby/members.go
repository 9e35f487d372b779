package lobby

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/store"
	"snake/scenes/play"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// memberColumn is who is in a room. Choosing a row offers what can be done about it.
type memberColumn struct {
	client   *client.Client
	own      playerColumn // this computer's people and, for the owner, the bots
	watching bool
	shown    steadyLatencies
}

// MemberName is what a room's member is called. One with no name goes by its first seat: that of the round, if one is given.
func MemberName(roster room.Roster, round *client.Round, m room.Member) string {
	if m.Name != "" || len(m.People) == 0 {
		return cmp.Or(m.Name, lang.T("Guest %d", m.ID))
	}
	if round != nil && roster.Playing {
		if setup, slot := round.Recorder().Match.Setup, m.People[0].Slot; slot >= 0 && slot < len(setup.Seats) {
			return words.PlayerName(setup.PlayerNumber(slot))
		}
	}
	return words.PlayerName(firstSlot(roster, m.ID) + 1)
}

// firstSlot is that of a member's first person in the next round, or -1.
func firstSlot(roster room.Roster, id int) (slot int) {
	for _, member := range roster.Members {
		if member.ID == id && len(member.People) > 0 {
			return slot
		}
		slot += len(member.People)
	}
	return -1
}

// rows is given the setup of the room's next round.
func (c *memberColumn) rows(f *ui.Frame, setup match.Setup) []ui.Row {
	roster := c.client.Roster
	rows, slot := c.firstRows(f, setup), 0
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
			choose = func() { c.own.offerForBot(f, setup, slot+i, botSeats[i]) }
		}
		rows = append(rows, seatRow(f, c.own.app, setup, slot+i, "", words.Skill(setup.Seats[slot+i]), choose))
	}
	if more := len(setup.Seats) - slot - mostBots; more > 0 {
		rows = append(rows, ui.Heading(lang.T("More bots: %d", more)))
	}
	for _, member := range roster.Members {
		if len(member.People) == 0 {
			offer := c.offer(f, MemberName(roster, nil, member), c.removal(member))
			rows = append(rows, ui.Button(MemberName(roster, nil, member), offer).Detail(lang.T("Watching")+" · "+c.latency(member)))
		}
	}
	if f.Touch() {
		rows = append(rows, c.own.addingRows(!c.watching, c.client.IsOwner())...)
		rows = append(rows, c.startRows()[1:]...)
	}
	rows = append(rows, ui.Toggle(lang.T("Only watch"), c.watching, func(on bool) { c.watching = on }).
		Help(lang.T("This screen shows the game, and nobody plays at it.")))
	if c.client.IsOwner() {
		lock := func(on bool) { c.client.Ask(room.Order{Lock: &on}) }
		rows = append(rows, ui.Toggle(lang.T("Lock the room"), roster.Locked, lock).Help(lang.T("Nobody new can come in.")))
	}
	return rows
}

// firstRows stand above the people. On a touchscreen, where a button starts the round, they are what a newcomer wants to change.
func (c *memberColumn) firstRows(f *ui.Frame, setup match.Setup) (rows []ui.Row) {
	if !f.Touch() {
		rows = c.startRows()
	} else if slot := firstSlot(c.client.Roster, c.client.Me); slot >= 0 {
		name := ui.Field(lang.T("Your name"), c.own.state.People[0].Name, store.MaxNameLength, func(name string) { c.own.setName(0, name) })
		rows = []ui.Row{name.Placeholder(words.SeatName(setup, slot))}
	}
	if me := c.client.Roster.Member(c.client.Me); play.OffersController(f, me) {
		row := ui.Toggle(lang.T("Use as a controller"), me.Controller, func(on bool) { c.client.Ask(room.Order{Controller: &on}) })
		rows = append(rows, row.Help(lang.T("You steer here, and watch the board on the host's screen.")))
	}
	return rows
}

func (c *memberColumn) start() { c.client.Ask(room.Order{Start: true}) }

func (c *memberColumn) setReady(on bool) { c.client.Ask(room.Order{Ready: &on}) }

// mainButton is the first of the startRows, for a touchscreen.
func (c *memberColumn) mainButton() ui.Hint {
	me := c.client.Roster.Member(c.client.Me)
	button := func(label string, do func()) ui.Hint { return ui.Key(ebiten.KeyR, controls.PadStart, label, do) }
	switch {
	case c.client.Roster.Playing:
		return button(lang.T("Back to the round"), c.own.app.Pop).Main()
	case c.client.IsOwner():
		return button(lang.T("Start now"), c.start).Main()
	case len(me.People) == 0:
		return button("", nil)
	case me.Ready:
		return button(lang.T("Not ready"), func() { c.setReady(false) })
	}
	return button(lang.T("I am ready"), func() { c.setReady(true) }).Main()
}

// waitingFor says what the next round waits for.
func (c *memberColumn) waitingFor() string {
	if firstSlot(c.client.Roster, c.client.Me) < 0 && !c.watching {
		return lang.T("Every seat is taken, so you watch")
	}
	ready, all := c.client.Roster.Ready()
	return lang.T("%d of %d ready", ready, all)
}

func (c *memberColumn) startRows() []ui.Row {
	roster := c.client.Roster
	me := roster.Member(c.client.Me)
	ready, all := roster.Ready()
	switch {
	case roster.Playing:
		return []ui.Row{ui.Button(lang.T("Back to the round"), c.own.app.Pop)}
	case c.client.IsOwner():
		start := ui.Button(lang.T("Start now"), c.start).Detail(lang.T("%d of %d ready", ready, all))
		return []ui.Row{start, ui.Toggle(lang.T("Start when all are ready"), me.Ready, c.setReady)}
	case len(me.People) == 0 && !c.watching:
		return []ui.Row{ui.Button(lang.T("Every seat is taken, so you watch"), nil)}
	}
	return []ui.Row{ui.Toggle(lang.T("Ready"), me.Ready, c.setReady).Key(ebiten.KeyR).Help(lang.T("The round starts when all are ready, or when the host says so."))}
}

func (c *memberColumn) latency(m room.Member) string {
	return words.Latency(c.shown.of(m.ID, c.client.Latency(m.ID)), m.Away)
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
	if c.client.IsOwner() {
		actions = append(actions, teamChange(setup, slot, func(team int) {
			c.client.Ask(room.Order{Team: &room.TeamChoice{Member: member.ID, Person: person, Team: team}})
		})...)
	}
	detail := c.latency(member)
	if member.Controller && !member.Away {
		detail = lang.T("Controller")
	}
	row := seatRow(f, c.own.app, setup, slot, mark, detail, c.offer(f, words.SeatName(setup, slot), append(actions, c.removal(member)...)))
	if mine && !f.Touch() {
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
