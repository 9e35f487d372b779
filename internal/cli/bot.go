package cli

import (
	"fmt"
	"time"

	"snake/internal/bot"
	"snake/internal/botserver"
)

type botCommand struct {
	Name   string        `arg:"" help:"A bot from 'snake list bots'."`
	Listen listenAddress `default:"8000" placeholder:"ADDRESS" help:"A port on loopback, or HOST:PORT. Port 0 picks a free one (default: ${default})."`
	Think  time.Duration `default:"100ms" placeholder:"TIME" help:"The most time for a move, for a bot that can use it (default: ${default})."`
}

func (c botCommand) Run(streams Streams) error {
	served, err := bot.ByID(c.Name)
	if err != nil {
		return err
	}
	if c.Think <= 0 || c.Think > botserver.MaxThink {
		return fmt.Errorf("--think must be above 0 and at most %v, not %v", botserver.MaxThink, c.Think)
	}
	ctx, stop := interruptible()
	defer stop()
	listener, err := c.Listen.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	if _, err := fmt.Fprintln(streams.Out, urlOf(listener.Addr())); err != nil {
		return err
	}
	return botserver.Serve(ctx, listener, botserver.Options{Bot: served, Think: c.Think, Version: version})
}
