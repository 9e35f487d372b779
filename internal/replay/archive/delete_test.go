package archive

import (
	"context"
	"errors"
	"os"
	"slices"
	"testing"

	"snake/internal/store"
)

func link(t *testing.T, path, target string) {
	if err := os.Symlink(target, path); err != nil {
		t.Skip("no links here: ", err)
	}
}

// badScores are the ways in which a folder's scores can be lost to the game.
var badScores = map[string]func(t *testing.T, path string){
	"emptied":            func(t *testing.T, path string) { put(t, path, nil, noon) },
	"cut short":          func(t *testing.T, path string) { put(t, path, []byte(`{"version":1,"data":{"si`), noon) },
	"newer":              func(t *testing.T, path string) { put(t, path, []byte(`{"version":99}`), noon) },
	"on a missing drive": func(t *testing.T, path string) { link(t, path, "drive/scores.json") },
}

func TestWithBadScoresNeitherARoundNorClearingDeletesAnything(t *testing.T) {
	for name, spoil := range badScores {
		t.Run(name, func(t *testing.T) {
			a := start(t, t.TempDir())
			fill(t, a, 200)
			spoil(t, a.store.Path("scores.json"))
			round := begin(a)
			a.store.AddScore("single", store.Score{Round: round.ID, Points: 1})
			round.End(played(9))
			if _, err := a.Clear(t.Context(), must(a.List())); err == nil || len(listed(a)) != 201 {
				t.Errorf("error %v, and %d replays are left", err, len(listed(a)))
			}
		})
	}
}

func TestAReplayStaysHoweverOldItLooks(t *testing.T) {
	a := start(t, t.TempDir())
	for range 60 { // the clock has been set back since these
		put(t, a.path(fileOf(store.NewRoundID(noon)), false), played(5).Bytes(), noon.AddDate(70, 0, 0))
	}
	friends := fill(t, a, 1)[0]
	round := begin(a)
	round.End(played(9))
	a.Keep(fileOf(round.ID), true, t.Fail)
	if got := listed(a); len(got) != 62 || !slices.Contains(got, friends) || !a.EntryOf(round.ID).Kept {
		t.Errorf("%d replays are left", len(got))
	}
}

func TestClearSparesAllThatMatterEvenIfTheyCameToSinceTheListing(t *testing.T) {
	a := start(t, t.TempDir())
	ids := fill(t, a, 7)
	seen := must(a.List())
	scored, kept, damaged, waiting := ids[0], ids[1], ids[2], ids[3]
	elsewhere := store.Open(a.store.Path("."))
	elsewhere.AddScore("single", store.Score{Round: scored, Points: 9})
	elsewhere.Flush()
	a.Keep(fileOf(kept), true, t.Fail)
	put(t, a.path(fileOf(damaged), false), []byte("SNAKE REPLAY\n?"), noon)
	put(t, a.ticketPath(waiting), []byte(`{"version":99}`), noon)
	put(t, a.path("unseen.replay", false), played(5).Bytes(), noon)

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if done, err := a.Clear(cancelled, seen); done.Deleted > 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %+v, %v", done, err)
	}
	if done, err := a.Clear(t.Context(), seen); err != nil || done != (Cleared{Deleted: 3, Unreadable: 1}) {
		t.Errorf("got %+v, %v", done, err)
	}
	if got, want := slices.Sorted(slices.Values(listed(a))), []string{scored, kept, damaged, waiting, "unseen"}; !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestClearRefusesWhileTheWaitingRoundsAreOnAMissingDrive(t *testing.T) {
	a := start(t, t.TempDir())
	fill(t, a, 2)
	seen := must(a.List())
	link(t, a.store.Path(ticketsFolder), "drive/unfinished")
	if done, err := a.Clear(t.Context(), seen); err == nil || done.Deleted > 0 {
		t.Errorf("got %+v, %v", done, err)
	}
}

func TestDeleteTakesAWaitingRoundUnlessAnotherCopyHoldsIt(t *testing.T) {
	dir := t.TempDir()
	a, b := start(t, dir), start(t, dir)
	begin(a).Leave(played(5))
	a.store.Flush()
	entry := must(a.List())[0]
	if err := b.Delete(entry); !errors.Is(err, ErrHeld) || len(listed(b)) != 1 {
		t.Errorf("from another copy: %v", err)
	}
	if err := a.Delete(entry); err != nil || len(listed(a))+len(unfinished(a))+len(must(os.ReadDir(a.store.Path(ticketsFolder)))) > 0 {
		t.Errorf("error %v, replays %v, waiting %v", err, listed(a), unfinished(a))
	}
}
