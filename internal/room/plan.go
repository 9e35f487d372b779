package room

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/series"
	"snake/systems/modes"
	"snake/systems/twists"
)

// PlanOf is a lobby's plan as a room has it: with only the bots in its seats, and nothing that fixes the seed.
func PlanOf(plan lobby.Plan) lobby.Plan {
	setup := plan.Setup.WithNewestRules()
	setup.Seats, setup.Seed, setup.Day = slices.DeleteFunc(slices.Clone(setup.Seats), match.Seat.Human), 0, ""
	plan.Setup = setup
	return plan
}

// PartyPlan is what a room plays until its owner chooses: a series of the party modes, with no bots.
func PartyPlan() lobby.Plan {
	return PlanOf(lobby.Plan{Setup: match.Default(modes.Multi), Wins: lobby.UsualWins, Shuffled: true})
}

// CheckPlan makes a plan from the network plain, and refuses one that names anything that is not built in.
func CheckPlan(plan lobby.Plan) (lobby.Plan, error) {
	plan = PlanOf(plan)
	trial := plan.Setup
	trial.Seats = slices.Concat(match.Seats(match.MaxPeople), trial.Seats)
	if plan.Wins < 1 || plan.Wins > series.MaxWins {
		return plan, PastLimits
	}
	if _, err := CheckSetup(trial); err != nil {
		return plan, err
	}
	plan.Setup = replay.Shareable(plan.Setup)
	return plan, nil
}

// CheckSetup is CheckPlan for a round's setup.
func CheckSetup(setup match.Setup) (match.Setup, error) {
	if _, err := modes.ByID(setup.Mode); err != nil {
		return setup, UnknownGame
	}
	if len(setup.Twists) > len(twists.All()) || setup.Check() != nil {
		return setup, PastLimits
	}
	for _, seat := range setup.Seats {
		if known, _ := bot.ByID(seat.Bot); known.ID != seat.Bot {
			return setup, UnknownBot
		}
	}
	return replay.Shareable(setup), nil
}
