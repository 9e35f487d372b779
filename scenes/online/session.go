// Package online has the screens of network play: the list of nearby rooms, and a stay in one.
// The lobby is that of package lobby, and a round runs in the multi scene.
package online

import (
	"fmt"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/nearby"
	"snake/scenes/lobby"
	"snake/scenes/play"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Session is a stay in a room. It shows the lobby, and opens each round over whatever is up.
type Session struct {
	// OnStop, if set, is given the replay of the first round.
	OnStop func(*replay.Replay)

	app     *shell.App
	rounds  *play.Launcher
	client  *client.Client
	hosting host // nil unless the room is at this computer
	lobby   *lobby.Room

	round  *client.Round // the last that was opened
	roster room.Roster   // as the player was last told of it
}

// host is a room's server at this computer.
type host interface {
	Announce(nearby.Notice) error
	Close()
}

// Join goes to a room. A link with no code makes a new one on that server.
func Join(app *shell.App, rounds *play.Launcher, link room.Link) *Session {
	token := app.Seat.TokenFor(link)
	c := client.Join(link, client.Options{Sitting: lobby.FirstSitting(app), Token: token})
	s := Stay(app, rounds, c, c.Link)
	if token != "" {
		s.lobby.Reseat(app.Seat.Devices)
	}
	return s
}

// Stay is the session of a client that has joined with lobby.FirstSitting.
func Stay(app *shell.App, rounds *play.Launcher, c *client.Client, invite room.Link) *Session {
	return &Session{app: app, rounds: rounds, client: c, lobby: lobby.NewRoom(app, rounds, c, invite)}
}

// Invite is the link to give to others.
func (s *Session) Invite() room.Link { return s.lobby.Invite }

// Watch implements shell.Watcher: the room goes on under any screen.
func (s *Session) Watch() {
	c := s.client
	if c.Ended == "" {
		c.Poll()
		s.lobby.Sync()
		s.tellOfChanges()
		s.announce()
		s.app.Seat = shell.Seat{Room: c.Link, Token: c.Token, Devices: s.lobby.Sitters()}
		if c.Ended != "" {
			s.app.Seat = shell.Seat{} // or the page's next visit would try the room again
			if s.app.Top() != shell.Scene(s) {
				s.app.Notify(lang.Of(c.Ended.Text()))
			}
		}
	}
	if c.Round != s.round && c.Ended == "" {
		s.openRound()
	}
	if s.round != nil && s.round.Failed() {
		s.app.PopTo(s)
	}
}

func (s *Session) openRound() {
	s.round = s.client.Round
	s.app.Frame.Dismiss()
	s.app.PopTo(s)
	scene, err := play.RoomScene(s.rounds, play.Room{
		Client: s.client, Devices: s.lobby.Devices, OnStop: s.OnStop,
		ShowLobby: func() { s.app.Push(lobbyOverRound{s}) }, AskToLeave: s.askToLeave,
	})
	if s.OnStop = nil; err != nil {
		s.app.Warn(err)
		return
	}
	s.app.Push(scene)
}

func (s *Session) tellOfChanges() {
	before, now, round := s.roster, s.client.Roster, s.client.Round
	if s.roster = now; before.Owner == 0 {
		return
	}
	for _, member := range now.Members {
		switch {
		case before.Member(member.ID).ID != 0:
		case now.Playing && len(member.People) > 0 && member.People[0].Slot == room.NoSlot:
			s.app.Notify(lang.T("%s has joined, and plays from the next round", lobby.MemberName(now, round, member)))
		default:
			s.app.Notify(lang.T("%s has joined", lobby.MemberName(now, round, member)))
		}
	}
	for _, member := range before.Members {
		if now.Member(member.ID).ID == 0 {
			s.app.Notify(lang.T("%s has left", lobby.MemberName(before, round, member)))
		}
	}
	if now.Owner != before.Owner {
		s.app.Notify(lang.T("%s is now the host", lobby.MemberName(now, round, now.Member(now.Owner))))
	}
}

func (s *Session) announce() {
	c := s.client
	if !OnLocalNetwork || s.hosting == nil || !c.IsOwner() {
		return
	}
	notice := nearby.Notice{Host: c.Roster.Member(c.Me).Name, People: len(c.Roster.People()), Locked: c.Roster.Locked}
	if !c.Plan.Shuffled {
		notice.Mode = c.Plan.Setup.Mode
	}
	if s.hosting.Announce(notice) != nil {
		s.app.Notify(lang.T("The room cannot be announced on this network. Give your friends its code."))
	}
}

// Update implements shell.Scene.
func (s *Session) Update(f *ui.Frame) { s.show(f, s.askToLeave) }

func (s *Session) show(f *ui.Frame, back func()) {
	switch c := s.client; {
	case c.Ended != "":
		showMessage(f, s.app, lang.Of(c.Ended.Text()), lang.T("OK"))
	case c.Roster.Member(c.Me).ID == 0:
		showMessage(f, s.app, lang.T("Connecting…"), lang.T("Cancel"))
	default:
		s.lobby.Show(f, back)
	}
}

func showMessage(f *ui.Frame, app *shell.App, message, way string) {
	body := f.Page(lang.T("Play with friends"), app.Pop, ui.On(controls.Confirm, way, app.Pop).Main())
	f.CenteredParagraph(body.Centered(min(body.W, 560), body.H), message, ui.Style{Size: ui.Large})
}

func (s *Session) askToLeave() {
	leave := func() {
		s.app.PopTo(s)
		s.app.Pop()
	}
	switch {
	case len(s.client.Roster.Members) == 1:
		leave()
	case s.hosting != nil:
		s.app.Frame.Confirm(lang.T("Close the room for everybody?"), lang.T("Close"), leave)
	default:
		s.app.Frame.Confirm(lang.T("Leave the room?"), lang.T("Leave"), leave)
	}
}

// Resume implements shell.Resumer.
func (s *Session) Resume() { s.lobby.Resume() }

// Leave implements shell.Leaver. The program waits for the store before it ends, and so for the goodbyes too.
func (s *Session) Leave() {
	gone := s.client.Leave()
	s.app.Seat = shell.Seat{}
	s.app.Store.Background(fmt.Sprintf("room %p", s), func() error {
		if <-gone; s.hosting != nil {
			s.hosting.Close()
		}
		return nil
	})
}

// lobbyOverRound is the lobby while a round goes on under it.
type lobbyOverRound struct{ session *Session }

func (l lobbyOverRound) Update(f *ui.Frame) { l.session.show(f, l.session.app.Pop) }
