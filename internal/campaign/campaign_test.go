package campaign

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/level"
	"snake/internal/match"
	"snake/systems/systemstest"
	"snake/systems/twists"
)

func open(t *testing.T, setup match.Setup) *match.Match {
	t.Helper()
	round, err := match.New(setup, nil)
	if err != nil {
		t.Fatalf("%s: %v", setup.Key(), err)
	}
	return round
}

// play has a bot take each person's seat.
func play(t *testing.T, stage Stage, player bot.Bot, players int, seed uint64) *match.Match {
	t.Helper()
	const maxSteps = 3000
	round := open(t, stage.Setup(players).WithSeed(seed))
	group, err := bot.NewGroup(append(slices.Repeat([]string{player.ID}, players), stage.Rivals...), seed)
	if err != nil {
		t.Fatal(err)
	}
	for !round.Over() && round.World.Round.Step < maxSteps {
		round.Step(group.Commands(round.World, nil))
	}
	if err := systemstest.Check(round.World); err != nil {
		t.Fatalf("%s, seed %d: %v", stage.ID, seed, err)
	}
	return round
}

func TestABotFinishesEveryStageWithinPar(t *testing.T) {
	const tries = 20
	for _, stage := range Stages() {
		for players, want := range map[int]int{1: MaxStars, 2: 1} {
			seed := uint64(0)
			for seed < tries && stage.Rate(play(t, stage, bot.Hard, players, seed)).Stars < want {
				seed++
			}
			if seed == tries {
				t.Errorf("%s for %d: no round of %d earns %d stars", stage.ID, players, tries, want)
			}
		}
	}
}

func TestEveryStageIsWholeAndReadable(t *testing.T) {
	if len(Stages()) != 30 {
		t.Errorf("%d stages, want 30", len(Stages()))
	}
	for _, stage := range Stages() {
		if stage.About == "" || stage.Goal == (level.Goal{}) || stage.Par == 0 {
			t.Errorf("%s lacks a hint, a goal or a par", stage.ID)
		}
		// That leaves cells of over 20 pixels at 1366x768.
		if stage.Width > 40 || stage.Height > 25 {
			t.Errorf("%s is %s", stage.ID, stage.Size)
		}
		for _, finding := range stage.Inspect() {
			t.Errorf("%s at %v: %s", stage.ID, finding.Cells[0], finding.Kind)
		}
		if starts := len(stage.Terrain("").Starts); starts < MaxPlayers+len(stage.Rivals) {
			t.Errorf("%s has only %d starts", stage.ID, starts)
		}
	}
}

// A raspberry in a dead end would cost a life.
func TestNoStageHasADeadEnd(t *testing.T) {
	for _, stage := range Stages() {
		round := open(t, stage.Setup(1))
		for at, tile := range stage.Tiles() {
			ways := 0
			for _, heading := range components.Directions {
				if to := round.World.Board.Next(at, heading); stage.Contains(to) && stage.At(to) != level.Wall {
					ways++
				}
			}
			if tile == level.Floor && ways < 2 {
				t.Errorf("%s has a dead end at %v", stage.ID, at)
			}
		}
	}
}

func TestEachChapterBringsInOneIdea(t *testing.T) {
	for chapter, has := range []func(Stage) bool{
		func(s Stage) bool { return len(s.Terrain("").Walls) > 0 },
		func(s Stage) bool { return s.Terrain("").Wraps },
		func(s Stage) bool { return len(s.Terrain("").Gates) > 0 },
		func(s Stage) bool { return len(s.Twists) > 0 },
		func(s Stage) bool { return len(s.Rivals) > 0 },
	} {
		for i, stage := range Stages()[:(chapter+1)*ChapterLength] {
			if want := i/ChapterLength == chapter; has(stage) != want {
				t.Errorf("%s has the idea of chapter %d: %v, want %v", stage.ID, chapter+1, !want, want)
			}
		}
	}
}

func TestAStoredSetupIsStillItsStage(t *testing.T) {
	for _, stage := range Stages() {
		setup := stage.Setup(1 + stage.Number%2)
		setup.Seed, setup.Seats[0].Name, setup.Seats[0].Color = 99, "Kim", 5
		data, _ := json.Marshal(setup)
		var stored match.Setup
		if err := json.Unmarshal(data, &stored); err != nil {
			t.Fatal(err)
		}
		if got, ok := StageOf(stored); !ok || got.ID != stage.ID {
			t.Errorf("%s came back as %q", stage.ID, got.ID)
		}
	}
}

