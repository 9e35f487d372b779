package store_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"snake/internal/store"
)

func permissions(t *testing.T, path string) fs.FileMode {
	t.Helper()
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	return info.Mode().Perm()
}

func TestPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has other permissions")
	}
	s := open(t, "to share", "", "chosen", "")
	for _, err := range []error{
		os.WriteFile(s.Path("usual"), nil, 0o666),
		os.Chmod(s.Path("chosen"), 0o640),
		store.WriteFile(s.Path("chosen"), nil),
		store.Format[string]{Version: 1}.Write(s, "own.json", "a secret"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]fs.FileMode{"to share": permissions(t, s.Path("usual")), "chosen": 0o640, "own.json": 0o600} {
		if got := permissions(t, s.Path(name)); got != want {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
}

func TestAFileChangesOnlyOnCommit(t *testing.T) {
	for commits, want := range map[bool]string{true: "new", false: "old"} {
		s := open(t, "a", "old")
		file, err := store.Create(s.Path("a"))
		if err != nil {
			t.Fatal(err)
		}
		if _, err = file.Write([]byte("new")); err == nil && commits {
			err = file.Commit()
		}
		file.Discard()
		if left, _ := os.ReadDir(s.Path(".")); err != nil || contents(t, s, "a") != want || len(left) != 1 {
			t.Errorf("want only %q, got %v (%v)", want, left, err)
		}
	}
}

func TestWhatCannotBeReplacedIsRefusedByItsName(t *testing.T) {
	s := open(t, "folder/a", "", "locked", "mine")
	paths := []string{s.Path("folder"), s.Path("locked/a"), os.DevNull}
	if os.Chmod(s.Path("locked"), 0o444) == nil && os.Geteuid() != 0 {
		paths = append(paths, s.Path("locked"))
	}
	for _, path := range paths {
		if err := store.CheckWritable(path); err == nil || !strings.HasPrefix(err.Error(), path+": ") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestSweepTakesOnlyWhatAKilledGameLeft(t *testing.T) {
	s := open(t, "replays/.mine", "")
	begin := func(name string) {
		file, err := store.Create(s.Path(name))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(file.Discard)
	}
	hidden := func() []string {
		top, _ := filepath.Glob(s.Path(".*"))
		below, _ := filepath.Glob(s.Path("replays/.*"))
		return append(top, below...)
	}
	begin("scores.json")
	begin("replays/old")
	for _, path := range hidden() {
		_ = os.Chtimes(path, time.Time{}, time.Now().Add(-24*time.Hour))
	}
	begin("replays/being written")
	if s.Sweep(); len(hidden()) != 2 || !store.Exists(s.Path("replays/.mine")) {
		t.Errorf("left are %q", hidden())
	}
}

// Only Windows ever refuses, and its own message is "Access denied".
func TestAFileIsSavedWhileAnotherCopyReadsIt(t *testing.T) {
	s := open(t, "a", "old")
	reading, err := os.Open(s.Path("a"))
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(50*time.Millisecond, func() { _ = reading.Close() })
	if err := store.WriteFile(s.Path("a"), []byte("new")); err != nil || contents(t, s, "a") != "new" {
		t.Errorf("it holds %q: %v", contents(t, s, "a"), err)
	}
}
