package online_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/scenes/lobby"
	"snake/scenes/online"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

// party is a window in a room, and others there with bots at their keys.
type party struct {
	*scenetest.Harness
	server *roomtest.Server
	line   *roomtest.Line
	own    *client.Client
	others map[*client.Client]*client.Pilot
	phones []*scenetest.Harness
}

func inRoom(t *testing.T, setup match.Setup, wins int, test func(*party)) {
	synctest.Test(t, func(t *testing.T) {
		settings := roomtest.Playing(setup, 2)
		settings.Plan.Wins = wins
		p := &party{server: roomtest.InMemory(t, server.Options{Hosted: true}, settings), others: map[*client.Client]*client.Pilot{}}
		p.Harness, p.line = scenetest.New(t), p.server.Line(150*time.Millisecond)
		test(p)
	})
}

func (p *party) enter() {
	p.own = client.Join(p.server.Link, client.Options{Sitting: lobby.FirstSitting(p.App), Dial: p.line.Dial})
	p.Show(online.Stay(p.App, p.Rounds, p.own, p.server.Link))
	p.Want("Connecting…")
	p.pass(time.Second)
}

func (p *party) invite(names ...string) *client.Client {
	c := p.server.Join(p.server.Line(40*time.Millisecond), names...)
	p.others[c] = client.NewPilot(bot.Normal)
	p.pass(time.Second)
	return c
}

// pass lets the network's time and the window's go by together.
func (p *party) pass(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(p.TickEvery) {
		p.Send(controls.Input{})
		for _, phone := range p.phones {
			phone.Send(controls.Input{})
		}
		for c, pilot := range p.others {
			if c.Poll(); c.Round != nil {
				c.Round.Update(client.Unwatched{})
				pilot.Steer(c.Round)
			}
		}
	}
}

func (p *party) until(text string) {
	p.T.Helper()
	for tries := 0; !p.Shows(text) && tries < 600; tries++ {
		p.pass(100 * time.Millisecond)
	}
	p.Want(text)
}

var timed = match.Default(modes.Multi).With(twists.Timer.With(10))

func TestAHostRunsASeriesToItsPodium(t *testing.T) {
	inRoom(t, timed, 2, func(p *party) {
		p.enter()
		friend := p.invite("Bob")
		p.pass(time.Second)
		p.Want("Your room", "Bob has joined", "Scan to play", string(p.server.Link.Code), "40 ms", "150 ms", "0 of 2 ready")
		p.WantFits()
		p.Press(ebiten.KeyEnter)
		p.until("Get ready")
		p.WantFits()
		p.until("Bob wins the round")
		p.Press(ebiten.KeyEnter)
		p.until("1 of 2 ready")
		p.WantFits()
		friend.Ask(room.Order{Ready: new(true)})
		p.until("Rematch")
		if saved := p.SavedReplays(); len(saved) != 2 || len(p.Store.Scores(p.Playing().Setup().Key())) > 0 {
			p.T.Errorf("there are %d replays, or scores", len(saved))
		}
		p.WantNothingToContinue()
	})
}

func TestTheTallySaysThatTheHostHasEndedTheSeries(t *testing.T) {
	inRoom(t, timed, 3, func(p *party) {
		host := p.invite("Ann")
		p.enter()
		host.Ask(room.Order{Start: true})
		p.until("Next round")
		plan := host.Plan
		plan.Wins++
		host.Choose(plan)
		p.pass(time.Second)
		p.Want("The series was ended")
		p.WantFits()
	})
}

func TestAKeyShowsInTheNextFrameAndReachesTheOthers(t *testing.T) {
	inRoom(t, match.Default(modes.Multi), 1, func(p *party) {
		p.enter()
		friend := p.invite("Bob")
		p.Press(ebiten.KeyEnter)
		p.pass(4500 * time.Millisecond)
		p.Send(controls.Press(ebiten.KeyDown))
		if intent := p.Playing().Frame().Intents[0]; intent != components.Down {
			p.T.Errorf("the head looks %v", intent)
		}
		p.pass(400 * time.Millisecond)
		if heading := friend.Round.World().Players[0].Snake.Heading(); heading != components.Down {
			p.T.Errorf("the friend sees it go %v", heading)
		}
	})
}

