package lobby

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/scenes/choices"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// playerColumn is the seats: who has each, under which name, in which colour and team.
type playerColumn struct {
	app     *shell.App
	state   *lobby.Lobby
	joining *joining
	layouts [len(controls.Layouts)]string // their labels
	setTeam func(seat, team int)
	joinKey string // the label of one that seats a second person
}

const flashTime = 250 * time.Millisecond

func (c *playerColumn) nameKeys() {
	c.joinKey = controls.KeyLabel(c.app.Keys[controls.WASD][components.Up])
	for i, layout := range controls.Layouts {
		c.layouts[i] = c.app.Keys.Label(layout)
	}
}

// slotOf is a seat's slot in the setup, or -1 if it is free.
func (c *playerColumn) slotOf(seat int) int { return slices.Index(c.state.Seats.InSlotOrder(), seat) }

func (c *playerColumn) rows(setup match.Setup) (rows []ui.Row) {
	for seat, who := range c.state.Seats {
		candidates := c.candidates(seat)
		names := make([]string, len(candidates))
		for i, candidate := range candidates {
			names[i] = c.nameOf(candidate)
		}
		if seat == loneSeat(&c.state.Seats) {
			names[slices.Index(candidates, who)] = lang.T("Keyboard")
		}
		label, help := "", ""
		if who != lobby.Nobody {
			label = words.SeatName(setup, c.slotOf(seat))
		} else if loneSeat(&c.state.Seats) >= 0 && seat == c.state.Seats.Of(lobby.Nobody) {
			label = lang.T("A friend? Press %s", c.joinKey)
		}
		if who.Bot != "" {
			known, _ := bot.ByID(who.Bot)
			help = lang.Of(known.About)
		}
		rows = append(rows, ui.Choice(label, names, slices.Index(candidates, who), func(i int) { c.state.Seats[seat] = candidates[i] }).Help(help))
	}
	return rows
}

// candidates lists who could have a seat.
func (c *playerColumn) candidates(seat int) []lobby.Occupant {
	all := []lobby.Occupant{lobby.Nobody}
	for _, rival := range choices.Rivals {
		all = append(all, lobby.Occupant{Bot: rival.ID})
	}
	for _, device := range slices.Concat(controls.Layouts[:], c.joining.pads) {
		if c.state.Seats.Allows(seat, personAt(device)) {
			all = append(all, personAt(device))
		}
	}
	if !slices.Contains(all, c.state.Seats[seat]) {
		all = append(all, c.state.Seats[seat])
	}
	return all
}

func (c *playerColumn) nameOf(who lobby.Occupant) string {
	switch device := deviceOf(who); {
	case who == lobby.Nobody:
		return lang.T("Free seat")
	case !who.IsPerson:
		return words.Skill(match.Seat{Bot: who.Bot})
	case device.IsPad():
		return words.PadName(device)
	case c.app.Keys.Steering(device) == new(controls.DefaultKeymap()).Steering(controls.Arrows):
		return lang.T("Arrow keys")
	}
	return c.layouts[who.Device]
}

// showBadges cuts each seat's colour and team from the left of the rows, of which the first is Start. A click changes either.
func (c *playerColumn) showBadges(f *ui.Frame, rows *ui.Rect, setup match.Setup, count int) {
	var numbers ui.Rect
	teams := setup.Teams()
	if teams != nil {
		numbers = rows.CutLeft(42)
		f.Text(ui.Rect{X: numbers.X, Y: numbers.Y, W: 72, H: numbers.Row(0, count, 6).H}, lang.T("Team"), ui.Style{Size: ui.Small, Color: f.Colors.Muted})
	}
	badges := rows.CutLeft(44)
	rows.CutLeft(4)
	for seat, who := range c.state.Seats {
		cell, slot := badges.Row(seat+1, count, 6).Fit(1, 1), c.slotOf(seat)
		if slot < 0 {
			f.Outline(cell.Inset(12), cell.H, 2, f.Colors.Panel)
			continue
		}
		if who.IsPerson && c.app.Now.Sub(c.joining.pressedAt[seat]) < flashTime {
			f.Outline(cell, cell.H, 3, f.Colors.Text)
		}
		icons.Badge(f, c.app.Theme, cell.Inset(5), setup.Seats[slot].Color)
		if who.IsPerson && f.Clicked(cell) {
			c.nextColor(slot)
		}
		if teams != nil {
			number := numbers.Row(seat+1, count, 6)
			if f.Clicked(number) {
				c.state.NextTeam(seat)
			}
			f.Text(number.CutLeft(16), strconv.Itoa(teams[slot]), ui.Style{Bold: true})
			icons.Team(f, c.app.Theme, number.Fit(1, 1), teams[slot])
		}
	}
}

// showActions offers what can be changed about the seat with the focus, unless that is -1.
func (c *playerColumn) showActions(f *ui.Frame, area ui.Rect, setup match.Setup, seat int) {
	var hints []ui.Hint
	slot := c.slotOf(seat)
	if slot >= 0 && c.state.Seats[seat].IsPerson {
		hints = append(hints,
			ui.Key(ebiten.KeyN, controls.PadSelect, lang.T("Name"), func() { c.askName(f, slot) }),
			ui.Key(ebiten.KeyC, controls.PadLeftShoulder, lang.T("Colour"), func() { c.nextColor(slot) }),
		)
	}
	if slot >= 0 && setup.TeamCount() > 0 {
		hints = append(hints, ui.Key(ebiten.KeyT, controls.PadRightShoulder, lang.T("Team"), func() { c.state.NextTeam(seat) }))
	}
	switch extra := c.state.ExtraBots(); {
	case len(hints) > 0:
		f.CenteredHints(area, hints...)
	case extra > 0:
		f.Text(area, lang.T("More bots: %d", extra), ui.Style{Bold: true, Align: ui.Center})
	default:
		f.Text(area, lang.T("Move to a person's seat to change their name or colour."), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
	}
}

func (c *playerColumn) addBot() { c.state.Seats.AddBot(bot.Normal.ID) }

func (c *playerColumn) addBotHint() ui.Hint {
	return ui.Key(ebiten.KeyB, controls.PadY, lang.T("Add a bot"), c.addBot).KeysOnly()
}

func (c *playerColumn) askName(f *ui.Frame, person int) {
	f.Ask(lang.T("The name of %s", words.PlayerName(person+1)), c.state.People[person].Name, store.MaxNameLength, func(name string) { c.setName(person, name) })
}

func (c *playerColumn) setName(person int, name string) {
	c.state.People[person].Name = textfile.Tidy(name)
	rememberPeople(c.app, c.state)
}

func (c *playerColumn) nextColor(person int) {
	c.state.NextColor(person)
	rememberPeople(c.app, c.state)
}

// invitation says how one more person can join.
func (c *playerColumn) invitation() string {
	seats := &c.state.Seats
	if seats.People() == match.MaxHumans {
		return lang.T("At most four people can play. Bots can take the other seats.")
	}
	if loneSeat(seats) >= 0 {
		return lang.T("For a second player, press a button on a gamepad, or one of these keys:") + "\n" + c.layouts[controls.WASD]
	}
	var keys string
	for _, layout := range slices.Backward(controls.Layouts[:]) {
		if seats.Of(personAt(layout)) < 0 && !slices.ContainsFunc(c.app.Keys[layout][:controls.ActionKey], controls.MovesFocus) {
			keys = lang.T("To join, press a button on a gamepad, or one of these keys:") + "\n" + c.layouts[layout]
		}
	}
	return cmp.Or(keys, lang.T("To join, press a button on a gamepad."))
}
