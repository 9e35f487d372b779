package room_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/internal/series"
	"snake/systems/twists"
)

// players are those that a guest steers.
func (g *guest) players() (players []*components.Player) {
	if g.round != nil {
		for _, slot := range g.round.Slots {
			players = append(players, g.round.World().Players[slot])
		}
	}
	return players
}

// awaitSnakes waits until each of a guest's people has had a snake, under the name and in the colour that the roster has.
func (t *table) awaitSnakes(g *guest, within time.Duration) {
	t.tb.Helper()
	people := g.Roster.Member(g.Me).People
	t.until("the newcomers' snakes", within, func() bool {
		unborn := func(player *components.Player) bool { return player.Length() == 0 }
		return len(g.players()) == len(people) && !slices.ContainsFunc(g.players(), unborn)
	})
	t.play(300 * time.Millisecond)
	for i, player := range g.players() {
		seat := t.guests[0].round.Recorder().Match.Setup.Seats[player.Slot]
		want(t, "a newcomer's name", seat.Name, people[i].Name)
		want(t, "a newcomer's colour", *player.Color, people[i].Color)
	}
}

// wantOneGame ends the round. Every guest must have the same world, and a replay that plays to it from its file.
func (t *table) wantOneGame(players int) {
	t.tb.Helper()
	t.end()
	want(t, "strays", t.strays(), 0)
	for _, g := range []*guest{t.guests[0], t.guests[len(t.guests)-1]} {
		kept, err := replay.Read(bytes.NewReader(g.round.Recorder().Replay().Bytes()))
		if err != nil {
			t.tb.Fatal(err)
		}
		result, err := kept.Check(nil)
		want(t, "playing the replay", err, nil)
		want(t, "the round", g.round.Number, 1)
		want(t, "the snakes of the result", len(result.Snakes), players)
	}
}

func TestAnEndlessRoundSeatsNewcomersUntilTheRoomIsFull(t *testing.T) {
	inRoom(t, server.Options{}, endless(1, bot.Easy.ID), func(t *table) {
		first := t.near("Ann")
		t.begin(1)
		t.play(30 * time.Second)
		before := standings(first.round.World())
		want(t, "vacant seats are no players", len(before), 2)
		for computer, people := range []int{1, 4, 4, 4, 2} {
			var names []string
			for person := range people {
				names = append(names, fmt.Sprint("Guest ", computer, person))
			}
			t.awaitSnakes(t.seat(t.Line(usualRoundTrip), names...), 2*time.Second)
		}
		late := t.near("Zed")
		t.play(time.Second)
		want(t, "the seventeenth watches", len(late.players()), 0)

		worn := map[components.Color]bool{}
		for slot, player := range first.round.World().Players {
			if worn[*player.Color] = true; slot < len(before) && player.Score.Points < before[slot].points {
				t.tb.Errorf("player %d has lost points", slot)
			}
		}
		want(t, "the bot has its snake", first.round.World().Players[1].Control.Bot, true)
		want(t, "colours", len(worn), match.MaxPeople+1)
		t.wantOneGame(match.MaxPeople + 1)
	})
}

func TestANewcomerTakesTheSeatThatSomebodyHasLeftButNotItsPoints(t *testing.T) {
	inRoom(t, server.Options{}, endless(1), func(t *table) {
		t.near("Ann")
		t.begin(1)
		leaver := t.near("Bob") // during the countdown
		t.awaitSnakes(leaver, 6*time.Second)
		leaver.Leave()
		t.guests = t.guests[:1]
		seat := func() *components.Player { return t.guests[0].round.World().Players[1] }
		t.until("the stand-in's points", time.Minute, func() bool { return seat().Score.Points > 2 })
		newcomer := t.near("Cy")
		t.until("the seat to be cleared", time.Second, func() bool { return seat().Score.Points == 0 })
		t.awaitSnakes(newcomer, 2*time.Second)
		t.wantOneGame(2)
	})
}

func TestARoundCanEndWhileNewcomersWaitForRoom(t *testing.T) {
	setup := endless(1).Plan.Setup
	setup.Board = components.Size{Width: match.MinSide, Height: match.MinSide}
	inRoom(t, server.Options{}, roomtest.Playing(setup, 1), func(t *table) {
		t.near("Ann")
		t.begin(1)
		t.play(5 * time.Second)
		t.seat(t.Line(0), "Bob", "Cy", "Di", "Ed")
		t.play(time.Second)
		t.wantOneGame(5)
	})
}

func TestEveryEndlessGameSeatsANewcomer(t *testing.T) {
	for name, setup := range everyGame() {
		trial := setup
		trial.Seats = match.Seats(1)
		if m, err := match.New(trial, nil); err != nil || !series.Endless(m) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			inRoom(t, server.Options{}, roomtest.Playing(setup, 1), func(t *table) {
				t.seat(t.Line(usualRoundTrip), "Ann")
				t.begin(1)
				t.play(5 * time.Second)
				newcomer := t.seat(t.Line(usualRoundTrip), "Bob")
				t.awaitSnakes(newcomer, 2*time.Second)
				t.play(3 * time.Second)
				want(t, "a newcomer has a team if there are teams", newcomer.players()[0].Side != nil, name == "+"+twists.Teams.ID)
				t.wantOneGame(len(setup.Seats) + 2)
			})
		})
	}
}

func TestAFirstTryThatRunsOutOfTimeIsFollowedByOneMore(t *testing.T) {
	inRoom(t, server.Options{}, endless(1), func(t *table) {
		slow, dead := t.Line(usualRoundTrip), t.Line(usualRoundTrip)
		slow.Cut(6 * time.Second)
		dead.Cut(time.Hour)
		late, lost := t.seat(slow, "Ann"), t.Join(dead, "Bob")
		t.play(11 * time.Second)
		lost.Poll()
		want(t, "the slow one's people", len(late.Roster.Member(late.Me).People), 1)
		want(t, "the other's end", lost.Ended, room.Unreachable)
	})
}
