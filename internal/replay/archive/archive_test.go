package archive

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/systems/modes"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// start is one copy of the game on a folder.
func start(t testing.TB, dir string) *Archive {
	a := New(store.Open(dir))
	t.Cleanup(a.store.Flush)
	return a
}

func withRemoteBot() match.Setup {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1, "http://localhost/secret")
	return setup
}

func played(steps int) *replay.Replay {
	recorder := must(replay.Record(withRemoteBot()))
	for range steps {
		recorder.Step(nil)
	}
	return recorder.Replay()
}

func begin(a *Archive) *Round { return a.Begin(noon, withRemoteBot(), []byte(`"level 3"`)) }

// killed saves a round and then loses its lock, as a process does that is killed.
func killed(t *testing.T, dir string, steps int) string {
	a := start(t, dir)
	round := begin(a)
	round.Save(played(steps))
	a.store.Flush()
	if err := round.lock.Unlock(); err != nil {
		t.Fatal(err)
	}
	return round.ID
}

// fill puts in so many old replays, and gives their IDs, oldest first.
func fill(t testing.TB, a *Archive, count int) (ids []string) {
	data := played(5).Bytes()
	for i := range count {
		at := noon.Add(time.Duration(i) * time.Minute)
		ids = append(ids, store.NewRoundID(at))
		put(t, a.path(fileOf(ids[i]), false), data, at)
	}
	return ids
}

func put(t testing.TB, path string, data []byte, at time.Time) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644), os.Chtimes(path, at, at)); err != nil {
		t.Fatal(err)
	}
}

func unfinished(a *Archive) []string { return slices.Collect(a.Unfinished()) }

func listed(a *Archive) (ids []string) {
	a.store.Flush()
	for _, entry := range must(a.List()) {
		ids = append(ids, entry.ID())
	}
	return ids
}

