package scenes_test

import (
	"slices"
	"testing"
	"time"

	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/scenes/lobby"
	"snake/scenes/online"
	"snake/systems/modes"
)

// BenchmarkRoomFrames times the frames of one of four people in a room, each at a round trip of 150 ms, in real time.
// Bots steer for all four, between the frames. When a round ends the next begins.
func BenchmarkRoomFrames(b *testing.B) {
	const people, roundTrip = 4, 150 * time.Millisecond
	for _, mode := range modes.All() {
		b.Run(mode.ID, func(b *testing.B) {
			s := newStopwatch(b, b.TempDir())
			host := roomtest.OnLoopback(b, server.Options{}, roomtest.Playing(match.Default(mode), people))
			own := client.Join(host.Link, client.Options{Sitting: lobby.FirstSitting(s.App), Dial: host.Line(roundTrip).Dial})
			s.Push(online.Stay(s.App, s.Rounds, own, host.Link))
			pilots := map[*client.Client]*client.Pilot{own: client.NewPilot(bot.Normal)}
			for len(pilots) < people {
				pilots[host.Join(host.Line(roundTrip), "Rival")] = client.NewPilot(bot.Normal)
			}
			ticker := time.NewTicker(s.TickEvery)
			defer ticker.Stop()
			var openings []time.Duration
			var asked time.Time
			frame := func() {
				<-ticker.C
				before := own.Round
				if s.time(controls.Input{}); own.Round != before {
					s.time(controls.Input{})
					first := len(s.frames) - openingFrames
					openings, s.frames = append(openings, s.frames[first:]...), s.frames[:first]
				}
				ask := !own.Roster.Playing && time.Since(asked) > time.Second
				if ask {
					asked = time.Now()
				}
				for c, pilot := range pilots {
					steerOrGetReady(b, c, pilot, c != own, ask)
				}
			}
			for own.Round == nil || own.Round.Time() < 0 {
				frame()
			}
			s.frames = nil
			for b.Loop() {
				frame()
			}
			s.frames = append(slices.Repeat([]time.Duration{slices.Max(openings)}, openingFrames), s.frames...)
			s.report(b)
		})
	}
}

func steerOrGetReady(b *testing.B, c *client.Client, pilot *client.Pilot, windowless, ready bool) {
	if windowless {
		if c.Poll(); c.Round != nil {
			c.Round.Update(client.Unwatched{})
		}
	}
	if refusals := c.Refusals(); c.Ended != "" || len(refusals) > 0 {
		b.Fatal(c.Ended, refusals)
	}
	if ready {
		c.Ask(room.Order{Ready: new(true)})
	}
	if c.Round != nil {
		pilot.Steer(c.Round)
	}
}
