package match_test

import (
	"flag"
	"testing"

	"snake/internal/match"
	"snake/internal/match/matchtest"
	"snake/systems/modes"
	"snake/systems/twists"
)

// These tests read the catalogue, so they cover a new mode or twist unasked.

var largerSets = flag.Int("sets", 80, "how many seeded sets of twists to play")

func whole() matchtest.Suite { return matchtest.Suite{Sets: *largerSets} }

func TestEveryMode(t *testing.T) { whole().Modes(t) }

func TestEveryPairOfTwists(t *testing.T) { whole().Pairs(t) }

func TestLargerSetsOfTwists(t *testing.T) { whole().LargerSets(t) }

func TestEveryTwistAmongALevelsThings(t *testing.T) { whole().Things(t) }

func TestEveryTwistOnOddBoards(t *testing.T) { whole().OddBoards(t) }

func TestAnyModeWithExtremeNumbersOnATinyBoard(t *testing.T) { whole().ExtremeNumbers(t) }

func TestEveryTwistWithTheMostSnakes(t *testing.T) { whole().MostSnakes(t) }

func TestAnUneventfulStepAllocatesNothingUnderAnyTwist(t *testing.T) { whole().NoAllocation(t) }

func TestARestoredWorldPlaysOnAsTheOriginal(t *testing.T) { whole().Restoring(t) }

func TestEveryRuleHoldsUpWhenSnakesMoveAtDifferentPaces(t *testing.T) { whole().UnevenPaces(t) }

func TestAFurtherMoveInWhichNoSnakeMovesChangesNothing(t *testing.T) { whole().IdleMoves(t) }

func TestFewPairsAreRefused(t *testing.T) {
	all := twists.All()
	pairs, refused := 0, 0
	for i, first := range all {
		for _, conflict := range first.Conflicts {
			if _, err := twists.ByID(conflict.With); err != nil || conflict.Why == "" {
				t.Errorf("%s declares a conflict with %q, which needs a twist and a reason", first.ID, conflict.With)
			}
		}
		for _, second := range all[:i] {
			pairs++
			if _, err := match.New(match.Default(modes.Single).With(first, second), nil); err != nil {
				refused++
			}
		}
	}
	if refused*100 > pairs*3 {
		t.Errorf("%d of %d pairs are refused, more than 3%%", refused, pairs)
	}
}
