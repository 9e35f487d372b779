package client

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/room"
)

// Pilot is a built-in bot that steers this computer's seats. Like a person, it looks again when the picture is
// corrected, and may change its mind until the step is due.
type Pilot struct {
	bot   bot.Bot
	round *Round
	slots []int
	group *bot.Group

	step, corrections int          // of what it last saw
	moves             []room.Steer // that it has sent for the coming step
}

// NewPilot makes a Pilot for any number of rounds.
func NewPilot(b bot.Bot) *Pilot { return &Pilot{bot: b} }

// Steer decides on the coming step, if there is anything new to see. Call it after each Update.
func (p *Pilot) Steer(r *Round) {
	w := r.World()
	if r.Attend(); r.finished || r.failed || r.CatchingUp() {
		return
	}
	if p.round != r || !slices.Equal(p.slots, r.Slots) {
		names := make([]string, len(w.Players))
		for _, slot := range r.Slots {
			names[slot] = p.bot.ID
		}
		p.group, _ = bot.NewGroup(names, uint64(r.Number)) // the bot is a built-in one
		p.round, p.slots, p.step = r, r.Slots, -1
	}
	if p.step != w.Round.Step {
		p.moves = nil
	} else if p.corrections == r.Corrections {
		return
	}
	p.step, p.corrections = w.Round.Step, r.Corrections
	p.group.Forget()
	moves := room.Moves(w, p.group.Commands(w, nil))
	for _, slot := range r.Slots {
		if now := movesOf(moves, slot); !slices.Equal(now.Commands, movesOf(p.moves, slot).Commands) {
			r.Steer(slot, true, now.Commands...)
		}
	}
	p.moves = moves
}

func movesOf(moves []room.Steer, slot int) room.Steer {
	if i := slices.IndexFunc(moves, func(s room.Steer) bool { return s.Slot == slot }); i >= 0 {
		return moves[i]
	}
	return room.Steer{}
}
