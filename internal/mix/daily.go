package mix

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
	"time"

	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
	"snake/systems/twists"
)

// challenges are twists that are fun together. They take turns, one a day, so a
// change to this list changes every day's challenge. A new twist changes none.
var challenges = [][]twists.Twist{
	{twists.Wrap, twists.Speedup},
}

// Daily is the challenge of a calendar date, in that date's own time zone.
func Daily(today time.Time) match.Setup {
	year, month, day := today.Date()
	const secondsADay = 24 * 60 * 60
	number := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)

	setup := match.Default(modes.Daily).With(challenges[number%uint64(len(challenges))]...)
	setup.Day = today.Format(time.DateOnly)
	sum := sha256.Sum256([]byte(setup.Day))
	setup.Seed = uint64(binary.BigEndian.Uint32(sum[:]))
	return setup
}

// Streak is the number of days in a row on which the player has scored in the
// daily challenge. It stands until today has been missed.
func Streak(folder *store.Store, today time.Time) int {
	scored := map[string]bool{}
	for _, table := range folder.Tables() {
		if rest, ok := strings.CutPrefix(table.Setup, modes.Daily.ID+" "); ok {
			day, _, _ := strings.Cut(rest, " ")
			scored[day] = true
		}
	}
	year, month, day := today.Date()
	scoredOn := func(daysAgo int) bool {
		return scored[time.Date(year, month, day-daysAgo, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)]
	}
	streak := 0
	for daysAgo := 1; scoredOn(daysAgo); daysAgo++ {
		streak++
	}
	if scoredOn(0) {
		streak++
	}
	return streak
}
