package twists

import (
	"slices"

	"snake/components"
	"snake/systems"
)

// MaxTeams is the most teams in a round.
const MaxTeams = 4

// Teams puts every player on a Side, and lets team-mates through each other.
// The core adds up a side's points, and lets it win together.
var Teams = register(Twist{
	ID:     "teams",
	Name:   "Teams",
	About:  "Team-mates pass through each other, share a score and win together.",
	Params: Params{{Name: "teams", Value: 2, Min: 2, Max: MaxTeams}},
	Systems: func(params Params) []systems.System {
		count := params.Value("teams")
		return []systems.System{
			{Phase: systems.Setup, Run: func(w *components.World) { giveSides(w, count) }},
			systems.PassThrough(isTeamMate),
		}
	},
})

// DealTeams gives each seat one of so many teams, from 1. A seat keeps the one that it chose.
// The others go in turn to the smallest team, and so does a seat whose choice is not in play.
func DealTeams(count int, chosen []int) []int {
	teams, sizes := make([]int, len(chosen)), make([]int, count)
	for seat, team := range chosen {
		if team >= 1 && team <= count {
			teams[seat] = team
			sizes[team-1]++
		}
	}
	for seat := range teams {
		if teams[seat] == 0 {
			smallest := slices.Index(sizes, slices.Min(sizes))
			teams[seat] = smallest + 1
			sizes[smallest]++
		}
	}
	return teams
}

var choosingTeams = components.PlayersWith(components.ChosenTeamType)

func giveSides(w *components.World, count int) {
	chosen := make([]int, len(w.Players))
	for player, team := range choosingTeams.In(w) {
		chosen[player.Slot] = int(*team)
	}
	for slot, team := range DealTeams(count, chosen) {
		components.Attach(w, w.Players[slot].Entity, components.SideType, components.Side(team-1))
	}
}

// isTeamMate is false for a player's own snakes, which stay as deadly to it as ever.
func isTeamMate(_ *components.World, snake *components.Snake, thing *components.Thing) bool {
	return thing.Snake != nil && thing.Snake.Player != snake.Player && snake.Player.Allied(thing.Snake.Player)
}
