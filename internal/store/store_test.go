package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snake/internal/store"
)

// open gives a store whose folder holds the files, given as name and text.
func open(t testing.TB, files ...string) *store.Store {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(files, 2) {
		if err := store.WriteFile(filepath.Join(dir, pair[0]), []byte(pair[1])); err != nil {
			t.Fatal(err)
		}
	}
	s := store.Open(dir)
	t.Cleanup(s.Flush)
	return s
}

// reopen is the same folder as a later run of the game finds it.
func reopen(s *store.Store) *store.Store {
	s.Flush()
	return store.Open(s.Path("."))
}

func contents(t *testing.T, s *store.Store, name string) string {
	t.Helper()
	s.Flush()
	data, err := os.ReadFile(s.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// wantNotices checks that there is one notice for each fragment, in order.
func wantNotices(t *testing.T, s *store.Store, fragments ...string) {
	t.Helper()
	s.Flush()
	if got := s.Notices(); !slices.EqualFunc(got, fragments, strings.Contains) {
		t.Errorf("got notices %q, want %q", got, fragments)
	}
}

func TestLookingWritesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	s := store.Open(dir)
	s.Tables()
	s.ChangeSettings(func(*store.Settings) {})
	wantNotices(t, s)
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}

func TestSavingDoesNotWaitForTheDisk(t *testing.T) {
	s := open(t)
	disk := make(chan struct{})
	s.Background("slow", func() error { <-disk; return nil })
	var ran []string
	for _, version := range []string{"old", "new"} {
		s.Background("file", func() error { ran = append(ran, version); return nil })
	}
	s.AddScore("single", result("r", 5))
	close(disk)

	wantNotices(t, s)
	if !slices.Equal(ran, []string{"new"}) {
		t.Errorf("ran %q", ran)
	}
}

func TestList(t *testing.T) {
	s := open(t, "l/b.txt", "", "l/A.TXT", "", "l/c.txt123", "", "l/._b.txt", "", "l/d.txt/inside", "")
	files, err := s.List("l", ".txt")
	if err != nil || len(files) != 2 || files[0].Name != "A.TXT" || files[1].Path != s.Path("l/b.txt") {
		t.Errorf("got %v, %v", files, err)
	}
	if files, err := s.List("missing", ".txt"); files != nil || err != nil {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestALinkedFileStaysLinked(t *testing.T) {
	s := open(t, "dotfiles/snake.toml", "volume = 10\n")
	if err := os.Symlink(s.Path("dotfiles/snake.toml"), s.Path("settings.toml")); err != nil {
		t.Skip(err)
	}
	s.ChangeSettings(func(s *store.Settings) { s.Volume = 20 })
	if got := contents(t, s, "dotfiles/snake.toml"); got != "volume = 20\n" {
		t.Errorf("got %q", got)
	}
}

func TestPlayGoesOnWhenStorageFails(t *testing.T) {
	// A file where the folder should be stops every write, even the superuser's.
	s := store.Open(filepath.Join(t.TempDir(), "home"))
	s.Tables()
	if err := os.WriteFile(s.Path("."), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s.AddScore("single", result("first", 9))
	s.Flush()
	s.AddScore("single", result("second", 4))
	s.ChangeSettings(func(s *store.Settings) { s.Mute = true })
	wantNotices(t, s, "Cannot save")
	if s.Best("single") != 9 || !s.Settings().Mute {
		t.Error("the best score and the settings should be kept in memory")
	}

	if err := os.Remove(s.Path(".")); err != nil {
		t.Fatal(err)
	}
	s.AddScore("single", result("third", 1))
	s.ChangeSettings(func(s *store.Settings) { s.Volume = 1 })
	if later := reopen(s); len(later.Scores("single")) != 3 || !later.Settings().Mute {
		t.Errorf("once storage is back, all should be saved: got %v", later.Scores("single"))
	}
}

func TestClosingTriesAgainOrSaysWhatIsLost(t *testing.T) {
	for _, mended := range []bool{true, false} {
		s := store.Open(filepath.Join(t.TempDir(), "home"))
		s.Tables()
		if err := os.WriteFile(s.Path("."), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		s.AddScore("single", result("r", 9))
		if s.Flush(); mended {
			_ = os.Remove(s.Path("."))
		}
		if err := s.Close(); (err == nil) != mended || (reopen(s).Best("single") == 9) != mended {
			t.Errorf("mended %v: %v", mended, err)
		}
	}
}

func TestClosingNeverBringsBackAJobThatWasReplaced(t *testing.T) {
	s, tries := open(t), 0
	s.Background("file", func() error { tries++; return errors.New("the disk is full") })
	s.Flush()
	s.Background("file", func() error { return nil })
	if err := s.Close(); err != nil || tries != 1 {
		t.Errorf("%d tries, %v", tries, err)
	}
}

func TestScoresThatWereSetAsideLeaveTheScoredRoundsUnknown(t *testing.T) {
	s := open(t, "scores.json", "")
	s.AddScore("single", result("new", 1))
	s.Flush()
	if _, err := s.ScoredRounds(); err == nil || !strings.Contains(err.Error(), "scores.json.unreadable-1") {
		t.Errorf("got %v", err)
	}
}
