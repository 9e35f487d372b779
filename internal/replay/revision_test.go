package replay

import (
	"errors"
	"path/filepath"
	"testing"

	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/revisions"
)

func TestAnOldRoundGoesOnByItsOwnRules(t *testing.T) {
	old := must(ReadFile(filepath.Join(recordedGames, "mode-multi"+Extension)))
	r := playOn(seek(t, must(old.Play()), 100).TakeOver(), 300).Replay()
	if _, err := must(reread(r)).Check(nil); err != nil || r.Setup.Revision != old.Setup.Revision {
		t.Errorf("it has revision %d, and began with %d: %v", r.Setup.Revision, old.Setup.Revision, err)
	}
}

func TestNewerRulesAreRefused(t *testing.T) {
	r := record(match.Default(modes.Single), 10).Replay()
	if r.Setup.Revision != revisions.Newest {
		t.Fatalf("a new round has revision %d", r.Setup.Revision)
	}
	r.Setup.Revision++
	if _, err := reread(r); !errors.Is(err, ErrNewer) {
		t.Errorf("reading it: %v", err)
	}
	if _, err := Record(r.Setup); !errors.Is(err, revisions.ErrNewer) {
		t.Errorf("playing it: %v", err)
	}
}
