package room_test

import (
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
)

const frame = time.Second / 60

// guest is a computer in a room, with a bot at its keys. It notes what it is shown.
type guest struct {
	*client.Client
	client.Unwatched
	line  *roomtest.Line
	pilot *client.Pilot // nil if a test steers
	idle  bool          // it does not look at its round

	round      *client.Round
	firstHeads map[int]components.Position // where its own head was drawn when each step was first shown
	heads      int
	wrongHeads int
	known      []standing // by slot, as last confirmed
	takenBack  int        // deaths and points that were shown before they were certain
}

type standing struct{ points, deaths int }

func standings(w *components.World) (all []standing) {
	for _, player := range w.Players {
		all = append(all, standing{player.Score.Points, player.Life.Deaths})
	}
	return all
}

func (g *guest) ownHead() (components.Position, bool) {
	if len(g.round.Slots) == 0 || g.round.World().Players[g.round.Slots[0]].Snake == nil {
		return components.Position{}, false
	}
	return g.round.World().Players[g.round.Slots[0]].Snake.Head.Position(), true
}

func (g *guest) Guessed() {
	if head, alive := g.ownHead(); alive {
		g.firstHeads[g.round.World().Round.Step] = head
	}
}

func (g *guest) Confirmed() {
	w := g.round.World()
	g.known = standings(w)
	drawn, guessed := g.firstHeads[w.Round.Step]
	if head, alive := g.ownHead(); alive {
		if g.heads++; guessed && drawn != head {
			g.wrongHeads++
		}
	}
}

func (g *guest) Skipped() { g.known = standings(g.round.World()) }

func (g *guest) tick() {
	if g.Poll(); g.Round == nil || g.idle {
		return
	}
	if g.round != g.Round {
		g.round, g.firstHeads, g.known = g.Round, map[int]components.Position{}, standings(g.Round.World())
	}
	g.round.Update(g)
	for slot, shown := range standings(g.round.World()) {
		if shown != g.known[slot] {
			g.takenBack++
		}
	}
	if g.round.Attend(); g.pilot != nil {
		g.pilot.Steer(g.round)
	}
}

// table is a server and its guests, all played on one goroutine.
type table struct {
	*roomtest.Server
	tb     testing.TB
	guests []*guest
}

// seat brings in a computer with these people.
func (t *table) seat(line *roomtest.Line, names ...string) *guest {
	g := &guest{Client: t.Join(line, names...), line: line, pilot: client.NewPilot(bot.Normal)}
	t.guests = append(t.guests, g)
	t.until("an answer", 20*time.Second, func() bool { return g.Roster.Member(g.Me).ID != 0 || g.Ended != "" })
	return g
}

func (t *table) play(d time.Duration) {
	end := time.Now().Add(d)
	t.until("the time", d+time.Minute, func() bool { return !time.Now().Before(end) })
}

func (t *table) until(what string, within time.Duration, there func() bool) {
	t.tb.Helper()
	ticker := time.NewTicker(frame)
	defer ticker.Stop()
	for began := time.Now(); !there(); <-ticker.C {
		if time.Since(began) > within {
			t.tb.Fatalf("waited %v in vain for %s", within, what)
		}
		for _, g := range t.guests {
			g.tick()
		}
	}
}

func (t *table) all(holds func(*guest) bool) func() bool {
	return func() bool {
		for _, g := range t.guests {
			if g.Ended == "" && !holds(g) {
				return false
			}
		}
		return true
	}
}

// begin has everybody get ready, and waits for the round of that number.
func (t *table) begin(number int) {
	t.tb.Helper()
	for _, g := range t.guests {
		g.Ask(room.Order{Ready: new(true)})
	}
	t.until("the round", 20*time.Second, t.all(func(g *guest) bool { return g.round != nil && g.round.Number == number }))
}

// end has the owner stop the round, if its rules have not.
func (t *table) end() {
	t.tb.Helper()
	t.until("the owner's line", 20*time.Second, t.guests[0].Online)
	t.guests[0].Ask(room.Order{Stop: true})
	t.finish(20 * time.Second)
}

func (t *table) finish(within time.Duration) {
	t.tb.Helper()
	t.until("the round's end", within, t.all(func(g *guest) bool { return g.round.Done() && !g.Roster.Playing }))
}

// strays counts the guests who have left, or whose whole world differs from the first one's.
func (t *table) strays() (count int) {
	for _, g := range t.guests {
		if g.Ended != "" || g.round.Failed() || g.round.World().Snapshot().Hash() != t.guests[0].round.World().Snapshot().Hash() {
			count++
		}
	}
	return count
}

// forPeople is a setup with its people's seats left to the room.
func forPeople(setup match.Setup, bots ...string) match.Setup {
	setup.Seats = match.Seats(0, bots...)
	return setup
}