func TestANameIsNeverAPath(t *testing.T) {
	a := start(t, t.TempDir())
	put(t, a.store.Path("outside.replay"), played(5).Bytes(), noon)
	if _, err := a.ReadRound("../outside"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestAKilledRoundResumesWithItsBotsAndNotesAndThenEndsForGood(t *testing.T) {
	dir := t.TempDir()
	id := killed(t, dir, 30)
	a := start(t, dir)
	if got := unfinished(a); !slices.Equal(got, []string{id}) {
		t.Fatalf("unfinished: %v", got)
	}
	round, sofar, err := a.Resume(id)
	if err != nil {
		t.Fatal(err)
	}
	if sofar.Steps != 30 || !slices.Equal(round.Seats(sofar), withRemoteBot().Seats) || string(round.Notes()) != `"level 3"` {
		t.Errorf("%d steps, seats %v, notes %s", sofar.Steps, round.Seats(sofar), round.Notes())
	}
	round.End(played(40))
	if got := listed(a); len(unfinished(a)) > 0 || !slices.Equal(got, []string{id}) {
		t.Errorf("unfinished %v, replays %v", unfinished(a), got)
	}
	if rest := must(os.ReadDir(a.store.Path(ticketsFolder))); len(rest) > 0 {
		t.Errorf("left behind: %v", rest)
	}
}

func TestTwoCopiesKeepToTheirOwnRounds(t *testing.T) {
	dir := t.TempDir()
	old := killed(t, dir, 10)
	a, b := start(t, dir), start(t, dir)
	theirs := begin(b)
	theirs.Save(played(20))
	b.store.Flush()
	if got := unfinished(a); !slices.Equal(got, []string{old}) {
		t.Fatalf("offered %v", got)
	}

	mine, _, _ := a.Resume(old)
	if _, _, err := b.Resume(old); !errors.Is(err, ErrHeld) {
		t.Errorf("resumed twice: %v", err)
	}
	mine.End(played(11))
	a.store.Flush()
	if _, _, err := b.Resume(old); !errors.Is(err, ErrHeld) {
		t.Errorf("resumed after its end: %v", err)
	}
	if r, err := b.ReadRound(theirs.ID); err != nil || r.Steps != 20 || !store.Exists(b.ticketPath(theirs.ID)) {
		t.Errorf("the other round was harmed: %v", err)
	}
}

func TestALeftRoundContinuesEvenIfNothingCanBeSaved(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "file")
	put(t, blocked, nil, noon)
	a := start(t, blocked)
	round := begin(a)
	round.Leave(played(12))
	a.store.Flush()
	_, sofar, err := a.Resume(unfinished(a)[0])
	if notices := a.store.Notices(); err != nil || sofar.Steps != 12 || len(notices) == 0 {
		t.Errorf("error %v, notices %q", err, notices)
	}
}

func TestAnyNumberOfRoundsWaitAndThoseOfBotsDoNot(t *testing.T) {
	a := start(t, t.TempDir())
	var ids []string
	for i := range 12 {
		round := a.Begin(noon.Add(time.Duration(i)*time.Second), withRemoteBot(), nil)
		round.Leave(played(3))
		a.store.Flush()
		ids = slices.Insert(ids, 0, round.ID)
	}
	bots := match.Default(modes.Multi)
	bots.Seats = match.Seats(0, "easy", "easy")
	a.Begin(noon, bots, nil).Leave(played(3))
	a.Begin(noon, bots, nil).Save(played(3))
	if got := unfinished(a); len(listed(a)) != len(ids)+2 || !slices.Equal(got, ids) {
		t.Errorf("got  %v\nwant %v", got, ids)
	}
	if tickets := must(a.ticketed()); len(tickets) != len(ids) {
		t.Errorf("tickets: %v", tickets)
	}
}

func TestARoundThatWillNotResumeIsToldOnceAndKeptWhole(t *testing.T) {
	for name, c := range map[string]struct {
		ticket, replay string
		offeredAgain   bool
	}{
		"a damaged replay": {replay: "SNAKE REPLAY\n?"},
		"a damaged ticket": {ticket: "{"},
		"a newer ticket":   {ticket: `{"version":2,"bots":7}`, offeredAgain: true},
	} {
		dir := t.TempDir()
		id, a := killed(t, dir, 10), start(t, dir)
		if c.ticket != "" {
			put(t, a.ticketPath(id), []byte(c.ticket), noon)
		} else {
			put(t, a.find(fileOf(id)), []byte(c.replay), noon)
		}
		before := must(os.ReadFile(a.find(fileOf(id))))
		_, _, err := a.Resume(id)
		a.store.Flush()
		tickets := must(filepath.Glob(a.ticketPath(id) + "*"))
		if err == nil || len(unfinished(a)) > 0 || len(tickets) != 1 || !bytes.Equal(must(os.ReadFile(a.find(fileOf(id)))), before) {
			t.Errorf("%s: error %v, tickets %v", name, err, tickets)
		}
		if again := len(unfinished(start(t, dir))) > 0; again != c.offeredAgain {
			t.Errorf("%s: offered at the next start: %v", name, again)
		}
	}
}

func TestTheWaitingRoundsAreListedAgainInTheBackground(t *testing.T) {
	dir := t.TempDir()
	first, a := killed(t, dir, 10), start(t, dir)
	unfinished(a)
	second := killed(t, dir, 20)
	if got := unfinished(a); !slices.Equal(got, []string{first}) {
		t.Errorf("the folder was read in the frame: %v", got)
	}
	a.store.Flush()
	if err := a.Delete(a.EntryOf(first)); err != nil {
		t.Fatal(err)
	}
	if got := unfinished(a); !slices.Equal(got, []string{second}) {
		t.Errorf("got %v, want only %s", got, second)
	}
}

// BenchmarkReturn is what the menu asks of the archive each time that it is shown again.
func BenchmarkReturn(b *testing.B) {
	for _, waiting := range []int{1, 1000} {
		b.Run(fmt.Sprint(waiting, " waiting"), func(b *testing.B) {
			a := start(b, b.TempDir())
			for _, id := range fill(b, a, waiting) {
				put(b, a.ticketPath(id), []byte(`{"version":1}`), noon)
			}
			a.listWaiting()
			for b.Loop() {
				for range a.Unfinished() {
					break
				}
			}
		})
	}
}

// BenchmarkStart is all that the menu asks of the archive.
func BenchmarkStart(b *testing.B) {
	for _, waiting := range []int{0, 100, 1000} {
		b.Run(fmt.Sprint(waiting, " waiting"), func(b *testing.B) {
			a := start(b, b.TempDir())
			for _, id := range fill(b, a, 1000)[:waiting] {
				put(b, a.ticketPath(id), []byte(`{"version":1}`), noon)
			}
			for b.Loop() {
				for range New(a.store).Unfinished() {
					break
				}
			}
		})
	}
}

func TestAReplayKeptOnAFullDiskIsKeptOnceThereIsRoom(t *testing.T) {
	a := start(t, t.TempDir())
	put(t, a.store.Path(replaysFolder), nil, noon)
	round := begin(a)
	round.End(played(9))
	a.Keep(fileOf(round.ID), true, func() {})
	a.store.Flush()
	if err := errors.Join(os.Remove(a.store.Path(replaysFolder)), a.store.Close()); err != nil {
		t.Fatal(err)
	}
	if entries := must(a.List()); len(entries) != 1 || !entries[0].Kept {
		t.Errorf("got %v", entries)
	}
}
