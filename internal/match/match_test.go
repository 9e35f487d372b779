package match_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"snake/components"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func mustOpen(t testing.TB, setup match.Setup) *match.Match {
	t.Helper()
	m, err := match.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestTheClassicModesOpenAsDocumented(t *testing.T) {
	random := components.Position{}
	for _, c := range []struct {
		mode               modes.Mode
		board              components.Size
		head               components.Position
		speed, raspberries int
	}{
		{modes.Single, sized(32, 24), components.Position{X: 5, Y: 5}, 8, 1},
		{modes.Multi, sized(54, 36), random, 8, 10},
		{modes.Arcade, sized(32, 24), random, 5, 1},
		{modes.Gourmet, sized(30, 22), components.Position{X: 2, Y: 2}, 2, 1},
		{modes.Pocket, sized(16, 16), components.Position{X: 8, Y: 8}, 5, 1},
		{modes.Sprint, sized(30, 27), components.Position{X: 5, Y: 5}, 10, 1},
	} {
		w := mustOpen(t, match.Default(c.mode)).World
		if w.Board.Size != c.board || w.Beat.Interval != time.Second/time.Duration(c.speed) || len(w.Raspberries) != c.raspberries {
			t.Errorf("%s: board %v, beat %v, %d raspberries", c.mode.ID, w.Board.Size, w.Beat.Interval, len(w.Raspberries))
		}
		for _, snake := range w.Snakes {
			if head := snake.Head.Position(); c.head != random && head != c.head || snake.Body.Len() != 2 || snake.Heading() != components.Right {
				t.Errorf("%s: %d segments behind a head at %v, heading %v", c.mode.ID, snake.Body.Len(), head, snake.Heading())
			}
		}
	}
}

func TestTheResultOfRunningIntoTheWall(t *testing.T) {
	m := mustOpen(t, match.Default(modes.Single))
	for range 100 {
		m.Step(nil)
	}
	result := m.Result()
	want := match.Standing{Name: "Player 1", Length: 3, Head: components.Position{X: 31, Y: 5}}
	if result.Steps != 27 || result.Outcome != components.Lost || result.Snakes[0] != want {
		t.Errorf("result %+v", result)
	}
}

func TestMatchesRunInParallelToOneHash(t *testing.T) {
	hashes := make([]uint64, 8)
	var running sync.WaitGroup
	for i := range hashes {
		running.Go(func() {
			m, _ := match.New(match.Default(modes.Multi).With(twists.Flavours), nil)
			for step := range 500 {
				m.Step([]components.Command{{Player: step % 2, Direction: components.Direction(step / 7 % 4)}})
			}
			hashes[i] = m.Hash()
		})
	}
	running.Wait()
	for _, hash := range hashes {
		if hash != hashes[0] || hash == mustOpen(t, match.Default(modes.Multi)).Hash() {
			t.Fatalf("hashes %x", hashes)
		}
	}
}

func TestBadSetupsAreRefusedWithTheReason(t *testing.T) {
	crowd := func(n int) []match.Seat { return match.Seats(0, strings.Fields(strings.Repeat("easy ", n))...) }
	for want, spoil := range map[string]func(*match.Setup){
		"width must be from 4 to 512, not 3":    func(s *match.Setup) { s.Board.Width = 3 },
		"height must be from 4 to 512, not 513": func(s *match.Setup) { s.Board.Height = 513 },
		"speed must be from 1 to 60, not 0":     func(s *match.Setup) { s.Speed = 0 },
		"snakes must be from 1 to 256, not 257": func(s *match.Setup) { s.Seats = crowd(257) },
		"people must be from 0 to 16, not 17":   func(s *match.Setup) { s.Seats = match.Seats(17) },
		"no room for 17 snakes":                 func(s *match.Setup) { s.Board, s.Seats = sized(4, 4), crowd(17) },
		"choose from single, multi":             func(s *match.Setup) { s.Mode = "solo" },
		"off its 4x4 board": func(s *match.Setup) {
			s.Level = &components.Terrain{Size: sized(4, 4), Walls: []components.Position{{X: 4}}}
		},
	} {
		setup := match.Default(modes.Single)
		spoil(&setup)
		if _, err := match.New(setup, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestKeysTellSetupsApartButNotSeedsOrSecrets(t *testing.T) {
	setup := match.Default(modes.Gourmet).With(twists.Wrap)
	setup.Seed, setup.Seats = 7, match.Seats(1, "hard", "http://me:secret@localhost", "hard")
	if got, want := setup.Key(), "gourmet 30x22 speed:2 raspberries:1 +flavours +speedup=5 +wrap hard:2 players:1 remote:1"; got != want {
		t.Errorf("key %q, want %q", got, want)
	}
}

func TestAStoredSetupOpensTheSameRound(t *testing.T) {
	setup := match.Default(modes.Gourmet).With(twists.Speedup.With(2))
	setup.Level = &components.Terrain{Name: "Post", Size: sized(9, 9), Starts: []components.Pose{{Heading: components.Down}}}
	stored, err := json.Marshal(setup)
	var read match.Setup
	if err != nil || json.Unmarshal(stored, &read) != nil {
		t.Fatalf("%s does not read back: %v", stored, err)
	}
	if read.Key() != setup.Key() || mustOpen(t, read).Hash() != mustOpen(t, setup).Hash() || read.ConstantSpeed() {
		t.Errorf("%s reads as another round", stored)
	}
}

func TestOnlyADayFixesTheSeed(t *testing.T) {
	plain, daily := match.Setup{Seed: 1}, match.Setup{Seed: 1, Day: "2027-01-01"}
	if plain.Reseeded(2).Seed != 2 || daily.Reseeded(2).Seed != 1 {
		t.Errorf("seeds %d and %d, want 2 and 1", plain.Reseeded(2).Seed, daily.Reseeded(2).Seed)
	}
}

func TestVacantSeatsChangeNothingUntilOneIsTaken(t *testing.T) {
	setup := match.Default(modes.Arena)
	plain, _ := match.New(setup, nil)
	open, err := match.New(setup.WithVacancies(match.MaxPeople), nil)
	if err != nil {
		t.Fatal(err)
	}
	for range 20 {
		plain.Step(nil)
		open.Step(nil)
	}
	if plain.Hash() != open.Hash() {
		t.Error("the two rounds differ")
	}
	before, slot := open.World.Snapshot(), len(setup.Seats)
	open.Step([]components.Command{{Player: slot, Direction: components.NoTurn, Action: components.Sit}})
	if snakes := open.Result().Snakes; len(snakes) != slot+1 || snakes[slot].Name != "Player 2" {
		t.Errorf("the result ends with %+v", snakes[len(snakes)-1])
	}
	if open.World.Restore(before); open.Hash() != plain.Hash() {
		t.Error("the seat is still taken in the state from before")
	}
	setup.Seats[0].Vacant = true
	if setup.Check() == nil {
		t.Error("a vacant seat may come before a taken one")
	}
}
