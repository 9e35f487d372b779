package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/internal/room"
	"snake/scenes/ui"
)

// inRoom is the Origin of a room's round.
type inRoom struct{ FromMenu }

func (inRoom) HasBest() bool { return false }

func (o inRoom) Exit() (string, func()) { return lang.T("Lobby"), o.App.Pop }

// ShowLobby opens a room's lobby over its round.
func ShowLobby(l *Loop) (ui.Row, bool) { return ui.Button(lang.T("Lobby"), l.room.ShowLobby), true }

// StopForAll lets a room's owner end its round, and its series.
func StopForAll(l *Loop) (ui.Row, bool) {
	c := l.room.Client
	return ui.Button(lang.T("End the round for all"), func() { c.Ask(room.Order{Stop: true}) }), c.IsOwner()
}

// LeaveRoom leaves a room, after a question.
func LeaveRoom(l *Loop) (ui.Row, bool) {
	return ui.Button(lang.T("Leave the room"), l.room.AskToLeave), true
}

// ReadyAgain is Again in a room, where the next round waits for everybody.
func ReadyAgain(l *Loop) (ui.Row, bool) {
	return readyRow(l, lang.T("Play again")).Key(ebiten.KeyR), true
}

// readyRow says that the people here are ready for the next round, and then whom it waits for.
func readyRow(l *Loop, label string) ui.Row {
	c := l.room.Client
	me := c.Roster.Member(c.Me)
	switch {
	case c.Ended != "":
		return ui.Button(lang.T("Leave"), l.App.Home)
	case len(me.People) == 0 && !c.IsOwner():
		return ui.Button(lang.T("Waiting for the players"), nil)
	case !me.Ready:
		return ui.Button(label, func() { c.Ask(room.Order{Ready: new(true)}) })
	}
	ready, all := c.Roster.Ready()
	if c.IsOwner() {
		if len(me.People) > 0 { // a host who only watches is always ready, and so has yet to see the label
			label = lang.T("Start now")
		}
		return ui.Button(label, func() { c.Ask(room.Order{Start: true}) }).Detail(lang.T("%d of %d ready", ready, all))
	}
	return ui.Button(lang.T("%d of %d ready", ready, all), nil)
}

// AsController leaves a pause as a controller or, from one, with the board.
func AsController(l *Loop) (ui.Row, bool) {
	c, on, label := l.room.Client, !IsController(l), lang.T("Use as a controller")
	if !on {
		label = lang.T("Show the board")
	}
	return ui.Button(label, func() {
		c.Ask(room.Order{Controller: &on})
		l.unpause()
	}), OffersController(&l.App.Frame, c.Roster.Member(c.Me))
}

// OffersController reports whether a member may choose to be a controller, or not to be one.
func OffersController(f *ui.Frame, me room.Member) bool {
	return me.Controller || f.Touch() && len(me.People) > 0
}
