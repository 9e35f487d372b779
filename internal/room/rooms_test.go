package room_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/systems/modes"
	"snake/systems/twists"
)

// inRoom runs a test on a server in made-up time.
func inRoom(t *testing.T, options server.Options, settings server.Settings, test func(*table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(&table{Server: roomtest.InMemory(t, options, settings), tb: t}) })
}

func endless(people int, bots ...string) server.Settings {
	return roomtest.Playing(forPeople(match.Default(modes.Multi), bots...), people)
}

// quick is a round that ends by its timer.
func quick(people int) server.Settings {
	return roomtest.Playing(forPeople(match.Default(modes.Multi)).With(twists.Timer.With(10)), people)
}

func (t *table) near(names ...string) *guest { return t.seat(t.Line(10*time.Millisecond), names...) }

func want[T comparable](t *table, what string, got, wanted T) {
	t.tb.Helper()
	if got != wanted {
		t.tb.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func turn(slot int, to components.Direction) components.Command {
	return components.Command{Player: slot, Direction: to}
}

func TestARoundStartsWhenItsSeatsAreTakenAndReady(t *testing.T) {
	settings := quick(3)
	settings.Seats = 3
	inRoom(t, server.Options{}, settings, func(t *table) {
		pair := t.near("Ann", "Bob")
		pair.Ask(room.Order{Ready: new(true)})
		last, extra := t.near("Cy"), t.near("Di")
		t.play(time.Second)
		want(t, "playing before all are ready", pair.Roster.Playing, false)
		last.Ask(room.Order{Ready: new(true)})
		t.until("the round", time.Second, t.all(func(g *guest) bool { return g.round != nil }))
		want(t, "the pair's slots", slices.Equal(pair.round.Slots, []int{0, 1}), true)
		want(t, "the slots of one too many", len(extra.round.Slots), 0)
		want(t, "the seed that a guest is told", pair.round.Recorder().Match.Setup.Seed, 0)
		t.finish(time.Minute)
		want(t, "strays", t.strays(), 0)
	})
}

func TestSixteenPeopleHaveSixteenColours(t *testing.T) {
	inRoom(t, server.Options{}, quick(16), func(t *table) {
		for range 5 {
			t.near("A", "B", "C", "D")
		}
		t.begin(1)
		colors := map[components.Color]bool{}
		for _, seat := range t.guests[0].round.Recorder().Match.Setup.Seats {
			colors[seat.Color] = true
		}
		want(t, "colours", len(colors), match.MaxPeople)
	})
}

func TestOnlyTheOwnerDecides(t *testing.T) {
	inRoom(t, server.Options{}, quick(2), func(t *table) {
		owner, other := t.near("Ann"), t.near("Bob")
		other.Choose(lobby.Plan{Setup: match.Default(modes.Zen), Wins: 1})
		for _, order := range []room.Order{{Start: true}, {Lock: new(true)}, {Remove: owner.Me}} {
			other.Ask(order)
		}
		t.play(time.Second)
		want(t, "untouched", owner.Ended == "" && !owner.Roster.Playing && !owner.Roster.Locked && owner.Plan.Setup.Mode == modes.Multi.ID, true)

		owner.Ask(room.Order{Lock: new(true)})
		t.play(time.Second)
		want(t, "a newcomer", t.near("Cy").Ended, room.RoomIsLocked)
		other.line.Cut(3 * time.Second)
		t.play(5 * time.Second)
		want(t, "a member who returns to a locked room", other.Online(), true)
		owner.Ask(room.Order{Remove: other.Me})
		t.play(time.Second)
		want(t, "the removed", other.Ended, room.Removed)
	})
}

func TestAClientSteersOnlyItsOwnSeats(t *testing.T) {
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		victim, thief := t.near("Ann"), t.near("Bob")
		victim.pilot, thief.pilot = nil, nil
		t.begin(1)
		snake := victim.round.World().Players[0].Snake
		heading := snake.Heading()
		thief.round.Steer(0, false, turn(0, (heading+1)%4))
		t.until("two steps", 10*time.Second, func() bool { return victim.round.World().Round.Step >= 3 })
		want(t, "the heading", snake.Heading(), heading)
		want(t, "the heading in the thief's picture", thief.round.World().Players[0].Snake.Heading(), heading)
	})
}

