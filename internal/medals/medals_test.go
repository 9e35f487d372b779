package medals

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"snake/internal/gallery"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/sprite"
	"snake/internal/store"
	"snake/systems/modes"
	"snake/systems/twists"
)

func folder(t testing.TB) *store.Store {
	home := store.Open(t.TempDir())
	t.Cleanup(home.Flush)
	return home
}

func score(home *store.Store, setup match.Setup, points int) {
	home.AddScore(setup.Key(), store.Score{Round: strconv.Itoa(points), Points: points})
}

func march(day int) time.Time {
	return time.Date(2027, 3, day, 23, 30, 0, 0, time.FixedZone("", -8*3600))
}

func TestALadderGivesTheMedalThatPointsReach(t *testing.T) {
	for points, want := range map[int]Medal{0: None, 9: None, 10: Bronze, 19: Bronze, 20: Silver, 40: Gold, 999: Gold} {
		if got := (Ladder{10, 20, 40}).Medal(points); got != want {
			t.Errorf("%d points earn %s", points, got.Name())
		}
	}
}

func TestEveryLadderRisesAndEveryDayHasOne(t *testing.T) {
	for key, l := range Ladders() {
		if l[0] < 2 || l[0] >= l[1] || l[1] >= l[2] {
			t.Errorf("%s: %v", key, l)
		}
	}
	for day := range 400 {
		if _, ok := LadderOf(mix.Daily(march(day))); !ok {
			t.Fatalf("%s has no medals", mix.Daily(march(day)).Key())
		}
	}
}

func TestSettingsThatMakeItEasierWinNoMedal(t *testing.T) {
	changed := func(setup match.Setup, change func(*match.Setup)) match.Setup {
		change(&setup)
		return setup
	}
	faster, slower := func(s *match.Setup) { s.Speed = 20 }, func(s *match.Setup) { s.Speed-- }
	portals := gallery.Setup(twists.Portals)
	for _, test := range []struct {
		setup  match.Setup
		counts bool
	}{
		{portals, true},
		{changed(portals, faster), true},
		{changed(match.Default(modes.Single), faster), true},
		{match.Default(modes.Single).With(twists.Portals), true},
		{changed(portals, slower), false},
		{changed(portals, func(s *match.Setup) { s.Raspberries = 5 }), false},
		{changed(portals, func(s *match.Setup) { s.Board.Width = 100 }), false},
		{portals.With(twists.Peaceful), false},
		{changed(match.Default(modes.TimeAttack), faster), false},
		{changed(match.Default(modes.Zen), faster), false},
		{changed(match.Default(modes.Battlesnake), func(s *match.Setup) { s.Seats = match.Seats(1, "easy") }), false},
		{changed(mix.Daily(march(1)), slower), false},
		{changed(mix.Daily(march(1)), func(s *match.Setup) { s.Twists = mix.Daily(march(2)).Twists }), false},
		{mix.Daily(march(1)).WithSeed(1), false},
		{match.Default(modes.Multi), false},
	} {
		home := folder(t)
		score(home, test.setup, 100_000)
		if got := WonIn(home).Total() == 3; got != test.counts {
			t.Errorf("whether %s counts: %v", test.setup.Key(), got)
		}
	}
}

func TestAChallengeHoldsTheBestMedalOfItsSetups(t *testing.T) {
	home, own, added := folder(t), gallery.Setup(twists.Portals), match.Default(modes.Single).With(twists.Portals)
	score(home, own, Ladders()[own.Key()].Points(Bronze))
	score(home, added, Ladders()[added.Key()].Points(Silver))
	if won := WonIn(home); won.Of(own) != Silver || won.Total() != 2 || won.Of(match.Default(modes.Single)) != None {
		t.Errorf("got %v", won)
	}
}

func TestAStreakTakesABronzeButKeepsTheDaysBeforeMedals(t *testing.T) {
	home := folder(t)
	for _, day := range []int{1, 3, 4} {
		score(home, mix.Daily(march(day)), 1)
	}
	lifetime := NewLifetime(home)
	play := func(day, short int) {
		ladder, _ := LadderOf(mix.Daily(march(day)))
		lifetime.Add(Figures{Rounds: 1})
		score(home, mix.Daily(march(day)), ladder.Points(Bronze)-short)
	}
	play(5, 0)
	play(6, 1)
	play(7, 0)
	home.Flush()

	days := NewLifetime(home).Days(WonIn(home))
	for today, want := range map[int]int{1: 1, 5: 3, 6: 3, 7: 1, 8: 1, 9: 0} {
		if got := days.Streak(march(today)); got != want {
			t.Errorf("on day %d the streak is %d, want %d", today, got, want)
		}
	}
	if got := days.LongestStreak(); got != 3 {
		t.Errorf("the longest is %d", got)
	}
}

func TestTwoCopiesOfTheGameBothCount(t *testing.T) {
	dir := t.TempDir()
	a, b := store.Open(dir), store.Open(dir)
	first, second := NewLifetime(a), NewLifetime(b)
	first.Add(Figures{1, 10, time.Minute, 13})
	second.Add(Figures{1, 5, time.Minute, 8})
	second.Meet("wrap")
	a.Flush()
	b.Flush()
	after := NewLifetime(store.Open(dir))
	if got := after.Figures(); got != (Figures{2, 15, 2 * time.Minute, 13}) || !slices.Equal(after.Met(), []string{"wrap"}) {
		t.Errorf("got %+v and %v", got, after.Met())
	}
}

func TestEveryRewardIsDrawnInBothStylesAndCanBeWon(t *testing.T) {
	most := Earned{Medals: len(All) * len(Challenges()), Stars: 90}
	for _, reward := range slices.Concat(Hats, Skins) {
		if picture := sprite.Named(string(reward.Sprite)); picture == nil || len(picture.Layers) == 0 || picture.Dots == "" {
			t.Errorf("%s lacks layers or dots", reward.ID)
		}
		if !most.Unlocks(reward) || (Earned{}).Unlocks(reward) {
			t.Errorf("%s is out of reach, or free", reward.ID)
		}
	}
}

func BenchmarkWonInTenYearsOfDays(b *testing.B) {
	home, tables := folder(b), map[string][]store.Score{}
	for day := range 3650 {
		tables[mix.Daily(march(day)).Key()] = []store.Score{{Points: 50}}
	}
	if err := (store.Format[map[string][]store.Score]{Version: 1}).Write(home, "scores.json", tables); err != nil {
		b.Fatal(err)
	}
	WonIn(home)
	for b.Loop() {
		WonIn(home)
	}
}
