package cli

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"
	"runtime/debug"

	"github.com/pkg/browser"

	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/page"
	"snake/internal/room"
	"snake/internal/room/hosting"
	"snake/internal/room/server"
	"snake/internal/series"
	"snake/scenes"
	"snake/scenes/online"
	"snake/scenes/shell"
	"snake/systems/modes"
)

// roomFlags say what a room plays until its owner chooses otherwise. There --players is the room's seats for people.
type roomFlags struct {
	setupFlags
	Wins *int `placeholder:"N" help:"Play a series: the first to win N rounds, 1 to 99."`
}

func (f roomFlags) settings(streams Streams) (settings server.Settings, err error) {
	if f.Players != nil {
		if settings.Seats = *f.Players; settings.Seats < 1 || settings.Seats > match.MaxPeople {
			return settings, fmt.Errorf("--players must be from 1 to %d, not %d", match.MaxPeople, settings.Seats)
		}
	}
	party := f.Mode == "" && f.Level == "" && f.Twists == nil && f.Board == nil && f.Speed == nil
	f.Mode, f.Players = cmp.Or(f.Mode, modes.Multi.ID), nil
	setup, err := f.setup(streams.warn)
	if err != nil {
		return settings, err
	}
	settings.Plan, settings.Least, settings.Seed = lobby.Plan{Setup: setup, Wins: 1}, cmp.Or(settings.Seats, setup.Humans(), 1), f.Seed
	if party {
		settings.Plan.Wins, settings.Plan.Shuffled = lobby.UsualWins, true
	}
	if f.Wins != nil {
		if settings.Plan.Wins = *f.Wins; *f.Wins < 1 || *f.Wins > series.MaxWins {
			return settings, fmt.Errorf("--wins must be from 1 to %d, not %d", series.MaxWins, *f.Wins)
		}
	}
	if settings.Plan, err = room.CheckPlan(settings.Plan); err != nil {
		return settings, err
	}
	// Whatever would keep the first round from starting is said now.
	full := settings.Plan
	full.Setup.Seats = append(match.Seats(settings.Least), full.Setup.Seats...)
	if full.IsSeries() {
		_, err = full.Series(0)
	} else {
		_, err = match.New(full.Setup, nil)
	}
	return settings, err
}

type hostCommand struct {
	roomFlags
	Listen listenAddress `placeholder:"ADDRESS" help:"A port on loopback, or HOST:PORT. Without it, the whole network can join."`
}

func (c hostCommand) Run(streams Streams) error {
	settings, err := c.settings(streams)
	if err != nil {
		return err
	}
	return openWindow(func(g *scenes.Game) (shell.Scene, error) {
		session, err := online.Host(g.App, g.Rounds, string(c.Listen), settings)
		if err != nil {
			return nil, fmt.Errorf("%w; choose another address with --listen", err)
		}
		fmt.Fprintln(streams.Out, session.Invite())
		return session, nil
	})
}

type serveCommand struct {
	roomFlags
	Listen listenAddress  `default:"7425" placeholder:"ADDRESS" help:"A port on loopback, or HOST:PORT. Port 0 picks a free one (default: ${default})."`
	Open   bool           `help:"Open the game in this computer's browser."`
	Rooms  int            `default:"${rooms}" placeholder:"N" help:"The most rooms at once (default: ${default})."`
	Proxy  []netip.Prefix `placeholder:"NETWORK" help:"Believe X-Forwarded-For from proxies there, as in 10.0.0.5/32. Those on this machine always are."`
}

func (c serveCommand) Run(streams Streams) error {
	const mostRooms = 100_000
	settings, err := c.settings(streams)
	if err != nil {
		return err
	}
	if c.Rooms < 1 || c.Rooms > mostRooms {
		return fmt.Errorf("--rooms must be from 1 to %d, not %d", mostRooms, c.Rooms)
	}
	ctx, stop := interruptible()
	defer stop()
	listener, err := c.Listen.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	debug.SetGCPercent(400) // with less headroom, the collector makes a full server's steps late
	log := slog.New(slog.NewTextHandler(streams.Err, nil))
	rooms := server.New(server.Options{Rooms: c.Rooms, Proxies: c.Proxy, Log: log, Page: page.Handler(page.Own, log)})
	code, err := rooms.Open(settings)
	if err != nil {
		return err
	}
	_, own, link := hosting.Links(listener, code)
	if _, err := fmt.Fprintln(streams.Out, link); err != nil {
		return err
	}
	log.Info("serving", "address", listener.Addr().String())
	defer log.Info("stopped")
	if c.Open {
		browser.Stdout = streams.Err
		go func() {
			if err := browser.OpenURL(own.Server); err != nil {
				log.Info("open this in a browser", "address", own.Server)
			}
		}()
	}
	return rooms.Serve(ctx, listener)
}
