package online_test

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/room/client"
	"snake/scenes/lobby"
	"snake/scenes/online"
	"snake/scenes/scenetest"
	"snake/systems/modes"
	"snake/systems/twists"
)

const wifi = 20 * time.Millisecond

// television makes the party's window a host with no seat, next to the server.
func (p *party) television() {
	p.line, p.Size = p.server.Line(time.Millisecond), image.Pt(1920, 1080)
	p.enter()
	p.Click("Only watch")
}

// phone brings somebody in who has scanned the code, and types a name.
func (p *party) phone(name string) *scenetest.Harness {
	h := scenetest.New(p.T)
	keyboard := h.UsePhone()
	c := client.Join(p.server.Link, client.Options{Sitting: lobby.FirstSitting(h.App), Dial: p.server.Line(wifi).Dial})
	h.Show(online.Stay(h.App, h.Rounds, c, p.server.Link))
	p.phones = append(p.phones, h)
	p.pass(300 * time.Millisecond)
	h.Tap("Your name")
	keyboard.Text, keyboard.Entered = name, true
	p.pass(300 * time.Millisecond)
	return h
}

func (p *party) controller(name string) *scenetest.Harness {
	h := p.phone(name)
	h.Tap("Use as a controller")
	return h
}

// start has every phone get ready, which is not enough while the host waits for more friends.
func (p *party) start() {
	for _, h := range p.phones {
		h.Tap("I am ready")
	}
	p.pass(300 * time.Millisecond)
	p.Click("Start now")
	p.until("Get ready")
}

func (p *party) untilFirstStep() {
	p.Until(func() bool {
		p.pass(p.TickEvery)
		return !p.Shows("Your room") && p.Playing().World().Round.Step > 0
	})
}

// still checks a window's layouts while its time stands, as the room's does.
func still(h *scenetest.Harness) {
	h.T.Helper()
	tickEvery := h.TickEvery
	h.TickEvery = 0
	h.WantFits()
	h.TickEvery = tickEvery
}

func timesShown(h *scenetest.Harness, text string) (times int) {
	for _, label := range h.Frame.Labels() {
		if label.Text == text {
			times++
		}
	}
	return times
}

func TestEightControllersPlayASeriesOnATelevision(t *testing.T) {
	names := []string{"Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus", "Maximiliane"}
	inRoom(t, timed.With(twists.Dark), 2, func(p *party) {
		p.television()
		for _, name := range names {
			p.controller(name)
		}
		still(p.phones[0])
		p.start()
		for i, name := range names {
			if p.phones[i].Want(name, "Find your name"); timesShown(p.Harness, name) < 2 {
				t.Errorf("%s is not named both above the board and on it: %s", name, p.Text())
			}
		}
		still(p.phones[7])
		still(p.Harness)
		p.untilFirstStep()
		var wanted []components.Direction
		for i, h := range p.phones {
			wanted = append(wanted, (p.Playing().World().Players[i].Snake.Heading()+1)%4)
			h.Swipe(wanted[i])
		}
		p.pass(2 * p.TickEvery)
		for i, intent := range p.Playing().Frame().Intents {
			if intent != wanted[i] {
				t.Errorf("two frames after the swipe %v, the television has %s looking %v", wanted[i], names[i], intent)
			}
		}
		still(p.phones[7])
		p.until("0 of 8 ready")
		p.pass(time.Second)
		still(p.Harness)
		still(p.phones[7])
		for _, h := range p.phones {
			h.Tap("Next round: " + modes.Multi.Name)
		}
		p.until("Get ready")
	})
}

