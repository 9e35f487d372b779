package sound

import (
	"slices"
	"strings"
	"testing"

	c "snake/components"
)

func TestACustomEventIsSilentUntilItHasASound(t *testing.T) {
	kind, r := c.NewEventKind(), newRound(1)
	if got := r.step(c.Event{Kind: kind, Snake: r.person}, c.Event{Kind: kind}); len(got) > 0 {
		t.Fatalf("heard %v", got)
	}
	Add(Sound{On: kind, Volume: 0.2, Notes: []Note{{Start: 10, Length: 90, Pitch: 440, Wave: Bell}}})
	if got := r.step(c.Event{Kind: kind, Snake: r.bots[0]}); len(got) > 0 {
		t.Errorf("heard %v of a bot", got)
	}
	for _, event := range []c.Event{{Kind: kind, Snake: r.person}, {Kind: kind}} {
		got := r.step(event)
		if len(got) != 1 || got[0].isFanfare() {
			t.Fatalf("heard %v", got)
		}
		if samples := got[0].recipe().render(); len(samples) != 100*samplesPerMs || slices.Max(samples) < 0.15 || slices.Max(samples) > 0.2 {
			t.Errorf("%d samples peak at %v", len(samples), slices.Max(samples))
		}
	}
}

func TestABadSoundIsRefused(t *testing.T) {
	kind, taken, good := c.NewEventKind(), c.NewEventKind(), []Note{{Length: 90, Pitch: 440}}
	Add(Sound{taken, 0.2, good})
	for want, sound := range map[string]Sound{
		"NewEventKind": {c.Ate, 0.2, good},
		"two sounds":   {taken, 0.2, good},
		"Volume":       {kind, 0, good},
		"no Notes":     {kind, 0.2, nil},
		"Length":       {kind, 0.2, []Note{{Pitch: 440}}},
		"pitch":        {kind, 0.2, []Note{{Length: 90}}},
		"Wave":         {kind, 0.2, []Note{{Length: 90, Pitch: 440, Wave: 9}}},
	} {
		if err := sound.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
