package online_test

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/scenes/online"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
	"snake/systems/modes"
)

func TestANewcomerIsShownTheirSnakeInAnEndlessRound(t *testing.T) {
	inRoom(t, match.Default(modes.Multi), 1, func(p *party) {
		p.invite("Ann").Ask(room.Order{Start: true})
		p.pass(20 * time.Second)
		p.enter()
		p.until("You")
		loop := p.Playing()
		if p.pass(5 * time.Second); loop.HasNewcomer() || len(loop.World().Players) != 2 || p.own.Round.Number != 1 {
			p.T.Errorf("round %d has %d players, or the name tag has stayed", p.own.Round.Number, len(loop.World().Players))
		}
		p.invite("Cy")
		p.Want("Cy has joined", "Cy")
		p.WantFits()
		if players := loop.World().Players; len(players) != 3 || !players[1].AtDesk() || players[2].AtDesk() || loop.HasNewcomer() {
			p.T.Errorf("among %d players, this screen takes another's snake for its own", len(players))
		}
	})
}

func TestPeopleWithNoNameGoByTheirSeats(t *testing.T) {
	inRoom(t, match.Default(modes.Multi), 1, func(p *party) {
		host := p.invite("")
		p.enter()
		p.Want("Room " + string(p.server.Link.Code))
		first := p.invite("")
		p.until("Player 3 has joined")
		last := p.invite("")
		host.Ask(room.Order{Start: true})
		p.pass(10 * time.Second)
		first.Leave()
		p.until("Player 3 has left")
		last.Leave()
		p.until("Player 4 has left")
	})
}

func TestEverybodyAtATabKeepsTheirSeatAndKeysOverAReload(t *testing.T) {
	s := roomtest.OnLoopback(t, server.Options{}, roomtest.Playing(timed, 2))
	before := scenetest.New(t)
	before.Show(online.Join(before.App, before.Rounds, s.Link))
	before.UntilShown("Your room")
	before.Press(ebiten.KeyI)
	before.UntilShown("0 of 2 ready")
	before.Press(ebiten.KeyEnter)
	before.UntilShown("Get ready")
	kept, devices := before.Seat, before.Playing().People.Devices()

	after := scenetest.New(t)
	after.Seat = kept
	after.Show(online.Join(after.App, after.Rounds, s.Link))
	after.UntilShown("Get ready")
	if got := after.Playing().People.Devices(); len(got) != 2 || !slices.EqualFunc(got, devices, slices.Equal[[]controls.Device]) {
		t.Errorf("the people steer with %v, and did with %v", got, devices)
	}
}

func TestAPageOffersToGoToAnotherServersLink(t *testing.T) {
	h := scenetest.New(t)
	keyboard := h.UsePhone()
	var visited room.Link
	h.Site = &shell.Site{Server: "http://127.0.0.1:1", Visit: func(link room.Link) { visited = link }}
	other := roomtest.OnLoopback(t, server.Options{}, roomtest.Playing(timed, 2)).Link
	h.Show(online.NewNearbyInPage(h.App, h.Rounds))
	h.Tap("Type a code or a link")
	keyboard.Text, keyboard.Entered = other.String(), true
	h.UntilShown("Go there")
	h.WantFits()
	if h.Tap("Go there"); visited != other {
		t.Errorf("the page went to %q", visited)
	}
}
