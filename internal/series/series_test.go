package series_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/internal/series"
	"snake/systems/modes"
	"snake/systems/twists"
)

func seated(mode modes.Mode, people int, bots ...string) match.Setup {
	setup := match.Default(mode)
	setup.Seats = match.Seats(people, bots...)
	return setup
}

func start(t *testing.T, wins int, setups ...match.Setup) series.Series {
	t.Helper()
	s, err := series.New(wins, 7, setups...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// play has the bots play a round, in which people never turn. It counts the deaths by culprit and victim as they happen.
func play(t *testing.T, setup match.Setup) (*match.Match, map[[2]int]int) {
	t.Helper()
	m, err := match.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	bots, err := bot.NewGroup(setup.BotsBySlot(), setup.Seed)
	if err != nil {
		t.Fatal(err)
	}
	defer bots.Close(m.World)
	takeouts := map[[2]int]int{}
	for !m.Over() {
		if m.Step(bots.Commands(m.World, nil)); m.World.Round.Step > 5000 {
			t.Fatalf("%s does not end", setup.Key())
		}
		for died := range m.World.Happened(components.Died) {
			if by := died.Snake.Crash.Culprit; by != nil && by != died.Snake.Player {
				takeouts[[2]int{by.Slot, died.Snake.Player.Slot}]++
			}
		}
	}
	return m, takeouts
}

// won adds rounds with these winners, where -1 is a draw. The others are placed by their slots.
func won(s series.Series, winners ...int) series.Series {
	for _, winner := range winners {
		var round series.Round
		for slot := range s.Teams {
			result := series.Result{Won: slot == winner, Place: slot + 2}
			if result.Won {
				result.Place = 1
			}
			round.Results = append(round.Results, result)
		}
		s.Rounds = append(slices.Clip(s.Rounds), round)
	}
	return s
}

func TestTheFirstToTheWinsTakesTheSeries(t *testing.T) {
	s := won(start(t, 2, seated(modes.LightCycles, 4)), 2, -1, 3)
	if s.Over() {
		t.Fatal("over at one win each")
	}
	s = won(s, 3)
	var order []int
	for _, side := range s.Standings() {
		order = append(order, side.Slots[0])
	}
	if !s.Over() || !slices.Equal(order, []int{3, 2, 0, 1}) {
		t.Errorf("over: %v, in the order %v", s.Over(), order)
	}
	if again := s.Rematch(8); again.Over() || len(again.Rounds) > 0 || len(s.Rounds) != 4 {
		t.Error("a rematch starts afresh, and leaves the old series alone")
	}
}

func TestSidesThatGetThereTogetherPlayOn(t *testing.T) {
	s := won(start(t, 1, seated(modes.LightCycles, 2)), 0)
	if s.Rounds[0].Results[1].Won = true; s.Over() {
		t.Error("it ended level")
	}
}

func TestAPartyOfTeamsPlaysEveryModeAndKnowsWhoTookOutWhom(t *testing.T) {
	party := series.Party(seated(modes.Multi, 1, "easy", "easy", "easy").With(twists.Teams))
	s, played, takeouts := start(t, series.MaxWins, party...), map[string]bool{}, 0
	for range series.PartyModes() {
		m, want := play(t, s.Next())
		s, played[m.Setup.Mode] = s.After(m), true
		round, got := s.Rounds[len(s.Rounds)-1], map[[2]int]int{}
		for _, takeout := range round.Takeouts {
			got[[2]int{takeout.By, takeout.Victim}] = takeout.Times
			takeouts++
		}
		if !reflect.DeepEqual(got, want) || round.Results[0].Won != round.Results[2].Won {
			t.Errorf("%s: got %v, want %v; results %v", m.Setup.Mode, got, want, round.Results)
		}
	}
	sides := s.Standings()
	if len(played) != len(series.PartyModes()) || takeouts == 0 || len(sides) != 2 || len(sides[0].Slots) != 2 || sides[0].Wins == 0 {
		t.Errorf("played %v, with %d take-outs and the sides %v", played, takeouts, sides)
	}
}

func TestTheSeedShufflesTheList(t *testing.T) {
	s, firsts := start(t, 3, series.Party(seated(modes.Multi, 2))...), map[string]bool{}
	for seed := range uint64(20) {
		firsts[s.Rematch(seed).Next().Mode] = true
	}
	if len(firsts) < 3 || !reflect.DeepEqual(s.Next(), s.Next()) {
		t.Errorf("series start with %v", firsts)
	}
}

func TestEndlessSetupsAreGivenAnEnd(t *testing.T) {
	bare := seated(modes.Multi, 0, "easy", "easy")
	bare.Raspberries = 0
	for _, setup := range []match.Setup{seated(modes.Multi, 0, "easy", "easy"), seated(modes.Zen, 0, "normal", "normal"), bare} {
		if m, _ := play(t, start(t, 1, setup).Next()); series.Endless(m) {
			t.Errorf("%s is endless", m.Setup.Key())
		}
	}
}

func TestTheEndSuitsHowTheRoundIsScored(t *testing.T) {
	multi := seated(modes.Multi, 0, "easy", "easy")
	for want, setup := range map[string]match.Setup{
		"target=25": multi, "target=500": multi.With(twists.Flavours), "timer=120": multi.With(twists.Longest),
	} {
		if key := start(t, 1, setup).Next().Key(); !slices.Contains(strings.Fields(key), "+"+want) {
			t.Errorf("%s has no %s", key, want)
		}
	}
}

func TestALevelThatThePeopleLoseGoesToTheBotsLeft(t *testing.T) {
	setup := seated(modes.Single, 1, "normal")
	setup.Level = &components.Terrain{Size: components.Size{Width: 20, Height: 20}}
	s := start(t, 1, setup)
	m, _ := play(t, s.Next())
	if results := s.After(m).Rounds[0].Results; m.World.Round.Outcome != components.Lost || !results[1].Won || results[0].Place != 2 {
		t.Errorf("%s, with %v", m.World.Round.Outcome, results)
	}
}

func TestASeriesNeedsRivals(t *testing.T) {
	allies := seated(modes.Multi, 2).With(twists.Teams)
	allies.Seats[0].Team, allies.Seats[1].Team = 1, 1
	for _, setup := range []match.Setup{match.Default(modes.Single), allies} {
		if _, err := series.New(3, 0, setup); !errors.Is(err, series.ErrNoRivals) {
			t.Errorf("%s: %v", setup.Key(), err)
		}
	}
}

func TestAStoredSeriesComesBackOrIsRefused(t *testing.T) {
	s := won(start(t, 3, series.Party(seated(modes.Multi, 2))...), 1, 0)
	data, _ := json.Marshal(s)
	var read series.Series
	if err := json.Unmarshal(data, &read); err != nil || read.Check() != nil || read.Next().Key() != s.Next().Key() || !reflect.DeepEqual(read.Standings(), s.Standings()) {
		t.Fatalf("%v, %v", err, read.Check())
	}
	if read.Rounds[0].Takeouts = []series.Takeout{{By: 2}}; read.Check() == nil {
		t.Error("a third player of two was accepted")
	}
	if read.Version++; !errors.Is(read.Check(), series.ErrNewer) {
		t.Error(read.Check())
	}
}

func TestAwardsComeFromWhatHappenedAndAreSpreadOut(t *testing.T) {
	s := won(start(t, 3, seated(modes.LightCycles, 2, "easy")), 2, 2, 0, 0, 0)
	s.Rounds[0].Takeouts = []series.Takeout{{By: 2, Victim: 1, Times: 3}}
	s.Rounds[1].Results[1].Mishaps = 2
	s.Rounds[1].Results[0].Points, s.Rounds[2].Results[1].Points = 5, 5 // shared, so nobody's
	want := []series.Award{
		{Kind: series.Comeback, Slot: 0, Count: 2},
		{Kind: series.Clumsy, Slot: 1, Count: 2},
		{Kind: series.Nemesis, Slot: 2, Victim: 1, Count: 3},
		{Kind: series.Hunter, Slot: 2, Count: 3},
	}
	if got := s.Awards(9); !slices.Equal(got, want) || !slices.Equal(s.Awards(2), want[:2]) {
		t.Errorf("got %v, want %v", got, want)
	}
}
