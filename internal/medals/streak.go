package medals

import "time"

// Days is the daily challenges that count for a streak, by their dates: "2027-01-02".
type Days map[string]bool

// Days are those with a medal, and those that were scored at all before there were medals.
func (l Lifetime) Days(won Won) Days {
	days := Days{}
	for _, date := range l.get().EarlyDays {
		days[date] = true
	}
	for key, medal := range won {
		if day, ok := dayOf(key); ok && medal >= Bronze {
			days[day.Format(time.DateOnly)] = true
		}
	}
	return days
}

// Has reports whether a date counts, in its own time zone.
func (d Days) Has(day time.Time) bool { return d[day.Format(time.DateOnly)] }

// Streak is the number of days in a row. Today, while it does not count, does not break it.
func (d Days) Streak(today time.Time) int {
	year, month, date := today.Date()
	day := time.Date(year, month, date, 0, 0, 0, 0, time.UTC) // where no day is skipped or doubled
	if !d.Has(day) {
		day = day.AddDate(0, 0, -1)
	}
	return d.runUpTo(day)
}

func (d Days) runUpTo(day time.Time) (run int) {
	for ; d.Has(day); day = day.AddDate(0, 0, -1) {
		run++
	}
	return run
}

// LongestStreak is the most days in a row that there have been.
func (d Days) LongestStreak() (longest int) {
	for date := range d {
		if day, err := time.Parse(time.DateOnly, date); err == nil && !d.Has(day.AddDate(0, 0, 1)) {
			longest = max(longest, d.runUpTo(day))
		}
	}
	return longest
}
