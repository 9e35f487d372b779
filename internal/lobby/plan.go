package lobby

import (
	"snake/internal/match"
	"snake/internal/series"
)

// UsualWins take a series, unless its players choose otherwise.
const UsualWins = 3

// Plan is what is to be played, and for how long.
type Plan struct {
	Setup    match.Setup `json:"setup"`
	Wins     int         `json:"wins"`
	Shuffled bool        `json:"shuffled,omitempty"` // the party modes are played, with the setup's seats and teams
}

// IsSeries reports whether more is to be played than one round of the setup.
func (p Plan) IsSeries() bool { return p.Wins > 1 || p.Shuffled }

// Series is the series that the plan makes.
func (p Plan) Series(seed uint64) (series.Series, error) {
	if p.Shuffled {
		return series.New(p.Wins, seed, series.Party(p.Setup)...)
	}
	return series.New(p.Wins, seed, p.Setup)
}
