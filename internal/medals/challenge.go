package medals

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pelletier/go-toml/v2"

	"snake/internal/gallery"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/systems/modes"
	"snake/systems/twists"
)

//go:generate go run ./measure ladders.toml

//go:embed ladders.toml
var laddersFile []byte

// Ladders has the ladder of each setup that has been measured, by its LadderKey.
var Ladders = sync.OnceValue(func() (ladders map[string]Ladder) {
	if err := toml.Unmarshal(laddersFile, &ladders); err != nil {
		panic(err) // the file is built in, and a test reads it
	}
	return ladders
})

// LadderKey is a setup's Key without its day, since the daily challenge's twists come round again.
func LadderKey(setup match.Setup) string {
	setup.Day = ""
	return setup.Key()
}

// Challenge is a twist or a mode that has medals.
type Challenge struct {
	// Twist is the zero Twist for a mode.
	Twist twists.Twist
	// Setups are where its medals are won, each by its own ladder. The first is the one that the menus start.
	Setups []match.Setup
}

// Challenges lists the modes for one person, and then the gallery's twists. It includes those that have not been measured.
func Challenges() (all []Challenge) {
	for _, mode := range modes.All() {
		if mode.Humans == 1 && mode.ID != modes.Daily.ID {
			all = append(all, Challenge{Setups: []match.Setup{match.Default(mode)}})
		}
	}
	for _, twist := range gallery.Twists() {
		setups := []match.Setup{gallery.Setup(twist)}
		// A twist that makes a game by itself also counts when it is added to Single player.
		if own := setups[0]; len(own.Seats) == 1 && len(own.Twists) == 1 {
			usual, _ := twists.ByID(twist.ID) // it came from the catalogue
			setups = append(setups, match.Default(modes.Single).With(usual))
		}
		all = append(all, Challenge{twist, setups})
	}
	return all
}

// course is a setup of a challenge that has been measured.
type course struct {
	challenge string // the Key of its first setup
	ladder    Ladder
	speed     int
	orFaster  bool
}

// courses are by their keys without the speed. They are listed when first needed, which is after plugins are installed.
var courses = sync.OnceValue(func() map[string]course {
	byKey := map[string]course{}
	for _, challenge := range Challenges() {
		for _, setup := range challenge.Setups {
			if ladder, measured := Ladders()[setup.Key()]; measured {
				rest, _ := cutSpeed(setup.Key())
				byKey[rest] = course{challenge.Setups[0].Key(), ladder, setup.Speed, !speedHelps(setup)}
			}
		}
	}
	return byKey
})

// speedHelps reports whether a faster snake has it easier: it races a clock, or a crash does not end its round.
func speedHelps(setup match.Setup) bool {
	helped := []string{twists.Timer.ID, twists.Shrink.ID, twists.Peaceful.ID, twists.Longest.ID}
	return slices.ContainsFunc(setup.Twists, func(twist twists.Twist) bool { return slices.Contains(helped, twist.ID) })
}

// cutSpeed takes the speed out of a key. It is the last in there, since a title may say anything.
func cutSpeed(key string) (rest string, speed int) {
	const label = " speed:"
	at := strings.LastIndex(key, label)
	if at < 0 {
		return key, 0
	}
	number, after, _ := strings.Cut(key[at+len(label):], " ")
	speed, _ = strconv.Atoi(number) // what is no number is no course's speed
	return key[:at] + " " + after, speed
}

// courseOf finds the course that a table of scores counts for. A day's challenge is a course of its own.
func courseOf(key string) (course, bool) {
	if day, ok := dayOf(key); ok {
		setup := mix.Daily(day)
		ladder, measured := Ladders()[LadderKey(setup)]
		return course{challenge: key, ladder: ladder}, measured && setup.Key() == key
	}
	rest, speed := cutSpeed(key)
	c, known := courses()[rest]
	return c, known && (speed == c.speed || speed > c.speed && c.orFaster)
}

// dayOf reads the date from the key of a daily challenge.
func dayOf(key string) (time.Time, bool) {
	rest, isDaily := strings.CutPrefix(key, modes.Daily.ID+" ")
	date, _, _ := strings.Cut(rest, " ")
	day, err := time.Parse(time.DateOnly, date)
	return day, isDaily && err == nil
}

// LadderOf gives the ladder of a setup in which medals can be won.
func LadderOf(setup match.Setup) (Ladder, bool) {
	c, ok := courseOf(setup.Key())
	return c.ladder, ok
}
