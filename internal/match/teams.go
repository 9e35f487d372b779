package match

import (
	"slices"
	"strconv"
	"strings"

	"snake/systems/twists"
)

// TeamCount is the number of teams, or 0 if everybody plays alone.
func (s Setup) TeamCount() int {
	if i := twists.Index(s.Twists, twists.Teams); i >= 0 {
		return s.Twists[i].Params.Value("teams")
	}
	return 0
}

// Teams is each seat's team as the round will deal it, from 1. It is nil without teams.
func (s Setup) Teams() []int {
	if s.TeamCount() == 0 {
		return nil
	}
	chosen := make([]int, len(s.Seats))
	for slot, seat := range s.Seats {
		chosen[slot] = seat.Team
	}
	return twists.DealTeams(s.TeamCount(), chosen)
}

// lineUp is the part of a Key that says who plays with whom, unless that is as dealt in turn.
// Teams are renumbered as they first appear, since their numbers make no difference to a score.
func (s Setup) lineUp() []string {
	var seen []int
	var numbers []string
	inTurn := true
	for slot, team := range s.Teams() {
		if !slices.Contains(seen, team) {
			seen = append(seen, team)
		}
		number := slices.Index(seen, team)
		numbers, inTurn = append(numbers, strconv.Itoa(number+1)), inTurn && number == slot%s.TeamCount()
	}
	if inTurn {
		return nil
	}
	return []string{"teams:" + strings.Join(numbers, ",")}
}