func TestATurnShowsAtTheNextStepAtAnyLatencyAndALateOneIsKept(t *testing.T) {
	for _, roundTrip := range []time.Duration{0, usualRoundTrip, 900 * time.Millisecond} {
		inRoom(t, server.Options{}, endless(2), func(t *table) {
			watching, g := t.near("Ann"), t.seat(t.Line(roundTrip), "Bob")
			g.pilot = nil
			t.begin(1)
			w := g.round.World()
			t.until("a step", 10*time.Second, func() bool { return w.Round.Step == 2 })
			to := (w.Players[1].Snake.Heading() + 1) % 4
			g.line.Cut(10 * time.Millisecond) // so that the turn is lost once, and comes late
			g.round.Steer(1, false, turn(1, to))
			t.until("the next step", time.Second, func() bool { return w.Round.Step == 3 })
			want(t, "the heading shown", w.Players[1].Snake.Heading(), to)
			t.until("the turn at the server", 3*time.Second, func() bool { return watching.round.World().Players[1].Snake.Heading() == to })
		})
	}
}

func TestABotSteersForWhoeverIsCutOffOrNotLooking(t *testing.T) {
	for name, leave := range map[string]func(*guest){
		"cut off":     func(g *guest) { g.line.Cut(20 * time.Second) },
		"not looking": func(g *guest) { g.idle = true },
	} {
		inRoom(t, server.Options{}, endless(2), func(t *table) {
			stays, goes := t.near("Ann"), t.seat(t.Line(usualRoundTrip), "Bob")
			t.begin(1)
			t.play(5 * time.Second)
			w := stays.round.World()
			step, points := w.Round.Step, w.Players[1].Score.Points
			leave(goes)
			t.play(20 * time.Second)
			want(t, name+": steps in 20 s", (w.Round.Step-step+4)/8, 20)
			want(t, name+": shown as away", stays.Roster.Member(goes.Me).Away, true)
			want(t, name+": the stand-in has scored", w.Players[1].Score.Points > points, true)
			goes.idle = false
			t.play(time.Second)
			want(t, name+": back in the same seat", !stays.Roster.Member(goes.Me).Away && slices.Equal(goes.round.Slots, []int{1}), true)
			t.end()
			want(t, name+": strays", t.strays(), 0)
		})
	}
}

func TestBotsAreNeverDrawnOnAWrongCell(t *testing.T) {
	inRoom(t, server.Options{}, endless(1, bot.Normal.ID, bot.Normal.ID), func(t *table) {
		g := t.seat(t.Line(usualRoundTrip), "Ann")
		t.begin(1)
		g.round.Slots, g.pilot = []int{1}, nil // so that the guest notes that bot's head
		t.play(time.Minute)
		if g.heads < 400 || g.wrongHeads*100 > g.heads {
			t.tb.Errorf("%d of %d heads were wrong", g.wrongHeads, g.heads)
		}
	})
}

func TestALargePlanArrivesOverASlowOrCutLine(t *testing.T) {
	plan := lobby.Plan{Setup: forPeople(match.Default(modes.Multi)), Wins: 1}
	plan.Setup.Level = &components.Terrain{Size: components.Size{Width: 256, Height: 256}}
	for cell := range 256 * 100 {
		plan.Setup.Level.Walls = append(plan.Setup.Level.Walls, components.Position{X: cell % 256, Y: cell / 256})
	}
	for _, cut := range []time.Duration{0, 3 * time.Second} {
		inRoom(t, server.Options{}, endless(2), func(t *table) {
			line := t.Line(usualRoundTrip)
			line.Uplink = len(room.JSON(room.KindPlan, plan)) / 15 // longer than either end waits in silence
			owner, other := t.seat(line, "Ann"), t.near("Bob")
			owner.Choose(plan)
			t.play(time.Second)
			line.Cut(cut)
			t.until("the plan", 40*time.Second, func() bool { return other.Plan.Setup.Level != nil })
		})
	}
}

