package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/scenes"
	"snake/scenes/online"
	"snake/scenes/shell"
)

type joinCommand struct {
	Link   string `arg:"" optional:"" help:"A room's link or code, or a server's address for a new room. Without it, the rooms on this network are listed."`
	Record string `placeholder:"FILE" help:"Write the first round's replay to this file."`
	Bot    string `placeholder:"NAME" help:"With no window, have a bot from 'snake list bots' take a seat and play one round."`
	JSON   bool   `help:"With --bot, print the round's result as JSON."`
}

func (c joinCommand) Run(streams Streams) error {
	link, err := room.ParseLink(c.Link)
	switch {
	case err != nil && c.Link != "":
		return fmt.Errorf("%q is no link or code of a room", c.Link)
	case c.Bot != "" && c.Link == "":
		return errors.New("--bot needs the link of a room")
	case c.Bot != "":
		return c.playAsBot(link, streams)
	case c.JSON:
		return errors.New("--json needs --bot")
	}
	return openRecording(c.Record, func(g *scenes.Game, onStop func(*replay.Replay)) (shell.Scene, error) {
		if c.Link == "" {
			list := online.NewNearby(g.App, g.Rounds)
			list.OnStop = onStop
			return list, nil
		}
		session := online.Join(g.App, g.Rounds, link)
		session.OnStop = onStop
		return session, nil
	})
}

func (c joinCommand) playAsBot(link room.Link, streams Streams) error {
	steering, err := bot.ByID(c.Bot)
	if err != nil {
		return err
	}
	if _, err := checkRecord(c.Record); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	member := client.Join(link, client.Options{Sitting: room.Sitting{Name: steering.ID, People: []lobby.Person{{Name: steering.ID}}}})
	defer func() { <-member.Leave() }()
	if link.Code == "" {
		fmt.Fprintln(streams.Err, member.Link) // of the new room, for others to join
	}
	round, err := member.PlayRound(ctx, client.NewPilot(steering), client.Unwatched{})
	if round == nil || round.Failed() {
		return err
	}
	played, result := round.Recorder().Replay(), round.Recorder().Match.Result()
	if c.Record != "" {
		err = cmp.Or(err, played.WriteFile(c.Record))
	}
	if c.JSON {
		return cmp.Or(err, json.NewEncoder(streams.Out).Encode(result))
	}
	return cmp.Or(err, writeResult(streams.Out, played, result))
}
