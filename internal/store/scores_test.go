package store_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"

	"snake/internal/store"
)

func result(round string, points int) store.Score {
	return store.Score{Round: round, Name: "Ada", Date: time.Date(2027, 1, 2, 3, 4, 5, 0, time.UTC), Points: points, Length: points + 3, Time: time.Minute}
}

func points(scores []store.Score) (all []int) {
	for _, score := range scores {
		all = append(all, score.Points)
	}
	return all
}

func TestTheTenBestOfEachSetupAreKept(t *testing.T) {
	s := open(t)
	var places []int
	for i, points := range []int{5, 9, 2, 3, 4, 6, 7, 8, 10, 11, 1, 12, 9} {
		places = append(places, s.AddScore("single", result(strconv.Itoa(i), points)))
	}
	s.AddScore("pocket", result("other", 1))
	if want := []int{1, 1, 3, 3, 3, 2, 2, 2, 1, 1, 0, 1, 5}; !slices.Equal(places, want) {
		t.Errorf("got places %v, want %v", places, want)
	}
	later := reopen(s)
	if got, want := points(later.Scores("single")), []int{12, 11, 10, 9, 9, 8, 7, 6, 5, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if tables := later.Tables(); len(tables) != 2 || tables[0].Scores[0] != result("other", 1) {
		t.Errorf("got %v", tables)
	}
}

func TestTheQuickerOfEqualScoresIsBetter(t *testing.T) {
	s, quick := open(t), result("quick", 5)
	quick.Time = time.Second
	s.AddScore("pocket", result("slow", 5))
	if place := s.AddScore("pocket", quick); place != 1 {
		t.Errorf("got place %d", place)
	}
}

func TestAResumedRoundIsScoredOnce(t *testing.T) {
	s, friend := open(t), result("round", 2)
	friend.Slot = 1
	s.AddScore("multi", result("round", 3))
	s.AddScore("multi", friend)
	s = reopen(s)
	s.AddScore("multi", result("round", 8))
	s.AddScore("multi", result("no points", 0))
	if got := points(reopen(s).Scores("multi")); !slices.Equal(got, []int{8, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestDamagedScoresAreSetAside(t *testing.T) {
	for _, damaged := range []string{"", `{"version":1,"data":{"single":[{"sco`, `{"single":[]}`, `{"version":1,"data":7}`, `{"version":1,"notes":"mine"}`, `{"version":1}{}`} {
		s := open(t, "scores.json", damaged, "scores.json.unreadable-1", "earlier")
		if _, err := s.ScoredRounds(); err == nil {
			t.Errorf("%q should not pass for having no scored rounds", damaged)
		}
		s.AddScore("single", result("r", 1))
		wantNotices(t, s, "Cannot read scores.json", "kept as scores.json.unreadable-2")
		if contents(t, s, "scores.json.unreadable-2") != damaged || contents(t, s, "scores.json.unreadable-1") != "earlier" || reopen(s).Best("single") != 1 {
			t.Errorf("%q: something was lost", damaged)
		}
	}
}

func TestNewerScoresAreLeftAlone(t *testing.T) {
	const newer = `{"version":2,"data":{"single":[{"date":"some day","more":1}]}}`
	s := open(t, "scores.json", newer)
	s.AddScore("single", result("r", 4))
	wantNotices(t, s, "newer version")
	if contents(t, s, "scores.json") != newer || s.Best("single") != 4 {
		t.Error("want the file unchanged, and the score in memory")
	}
}

func TestScoredRoundsIncludeAnotherCopys(t *testing.T) {
	s := open(t)
	s.AddScore("single", result("mine", 1))
	other := reopen(s)
	other.AddScore("single", result("theirs", 2))
	other.Flush()
	if rounds, err := s.ScoredRounds(); err != nil || !rounds["mine"] || !rounds["theirs"] {
		t.Errorf("got %v, %v", rounds, err)
	}
}

// TestMain doubles as another copy of the game, which scores in so many setups
// of its own, changes a setting each time, and prints a line once each is saved.
func TestMain(m *testing.M) {
	count, err := strconv.Atoi(os.Getenv("SCORE_SETUPS"))
	if err != nil {
		os.Exit(m.Run())
	}
	s := store.Open(os.Getenv("SNAKE_HOME"))
	for i := range count {
		s.AddScore(fmt.Sprint(os.Getpid(), "-", i), result("r", 1))
		s.ChangeSettings(func(s *store.Settings) { s.WindowWidth = i })
		s.Flush()
		fmt.Println("saved")
	}
}

func startCopy(t *testing.T, s *store.Store, setups int) (*exec.Cmd, *bufio.Reader) {
	t.Helper()
	game := exec.Command(os.Args[0])
	game.Env = append(os.Environ(), "SNAKE_HOME="+s.Path("."), fmt.Sprint("SCORE_SETUPS=", setups))
	out, err := game.StdoutPipe()
	if err == nil {
		err = game.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = game.Process.Kill(), game.Wait() })
	return game, bufio.NewReader(out)
}

func TestTwoCopiesKeepBothTheirScores(t *testing.T) {
	s := open(t)
	_, first := startCopy(t, s, 25)
	_, second := startCopy(t, s, 25)
	if _, err := io.Copy(io.Discard, io.MultiReader(first, second)); err != nil {
		t.Fatal(err)
	}
	if got := len(reopen(s).Tables()); got != 50 {
		t.Errorf("got %d scores, want 50", got)
	}
}

func TestBeingKilledLeavesReadableFiles(t *testing.T) {
	s := open(t)
	for kills := range 12 {
		game, out := startCopy(t, s, 1_000_000)
		if _, err := out.ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(kills) * 300 * time.Microsecond)
		_, _ = game.Process.Kill(), game.Wait()

		later := reopen(s)
		if got := len(later.Tables()); got <= kills {
			t.Fatalf("only %d scores after %d runs", got, kills+1)
		}
		wantNotices(t, later)
	}
}

// fill gives a store so many full tables of scores.
func fill(s *store.Store, setups int) {
	for i := range setups * store.ScoresKept {
		s.AddScore(fmt.Sprint("setup ", i%setups), result(store.NewRoundID(time.Now()), i+1))
	}
	s.Flush()
}

func BenchmarkScores(b *testing.B) {
	for _, setups := range []int{30, 300} {
		s := open(b)
		fill(s, setups)
		b.Run(fmt.Sprint("load-", setups), func(b *testing.B) {
			for b.Loop() {
				reopen(s).Best("setup 0")
			}
		})
		b.Run(fmt.Sprint("add-", setups), func(b *testing.B) {
			disk := make(chan struct{}) // held up, so that only the frame's share is timed
			s.Background("slow", func() error { <-disk; return nil })
			for b.Loop() {
				s.AddScore("setup 0", result("again", 1_000_000))
			}
			close(disk)
			s.Flush()
		})
	}
}