func TestChangedRulesAreNotTheCampaign(t *testing.T) {
	for name, change := range map[string]func(*match.Setup){
		"slower":     func(s *match.Setup) { s.Speed = 1 },
		"a twist":    func(s *match.Setup) { *s = s.With(twists.Phantom) },
		"less to do": func(s *match.Setup) { *s = s.With(twists.Target.With(1)) },
		"no walls":   func(s *match.Setup) { s.Level.Walls = nil },
		"no level":   func(s *match.Setup) { s.Level = nil },
		"a bot":      func(s *match.Setup) { s.Seats = match.Seats(0, "hard") },
	} {
		setup := Stages()[3].Setup(1)
		change(&setup)
		if _, ok := StageOf(setup); ok {
			t.Errorf("%s: it still counts", name)
		}
	}
}

func TestStarsFollowTheTime(t *testing.T) {
	stage := Stages()[0]
	round := play(t, stage, bot.Hard, 1, 1)
	for elapsed, want := range map[time.Duration]int{
		stage.Par + 999*time.Millisecond:    3,
		stage.Par + time.Second:             2,
		stage.TimeForStars(2):               2,
		stage.TimeForStars(2) + time.Second: 1,
		time.Hour:                           1,
	} {
		if round.World.Round.Elapsed = elapsed; stage.Rate(round).Stars != want {
			t.Errorf("%v earns %d stars, want %d", elapsed, stage.Rate(round).Stars, want)
		}
	}
	if round.World.Players[0].Control.Bot = true; stage.Rate(round).Cleared() {
		t.Error("a rival's win clears the stage")
	}
}

func TestTwoPlayersMustReachTheGoal(t *testing.T) {
	stage := Stages()[0]
	for points, want := range map[[2]int]bool{{2, 1}: false, {2, 2}: false, {1, 6}: true, {6, 6}: true} {
		round := open(t, stage.Setup(2))
		for slot, player := range round.World.Players {
			player.Score.Points = points[slot]
		}
		round.World.Supply.Raspberries = 0
		round.World.RemoveItem(round.World.Raspberries[0])
		for !round.Over() {
			round.Step(nil)
		}
		if got := stage.Rate(round).Cleared(); got != want {
			t.Errorf("with %v points it is cleared: %v", points, got)
		}
	}
}

func TestTheThirdStarNeedsARoundWithNoCrash(t *testing.T) {
	stage := Stages()[0]
	for players := 1; players <= MaxPlayers; players++ {
		round := play(t, stage, bot.Hard, players, 1)
		round.World.Round.Elapsed = time.Second
		round.World.Players[players-1].Life.Deaths = 1
		if stars := stage.Rate(round).Stars; stars != 2 {
			t.Errorf("%d players and a crash earn %d stars", players, stars)
		}
	}
}

func TestAtMostHalfTheGoalsArePointsAndNoChapterEndsOnOne(t *testing.T) {
	points := slices.DeleteFunc(slices.Clone(Stages()), func(s Stage) bool { return s.Goal.Points == 0 })
	if 2*len(points) > len(Stages()) {
		t.Errorf("%d goals are points", len(points))
	}
	for _, stage := range points {
		if stage.Number%ChapterLength == 0 {
			t.Errorf("%s ends a chapter", stage.ID)
		}
	}
}

func TestOutlivingTheOthersDoesNotDoATask(t *testing.T) {
	for _, stage := range Stages() {
		if !stage.Task().HasGoal() || len(stage.Rivals) > 0 {
			continue
		}
		round := open(t, stage.Setup(2))
		round.World.Players[0].Score.Points = 1
		for _, player := range round.World.Players {
			player.Life.Left, player.Snake.Crash.Cause = 1, components.HitSelf
		}
		if round.Step(nil); !round.Over() || stage.Rate(round).Cleared() {
			t.Errorf("%s is %s, and earns %+v", stage.ID, round.World.Round.Outcome, stage.Rate(round))
		}
	}
}

func TestAStageWithRivalsFailsAtOnce(t *testing.T) {
	tried := 0
	for _, stage := range Stages() {
		if len(stage.Rivals) == 0 || stage.Goal.LastSnake && len(stage.Rivals) == 1 {
			continue
		}
		m := open(t, stage.Setup(1))
		tried++
		m.World.Players[0].Life.Left = 0
		if m.Step(nil); m.World.Round.Outcome != components.Lost {
			t.Errorf("%s is %s", stage.ID, m.World.Round.Outcome)
		}
	}
	if tried == 0 {
		t.Error("no stage has rivals")
	}
}
