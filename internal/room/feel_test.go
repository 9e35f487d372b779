package room_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/systems/modes"
	"snake/systems/twists"
)

const usualRoundTrip = 150 * time.Millisecond

type opener func(testing.TB, server.Options, server.Settings) *roomtest.Server

// everyGame is each mode with some of its bots, and each twist in Multiplayer with one.
func everyGame() map[string]match.Setup {
	games := map[string]match.Setup{}
	for _, mode := range modes.All() {
		games[mode.ID] = forPeople(match.Default(mode), mode.Bots[:min(len(mode.Bots), 6)]...)
	}
	for _, twist := range twists.All() {
		setup := forPeople(match.Default(modes.Multi), bot.Normal.ID).With(twist)
		setup.Board.Width, setup.Board.Height = 24, 18
		games["+"+twist.ID] = setup
	}
	return games
}

// playRough plays a game over lines with delay, jitter and loss, of which one is cut midway.
func playRough(tb testing.TB, open opener, setup match.Setup, length time.Duration) *table {
	t := &table{Server: open(tb, server.Options{}, roomtest.Playing(setup, 2)), tb: tb}
	for i, names := range [][]string{{"Ann"}, {"Bob"}, nil} {
		line := t.Line(usualRoundTrip - time.Duration(i)*30*time.Millisecond)
		line.Jitter, line.Loss = 30*time.Millisecond, 0.01
		t.seat(line, names...)
	}
	t.begin(1)
	t.play(4*time.Second + length/2)
	t.guests[1].line.Cut(2 * time.Second)
	t.play(length / 2)
	t.end()
	return t
}

func TestEveryGameEndsAlikeForAllAndNothingIsTakenBack(t *testing.T) {
	for name, setup := range everyGame() {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name[0] == '+' {
				t.Skip("the modes are enough for a short run")
			}
			synctest.Test(t, func(t *testing.T) {
				played := playRough(t, roomtest.InMemory, setup, 8*time.Second)
				if strays := played.strays(); strays > 0 {
					t.Fatalf("%d guests ended on another world", strays)
				}
				for i, g := range played.guests {
					if g.takenBack > 0 {
						t.Errorf("guest %d was shown %d deaths or points before they were certain", i, g.takenBack)
					}
					if _, err := g.round.Recorder().Replay().Check(nil); err != nil {
						t.Errorf("guest %d's replay: %v", i, err)
					}
				}
			})
		})
	}
}

// feel is how a round of bots in people's seats went.
type feel struct {
	turns, late, heads, wrongHeads, deaths, localDeaths int
	up, down                                            roomtest.Traffic
	seconds                                             float64 // of all the guests together
}

func (f *feel) add(other feel) {
	f.turns, f.late, f.heads, f.wrongHeads = f.turns+other.turns, f.late+other.late, f.heads+other.heads, f.wrongHeads+other.wrongHeads
	f.deaths, f.localDeaths, f.seconds = f.deaths+other.deaths, f.localDeaths+other.localDeaths, f.seconds+other.seconds
	f.up.Bytes, f.up.Packets = f.up.Bytes+other.up.Bytes, f.up.Packets+other.up.Packets
	f.down.Bytes, f.down.Packets = f.down.Bytes+other.down.Bytes, f.down.Packets+other.down.Packets
}