func TestTheHostsChoicesReachTheRoom(t *testing.T) {
	inRoom(t, timed, 1, func(p *party) {
		p.enter()
		friend := p.invite("Bob", "Cy")
		p.Press(ebiten.KeyB, ebiten.KeyW)
		p.Click("Teams")
		p.pass(time.Second)
		p.Click("Cy")
		p.Click("Move to Team 1")
		p.pass(time.Second)
		p.WantFits()
		setup := friend.Roster.Seated(friend.Plan).Setup
		if teams := setup.Teams(); len(teams) != 5 || setup.Humans() != 4 || teams[3] != 1 {
			p.T.Errorf("the friend sees %v in the teams %v", setup.Seats, teams)
		}
		p.Click("Bob")
		p.Click("Remove from the room")
		p.until("Bob has left")
		p.Click("Lock the room")
		p.until("The room is locked.")
		if friend.Ended != room.Removed || p.invite("Di").Ended != room.RoomIsLocked {
			p.T.Errorf("the friend is out for %q", friend.Ended)
		}
	})
}

func TestAGuestRidesOutACutAndKeepsTheRoundWhenTheHostLeaves(t *testing.T) {
	inRoom(t, match.Default(modes.Multi), 1, func(p *party) {
		host := p.invite("Ann")
		p.enter()
		p.Want("Ann's room")
		p.Click("Shuffle")
		p.Want("The host chooses the game.")
		p.Click("Only watch")
		p.until("Watching")
		p.Click("Only watch")
		p.pass(time.Second)
		host.Ask(room.Order{Start: true})
		p.pass(6 * time.Second)

		p.line.Cut(3 * time.Second)
		p.until("Reconnecting…")
		p.pass(4 * time.Second)
		p.Press(ebiten.KeyEscape)
		p.pass(time.Second)
		p.Want("The round goes on", "A bot steers for you", "Away")
		p.WantFits()
		p.Click("Lobby")
		p.pass(5 * time.Second)
		p.Click("Back to the round")
		p.Press(ebiten.KeyEscape)
		p.pass(time.Second)
		if host.Roster.Member(p.own.Me).Away || p.Shows("Reconnecting…") {
			p.T.Errorf("the guest is not back: %s", p.Text())
		}

		host.Leave()
		p.until("The round was stopped.")
		if p.Want("The host has left.", "Ann"); p.Seat.Token != "" {
			p.T.Error("a page would go back to the closed room")
		}
		p.WantFits()
		kept, err := p.Replays.Read(p.SavedReplays()[0])
		if err != nil || kept.Steps < 100 {
			p.T.Fatalf("the replay: %v", err)
		}
		if _, err := kept.Check(nil); err != nil {
			p.T.Error(err)
		}
	})
}

func TestSixteenPeopleFitOnEveryScreen(t *testing.T) {
	inRoom(t, timed, 2, func(p *party) {
		p.enter()
		for range 4 {
			p.invite("Maximiliane", "Bob", "Cy", "Di")
		}
		p.WantFits()
		p.Press(ebiten.KeyEnter)
		p.pass(6 * time.Second)
		p.WantFits()
		p.until("Next round")
		p.WantFits()
	})
}

func TestTheColourButtonSkipsTheColoursOfOthers(t *testing.T) {
	inRoom(t, timed, 1, func(p *party) {
		p.invite("Ann", "Bob")
		p.enter()
		own := func() components.Color { return p.own.Roster.Member(p.own.Me).People[0].Color }
		dealt := own()
		p.Click("Player 3")
		p.Click("Colour")
		if p.pass(time.Second); own() != dealt+1 {
			p.T.Errorf("colour %d is followed by %d", dealt, own())
		}
	})
}

func TestALinkIsTypedOnAPhone(t *testing.T) {
	s := roomtest.OnLoopback(t, server.Options{Hosted: true}, roomtest.Playing(timed, 2))
	h := scenetest.New(t)
	keyboard := h.UsePhone()
	h.Show(online.NewNearbyInPage(h.App, h.Rounds))
	h.Want("Scan the QR code")
	h.WantFits()
	for link, want := range map[room.Link]string{{Server: s.Link.Server, Code: "0000-0000"}: "There is no such room.", s.Link: "Your room"} {
		h.Tap("Type a code or a link")
		keyboard.Text, keyboard.Entered = link.String(), true
		h.UntilShown(want)
		h.WantFits()
		h.Tap("←")
	}
}
