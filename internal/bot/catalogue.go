// Package bot steers snakes without a person.
//
// The built-in bots read only traits and shared components, so they
// play every mode and twist without knowing its name. Their effort is counted
// in cells, never in time, and the rivals remember nothing between steps: a move
// follows from the seed, the slot and the world, so a resumed round goes on exactly.
// The solver keeps a plan, and makes a new one from the world when it is resumed.
package bot

import (
	"cmp"
	"slices"
	"strings"

	"snake/components"
	"snake/internal/lang"
)

// Bot is a built-in player.
type Bot struct {
	ID    string
	Name  string
	About string // one line, for players

	rank        int // its place in lists
	newStrategy func(v *view) strategy
}

// strategy picks the moves of one seat.
type strategy interface {
	move(w *components.World, snake *components.Snake) components.Direction
}

// catalogue is written only while the package is initialised.
var catalogue []Bot

func register(bot Bot) Bot {
	catalogue = append(catalogue, bot)
	slices.SortFunc(catalogue, func(a, b Bot) int { return cmp.Compare(a.rank, b.rank) })
	return bot
}

// All lists the bots, weakest first.
func All() []Bot { return slices.Clone(catalogue) }

// ByID finds a built-in bot, whatever the letter case. The error lists the known ones.
func ByID(id string) (Bot, error) {
	var known []string
	for _, bot := range catalogue {
		if strings.EqualFold(bot.ID, strings.TrimSpace(id)) {
			return bot, nil
		}
		known = append(known, bot.ID)
	}
	return Bot{}, lang.Errorf("unknown bot %q: choose from %s", id, strings.Join(known, ", "))
}