// measureFeel plays Multiplayer on a crowded board at 150 ms, and then the same bots with no network.
func measureFeel(tb testing.TB, open opener, gather time.Duration, people int, loss float64, seed uint64, length time.Duration) (f feel) {
	setup := forPeople(match.Default(modes.Multi))
	setup.Seed, setup.Board.Width, setup.Board.Height = seed, 32, 24
	t := &table{Server: open(tb, server.Options{Gather: gather}, roomtest.Playing(setup, people)), tb: tb}
	for i := range people {
		line := t.Line(usualRoundTrip - 10*time.Millisecond)
		line.Jitter, line.Loss = 10*time.Millisecond, loss
		line.Seed(seed<<8 + uint64(i))
		t.seat(line, fmt.Sprint("Guest ", i))
	}
	t.begin(1)
	t.play(4 * time.Second)
	for _, g := range t.guests {
		up, down := g.line.Traffic()
		f.add(feel{up: roomtest.Traffic{Bytes: -up.Bytes, Packets: -up.Packets}, down: roomtest.Traffic{Bytes: -down.Bytes, Packets: -down.Packets}})
	}
	t.play(length)
	t.end()
	for _, g := range t.guests {
		own := feel{heads: g.heads, wrongHeads: g.wrongHeads, seconds: length.Seconds(), deaths: g.round.World().Players[g.round.Slots[0]].Life.Deaths}
		own.turns, own.late = g.round.Turns()
		own.up, own.down = g.line.Traffic()
		f.add(own)
	}
	f.localDeaths = localDeaths(tb, t.guests[0].round.Recorder().Match.Setup, t.guests[0].round.World().Round.Step)
	return f
}

func localDeaths(tb testing.TB, setup match.Setup, steps int) (deaths int) {
	m, err := match.New(setup, nil)
	if err != nil {
		tb.Fatal(err)
	}
	group, _ := bot.NewGroup(slices.Repeat([]string{bot.Normal.ID}, len(m.World.Players)), 1)
	for range steps {
		m.Step(group.Commands(m.World, nil))
	}
	for _, player := range m.World.Players {
		deaths += player.Life.Deaths
	}
	return deaths
}

func TestAFarRoomFeelsLocal(t *testing.T) { wantLocalFeel(t, 0) }

func TestAFarRoomOnAFullServerFeelsLocal(t *testing.T) { wantLocalFeel(t, server.MaxGather) }

func wantLocalFeel(t *testing.T, gather time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		f := measureFeel(t, roomtest.InMemory, gather, 8, 0, 1, time.Minute)
		t.Logf("%+v", f)
		if f.turns < 500 || f.late*100 > f.turns || f.wrongHeads*200 > f.heads {
			t.Errorf("%d of %d turns were late, and %d of %d heads were drawn on a wrong cell", f.late, f.turns, f.wrongHeads, f.heads)
		}
		if 2*f.deaths > 3*f.localDeaths {
			t.Errorf("%d deaths, against %d with no network", f.deaths, f.localDeaths)
		}
		if most := max(f.up.Bytes, f.down.Bytes); float64(most)/f.seconds > 2000 {
			t.Errorf("%.0f bytes a second", float64(most)/f.seconds)
		}
	})
}

// timeToReturn cuts a guest's line, and gives the time from its return until the guest steers again and sees the present.
func timeToReturn(tb testing.TB, open opener, cut time.Duration) time.Duration {
	t := &table{Server: open(tb, server.Options{}, roomtest.Playing(forPeople(match.Default(modes.Multi)), 2)), tb: tb}
	stays, goes := t.seat(t.Line(0), "Ann"), t.seat(t.Line(usualRoundTrip), "Bob")
	t.begin(1)
	t.play(5 * time.Second)
	goes.line.Cut(cut)
	t.play(cut)
	back := time.Now()
	t.until("the return", 10*time.Second, func() bool {
		return goes.Online() && !stays.Roster.Member(goes.Me).Away && goes.round.World().Round.Step >= stays.round.World().Round.Step
	})
	return time.Since(back)
}

var cuts = []time.Duration{300 * time.Millisecond, 800 * time.Millisecond, 1300 * time.Millisecond, 2 * time.Second, 5100 * time.Millisecond, 30 * time.Second}

func TestAGuestIsBackInPlayWithinASecond(t *testing.T) {
	for _, cut := range cuts {
		synctest.Test(t, func(t *testing.T) {
			if took := timeToReturn(t, roomtest.InMemory, cut); took > time.Second {
				t.Errorf("it took %v after a cut of %v", took, cut)
			}
		})
	}
}
