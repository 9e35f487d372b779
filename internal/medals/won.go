package medals

import (
	"time"

	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
)

// Won is the best medal of each challenge and each day, by the Key of its first setup.
type Won map[string]Medal

// WonIn works out the medals that a folder's scores have earned.
func WonIn(home *store.Store) Won {
	won := Won{}
	for _, table := range home.Tables() {
		if c, counts := courseOf(table.Setup); counts {
			won[c.challenge] = max(won[c.challenge], c.ladder.Medal(table.Scores[0].Points))
		}
	}
	return won
}

// Of is the medal that the player holds in the challenge that a setup counts for.
func (w Won) Of(setup match.Setup) Medal {
	if c, counts := courseOf(setup.Key()); counts {
		return w[c.challenge]
	}
	return None
}

// On is the medal of a day's challenge.
func (w Won) On(day time.Time) Medal { return w[mix.Daily(day).Key()] }

// Count is how many challenges and days have reached a medal.
func (w Won) Count(medal Medal) (count int) {
	for _, held := range w {
		if held >= medal {
			count++
		}
	}
	return count
}

// Total is the number of medals. A gold comes with its silver and its bronze.
func (w Won) Total() int { return w.Count(Bronze) + w.Count(Silver) + w.Count(Gold) }
