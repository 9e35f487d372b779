package archive

import (
	"errors"
	"os"
	"slices"
	"testing"

	"snake/internal/disk"
)

func TestAStarTakesAReplayToAnotherDiskAndBack(t *testing.T) {
	other, err := os.MkdirTemp("/dev/shm", "kept")
	if err != nil {
		t.Skip("no second file system: ", err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(other) })
	a := start(t, t.TempDir())
	id := fill(t, a, 1)[0]
	link(t, a.store.Path(keptFolder), other)
	for _, kept := range []bool{true, false} {
		a.Keep(fileOf(id), kept, t.Fail)
		a.store.Flush()
		if got := must(a.List()); len(got) != 1 || got[0].Kept != kept || !got[0].Modified.Equal(noon) || must(a.Read(got[0])).Steps != 5 {
			t.Errorf("kept %v: got %v, notices %q", kept, got, a.store.Notices())
		}
	}
}

func TestAStarFailsRatherThanReplaceAReplayOfTheSameName(t *testing.T) {
	a := start(t, t.TempDir())
	put(t, a.path("best.replay", false), played(5).Bytes(), noon)
	put(t, a.path("best.replay", true), played(9).Bytes(), noon)
	failed := false
	a.Keep("best.replay", true, func() { failed = true })
	a.store.Flush()
	steps := func(kept bool) int { return must(a.Read(Entry{Name: "best.replay", Kept: kept})).Steps }
	if !failed || len(a.store.Notices()) != 1 || steps(false) != 5 || steps(true) != 9 {
		t.Errorf("failed %v; %d and %d steps", failed, steps(false), steps(true))
	}
}

func TestWithTheStarredOnAMissingDriveTheRestAreListedAndStay(t *testing.T) {
	a := start(t, t.TempDir())
	id := fill(t, a, 1)[0]
	link(t, a.store.Path(keptFolder), "drive/kept")
	failed := false
	a.Keep(fileOf(id), true, func() { failed = true })
	a.store.Flush()
	if entries, err := a.List(); !failed || len(entries) != 1 || entries[0].Kept || !errors.Is(err, disk.ErrDangling) {
		t.Errorf("failed %v, entries %v, error %v", failed, entries, err)
	}
}

func TestARoundWhoseTicketWasOutOfReachStillWaits(t *testing.T) {
	dir := t.TempDir()
	id, a := killed(t, dir, 10), start(t, dir)
	ticket, drive := must(os.ReadFile(a.ticketPath(id))), a.store.Path("drive/ticket")
	if err := os.Remove(a.ticketPath(id)); err != nil {
		t.Fatal(err)
	}
	link(t, a.ticketPath(id), drive)
	if _, _, err := a.Resume(id); err == nil {
		t.Fatal("it resumed")
	}
	a.store.Flush()
	put(t, drive, ticket, noon)
	if got := unfinished(start(t, dir)); !slices.Equal(got, []string{id}) {
		t.Errorf("waiting: %v", got)
	}
}