func TestASeriesTakesNewcomersBetweenRoundsAndWaitsForNobodyLong(t *testing.T) {
	settings := quick(2)
	settings.Plan.Wins = 3
	inRoom(t, server.Options{}, settings, func(t *table) {
		ann, bob := t.near("Ann"), t.near("Bob")
		bob.pilot = nil
		t.begin(1)
		late := t.near("Cy")
		t.finish(time.Minute)
		want(t, "the latecomer only watched", len(late.round.Slots), 0)

		bob.Leave()
		ann.Ask(room.Order{Ready: new(true)})
		t.until("the next round", 17*time.Second, func() bool { return late.round.Number == 2 })
		s := late.round.Series
		want(t, "who plays", s.Next().Seats[0].Name+" "+s.Next().Seats[1].Name, "Ann Cy")
		want(t, "Ann's wins", s.Standings()[0].Slots[0] == 0 && s.Standings()[0].Wins == 1, true)
	})
}

func TestBotsFinishARoundQuickly(t *testing.T) {
	settings := roomtest.Playing(forPeople(match.Default(modes.Multi), bot.Hard.ID, bot.Hard.ID).With(twists.Survivor), 1)
	inRoom(t, server.Options{}, settings, func(t *table) {
		g := t.seat(t.Line(usualRoundTrip), "Ann")
		g.pilot = nil
		t.begin(1)
		t.finish(30 * time.Second)
		want(t, "the bots played on for longer", g.round.World().Round.Elapsed > 40*time.Second && g.round.World().Round.Over(), true)
	})
}

func TestWhenTheHostLeavesAllAreToldAndKeepTheRound(t *testing.T) {
	for reason, options := range map[room.Reason]server.Options{room.HostLeft: {Hosted: true}, room.ServerStopped: {}} {
		inRoom(t, options, endless(2), func(t *table) {
			host, g := t.near("Ann"), t.seat(t.Line(usualRoundTrip), "Bob")
			t.begin(1)
			t.play(20 * time.Second)
			if options.Hosted {
				host.Leave()
			} else {
				go t.Stop()
			}
			t.play(time.Second)
			result, err := g.round.Recorder().Replay().Check(nil)
			want(t, "told", g.Ended, reason)
			want(t, "kept", g.round.Done() && err == nil && result.Steps > 100, true)
		})
	}
}

func TestAServersRoomOutlivesItsOwner(t *testing.T) {
	inRoom(t, server.Options{}, endless(2), func(t *table) {
		maker := t.JoinAt(room.Link{Server: t.Link.Server}, t.Line(0), "Ann")
		t.Link = maker.Link
		t.play(time.Second)
		second := t.near("Bob")
		want(t, "the maker owns it", second.IsOwner(), false)
		maker.Leave()
		t.play(time.Second)
		want(t, "the next owns it", second.IsOwner(), true)
		second.Leave()
		time.Sleep(2 * time.Minute)
		want(t, "an empty room closes", t.near("Cy").Ended, room.NoSuchRoom)
	})
}

func TestABotPlaysOneRoundAndReturns(t *testing.T) {
	inRoom(t, server.Options{}, quick(2), func(t *table) {
		hashes := make(chan string)
		for range 2 {
			c := t.Join(t.Line(usualRoundTrip), "hard")
			go func() {
				round, err := c.PlayRound(t.tb.Context(), client.NewPilot(bot.Hard), client.Unwatched{})
				want(t, "the error", err, nil)
				hashes <- round.Recorder().Match.Result().Hash
			}()
		}
		want(t, "the hash", <-hashes, <-hashes)
	})
}

