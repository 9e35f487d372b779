package mix_test

import (
	"fmt"
	"testing"
	"time"

	"snake/internal/match"
	"snake/internal/mix"
)

func day(month time.Month, day int) time.Time {
	return time.Date(2027, month, day, 12, 0, 0, 0, time.UTC)
}

func challenge(today time.Time) string {
	setup := mix.Daily(today)
	return fmt.Sprint(setup.Key(), " seed:", setup.Seed)
}

func TestADateHasOneChallengeEverywhereAndInEveryRelease(t *testing.T) {
	const want = "daily 2027-03-01 26x20 speed:8 raspberries:1 +mines=3 +phantom +speedup=5 seed:473592705"
	for _, today := range []time.Time{
		time.Date(2027, 3, 1, 0, 0, 0, 0, time.FixedZone("east", 14*3600)),
		time.Date(2027, 3, 1, 23, 59, 59, 0, time.FixedZone("west", -12*3600)),
	} {
		if got := challenge(today); got != want {
			t.Errorf("%v: got %s, want %s", today, got, want)
		}
	}
}

func TestEachDayHasNewTwistsThatPlay(t *testing.T) {
	seen := map[string]bool{}
	for i := range 37 {
		setup := mix.Daily(day(12, 15+i))
		picked := fmt.Sprint(setup.Twists)
		if _, err := match.New(setup, nil); err != nil || seen[picked] || len(setup.Twists) < 2 || len(setup.Twists) > 3 {
			t.Errorf("%s: %s, seen before: %t, %v", setup.Day, picked, seen[picked], err)
		}
		seen[picked] = true
	}
}

func TestRestartingKeepsTheDaysSeed(t *testing.T) {
	if setup := mix.Daily(day(3, 1)); setup.Reseeded(7).Seed != setup.Seed {
		t.Error("the seed changed")
	}
}
