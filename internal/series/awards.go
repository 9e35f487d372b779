package series

import "slices"

// AwardKind is what an award is for.
type AwardKind uint8

// The awards, the rarest first, and what the Count of each is.
const (
	Comeback AwardKind = iota // the wins that the champion was behind by
	Nemesis                   // the times that one player took out the same Victim
	Hunter                    // take-outs
	Glutton                   // points
	Giant                     // the greatest length at the end of a round
	Clumsy                    // deaths that were no other player's doing
)

// Award is a player's title for what happened in a series.
type Award struct {
	Kind   AwardKind
	Slot   int
	Count  int
	Victim int // the slot of a Nemesis's
}

// Awards gives at most so many awards. Each goes to the one player who did best at it, and is
// left out if that is shared. People's come first, and nobody has two while another has none.
func (s Series) Awards(most int) (awards []Award) {
	earned, seats := s.earned(), s.Setups[0].Seats
	first := func(award Award) bool {
		return !slices.ContainsFunc(awards, func(given Award) bool { return given.Slot == award.Slot })
	}
	for _, wanted := range []func(Award) bool{
		func(award Award) bool { return seats[award.Slot].Human() && first(award) },
		first,
		func(Award) bool { return true },
	} {
		for _, award := range earned {
			if len(awards) < most && wanted(award) && !slices.Contains(awards, award) {
				awards = append(awards, award)
			}
		}
	}
	return awards
}

func (s Series) earned() (awards []Award) {
	if champion, behind := s.comeback(); behind >= 2 {
		awards = append(awards, Award{Kind: Comeback, Slot: champion, Count: behind})
	}
	seats := len(s.Teams)
	pairs, takeouts := make([]int, seats*seats), make([]int, seats)
	points, lengths, mishaps := make([]int, seats), make([]int, seats), make([]int, seats)
	for _, round := range s.Rounds {
		for _, takeout := range round.Takeouts {
			pairs[takeout.By*seats+takeout.Victim] += takeout.Times
			takeouts[takeout.By] += takeout.Times
		}
		for slot, result := range round.Results {
			points[slot] += result.Points
			lengths[slot] = max(lengths[slot], result.Length)
			mishaps[slot] += result.Mishaps
		}
	}
	if pair, times := soleBest(pairs); times >= 2 {
		awards = append(awards, Award{Kind: Nemesis, Slot: pair / seats, Victim: pair % seats, Count: times})
	}
	for i, counts := range [][]int{takeouts, points, lengths, mishaps} {
		if slot, count := soleBest(counts); count > 0 {
			awards = append(awards, Award{Kind: Hunter + AwardKind(i), Slot: slot, Count: count})
		}
	}
	return awards
}

// comeback is the first slot of the leading side, and the most wins that it was ever behind by.
func (s Series) comeback() (slot, behind int) {
	slot, wins := s.Standings()[0].Slots[0], make([]int, len(s.Teams))
	for _, round := range s.Rounds {
		for player, result := range round.Results {
			if result.Won {
				wins[player]++
			}
		}
		behind = max(behind, slices.Max(wins)-wins[slot])
	}
	return slot, behind
}

// soleBest finds the greatest count. If several share it, the count is 0.
func soleBest(counts []int) (index, count int) {
	count = slices.Max(counts)
	if index = slices.Index(counts, count); slices.Contains(counts[index+1:], count) {
		return 0, 0
	}
	return index, count
}