func TestWhoeverMissesAWholeRoundIsBroughtToItsEnd(t *testing.T) {
	inRoom(t, server.Options{}, quick(2), func(t *table) {
		ann, bob := t.near("Ann"), t.near("Bob")
		t.begin(1)
		bob.line.Cut(40 * time.Second)
		t.until("the first round's end", time.Minute, func() bool { return !ann.Roster.Playing })
		ann.Ask(room.Order{Start: true})
		t.play(45 * time.Second)
		want(t, "Bob's round", bob.round.Number, 2)
		want(t, "it is done", bob.round.Done(), true)
	})
}

func TestATurnForTheRoundBeforeDoesNotActInTheNext(t *testing.T) {
	inRoom(t, server.Options{}, endless(1), func(t *table) {
		ann, bob := t.near("Ann"), t.seat(t.Line(usualRoundTrip), "Bob")
		bob.pilot = nil
		t.begin(1)
		to := (bob.round.World().Players[1].Snake.Heading() + 1) % 4
		t.until("some steps", 10*time.Second, func() bool { return bob.round.World().Round.Step == 3 })
		bob.line.Cut(300 * time.Millisecond) // so that the next round is there first
		bob.round.Steer(1, false, turn(1, to))
		ann.Ask(room.Order{Stop: true})
		t.until("the round's end", time.Second, func() bool { return !ann.Roster.Playing })
		ann.Ask(room.Order{Start: true})
		t.until("the next round", time.Second, func() bool { return ann.round.Number == 2 })
		w := ann.round.World()
		heading := w.Players[1].Snake.Heading()
		t.until("some steps", 10*time.Second, func() bool { return w.Round.Step == 6 })
		want(t, "Bob's heading", w.Players[1].Snake.Heading(), heading)
	})
}

func TestAnEndlessRoundGoesOnIfItsBoardHasNoRoomForNewcomers(t *testing.T) {
	settings := endless(1)
	settings.Plan.Setup.Level = &components.Terrain{Size: components.Size{Width: match.MinSide, Height: match.MinSide}}
	for cell := range match.MinSide * (match.MinSide - 1) { // all but one row
		settings.Plan.Setup.Level.Walls = append(settings.Plan.Setup.Level.Walls, components.Position{X: cell % match.MinSide, Y: cell / match.MinSide})
	}
	inRoom(t, server.Options{}, settings, func(t *table) {
		ann := t.near("Ann")
		t.begin(1)
		crowd := t.near("Bob", "Cy", "Di", "Ed")
		t.play(time.Second)
		want(t, "the first round goes on", ann.Roster.Playing && ann.Roster.Round == 1, true)
		want(t, "the newcomers watch it", crowd.round != nil && len(crowd.round.Slots) == 0, true)
	})
}

func TestNobodyChangesColourWhenAnotherLeaves(t *testing.T) {
	inRoom(t, server.Options{}, quick(2), func(t *table) {
		ann, bob := t.near("Ann"), t.near("Bob") // both wish for the first colour
		dealt := bob.Roster.Member(bob.Me).People[0].Color
		ann.Leave()
		t.play(time.Second)
		want(t, "Bob's colour", bob.Roster.Member(bob.Me).People[0].Color, dealt)
	})
}

func TestASeatThatIsFreedGoesToWhoeverWaits(t *testing.T) {
	settings := quick(2)
	settings.Seats = 2
	inRoom(t, server.Options{}, settings, func(t *table) {
		pair, waiting := t.near("Ann", "Bob"), t.near("Cy")
		t.begin(1)
		pair.Sit(room.Sitting{People: []lobby.Person{{Name: "Ann"}}})
		t.finish(time.Minute)
		t.begin(2)
		want(t, "the slots", slices.Equal(slices.Concat(pair.round.Slots, waiting.round.Slots), []int{0, 1}) && len(waiting.round.Slots) == 1, true)
	})
}