func TestAControllerLosesNoTurnOfAUTurnAndHoldsItsButton(t *testing.T) {
	inRoom(t, match.Default(modes.Multi).With(twists.Boost), 1, func(p *party) {
		p.television()
		ann := p.controller("Ann")
		p.controller("Bob")
		p.start()
		p.untilFirstStep()
		player := func() *components.Player { return p.Playing().World().Players[0] }
		for _, gap := range []time.Duration{0, 30, 60, 90, 120, 150} {
			heading := player().Snake.Heading()
			ann.Swipe((heading + 1) % 4)
			p.pass(gap * time.Millisecond)
			ann.Swipe(heading.Opposite())
			if p.pass(350 * time.Millisecond); player().Snake.Heading() != heading.Opposite() {
				t.Fatalf("with %d ms between its turns, a U-turn from %v ends %v", gap, heading, player().Snake.Heading())
			}
		}
		still(ann)
		at := ann.Find("Boost")
		ann.Finger(controls.Touch{Phase: controls.TouchBegan, At: at})
		p.pass(300 * time.Millisecond)
		held := player().Control.Holding
		ann.Finger(controls.Touch{Phase: controls.TouchEnded, At: at})
		if p.pass(300 * time.Millisecond); !held || player().Control.Holding {
			t.Errorf("the button was held: %v, and is still: %v", held, player().Control.Holding)
		}
	})
}

func TestAControllerShowsItsPlayersGauges(t *testing.T) {
	inRoom(t, timed.With(twists.Hunger, twists.Lives, twists.Boost), 1, func(p *party) {
		p.television()
		h := p.controller("Ann")
		p.start()
		p.Until(func() bool { p.pass(p.TickEvery); return h.Shows("Swipe anywhere") })
		h.Want("Health", "Lives 3", "Length 3")
		still(h)
	})
}

func TestAControllersMenuBringsTheBoardBack(t *testing.T) {
	inRoom(t, match.Default(modes.Multi), 1, func(p *party) {
		p.television()
		ann := p.controller("Ann")
		p.phone("Bob")
		p.start()
		if players := p.Playing().World().Players; !players[0].AtDesk() || players[1].AtDesk() {
			t.Error("the television does not favour exactly those who watch it")
		}
		p.pass(5 * time.Second)
		ann.Tap("Room menu")
		ann.Want("Leave the room", "A bot steers for you")
		still(ann)
		ann.Tap("Show the board")
		p.pass(time.Second)
		if ann.Shows("Room menu") || p.Playing().World().Players[0].AtDesk() {
			t.Errorf("it is still a controller: %s", ann.Text())
		}
		still(ann)
		ann.Press(ebiten.KeyEscape)
		ann.Tap("Use as a controller")
		p.pass(time.Second)
		ann.Want("Room menu", "Ann")
	})
}

func TestATelevisionKeepsEverybodyInViewAndNamedOnALargeBoard(t *testing.T) {
	for width, panes := range map[int]bool{72: false, 160: true} {
		large := match.Default(modes.Multi)
		large.Board.Width, large.Board.Height = width, width*2/3
		inRoom(t, large, 1, func(p *party) {
			p.line = p.server.Line(time.Millisecond)
			p.enter() // with a seat, round which the camera would otherwise stay
			names := []string{"Ann", "Bob", "Cy", "Di", "Eve"}
			for _, name := range names {
				p.controller(name)
			}
			p.Press(ebiten.KeyEnter)
			p.untilFirstStep()
			before := p.Find("Ann")
			p.pass(500 * time.Millisecond)
			for _, name := range names {
				if at := p.Find(name); at.Y < 70 {
					t.Errorf("%d cells wide, the board does not name %s", width, name)
				}
			}
			if stays := p.Find("Ann") == before; stays != panes {
				t.Errorf("%d cells wide, a name stays on a pane: %v", width, stays)
			}
			still(p.Harness)
		})
	}
}

func TestAHostWhoOnlyWatchesStartsTheFirstRoundAndNoOther(t *testing.T) {
	inRoom(t, timed, 1, func(p *party) {
		p.television()
		p.controller("Ann")
		p.controller("Bob")
		p.start()
		p.until("Play again")
		p.pass(time.Second)
		still(p.Harness)
		for _, h := range p.phones {
			still(h)
			h.Tap("Play again")
		}
		p.until("Get ready")
	})
}
