package seats

import (
	"fmt"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/shell"
)

// Bots is the Controller of all of a round's bots.
type Bots struct {
	app   *shell.App
	group *bot.Group
}

// NewBots starts the bots that a setup names.
func NewBots(app *shell.App, setup match.Setup) (*Bots, error) {
	group, err := bot.NewGroup(setup.BotsBySlot(), setup.Seed)
	if err != nil {
		return nil, err
	}
	return &Bots{app: app, group: group}, nil
}

// Between these parts of the beat the bots take turns to choose their moves, so that the frame with the step has none to choose.
const thinkFrom, thinkUntil = 0.15, 0.75

// Ready is false while a bot has yet to answer.
func (b *Bots) Ready(w *components.World, overdue time.Duration) bool {
	defer b.showNotices()
	progress := 1 + float64(overdue)/float64(w.Beat.Interval)
	b.group.Prepare(w, (progress-thinkFrom)/(thinkUntil-thinkFrom))
	return b.group.Ready(w)
}

// Commands appends each living bot's move.
func (b *Bots) Commands(w *components.World, commands []components.Command) []components.Command {
	defer b.showNotices()
	return b.group.Commands(w, commands)
}

func (b *Bots) showNotices() {
	for _, notice := range b.group.Notices() {
		b.app.Notify(lang.T(notice.Text, notice.Name))
	}
}

// Close tells remote bots that the round has ended.
func (b *Bots) Close(w *components.World) {
	b.group.Close(w)
	// The program waits for the store before it ends, and so for these messages too.
	b.app.Store.Background(fmt.Sprintf("bots %p", b), func() error {
		b.group.Wait()
		return nil
	})
}

// Trouble counts the requests that remote bots have failed.
func (b *Bots) Trouble() string {
	moves, other := 0, 0
	for _, failures := range b.group.Failures() {
		moves, other = moves+failures.Moves, other+failures.Other
	}
	if moves+other == 0 {
		return ""
	}
	return lang.T("Server failures: moves %d, other requests %d", moves, other)
}
