package gallery

import (
	"slices"
	"testing"

	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestEveryTwistDoesSomethingInItsOwnSetup(t *testing.T) {
	for _, twist := range Twists() {
		setup := Setup(twist)
		if _, err := match.New(setup, nil); err != nil || idle(twist, setup) {
			t.Errorf("%s is idle, or cannot be played: %v", setup.Key(), err)
		}
	}
}

func TestAnyTwoTwistsThatAgreeCanBeBlended(t *testing.T) {
	all := Twists()
	for i, a := range all {
		for _, b := range all[:i] {
			if _, err := match.New(Setup(a, b), nil); err != nil && twists.Contradiction(a, b) == "" {
				t.Errorf("%s and %s: %v", a.ID, b.ID, err)
			}
		}
	}
}

func TestABlendHasRoomAndRivalsForAllItsTwists(t *testing.T) {
	const want = `multi "Blend" 22x18 speed:6 raspberries:5 +teams=2 +timer=60 +twin easy:3 players:1`
	if got := Setup(twists.Twin, twists.Teams).Key(); got[:len(want)] != want {
		t.Errorf("got %s", got)
	}
}

func TestATwistWithNoExhibitGetsThePlainBoard(t *testing.T) {
	if got := Setup(twists.Twist{ID: "new", Name: "New"}).Key(); got != `single "New" 17x15 speed:8 raspberries:1 +new` {
		t.Errorf("got %s", got)
	}
}

func TestASurpriseHasOnlyTwistsThatDoSomething(t *testing.T) {
	for _, test := range []struct {
		mode           modes.Mode
		never, atTimes []string
	}{
		{modes.Single, []string{"bigger", "teams", "survivor", "remains", "longest"}, []string{"portals", "constrictor", "lives"}},
		{modes.Zen, []string{"lives", "mines", "hunger", "wrap"}, []string{"winged"}},
		{modes.Gourmet, []string{"constrictor"}, []string{"dark"}},
		{modes.Multi, nil, []string{"bigger", "teams"}},
	} {
		seen := map[string]bool{}
		for seed := range uint64(200) {
			picked := Surprise(match.Default(test.mode), seed)
			setup := match.Default(test.mode).With(picked...)
			if len(picked) != 3 || setup.Check() != nil || slices.ContainsFunc(picked, func(t twists.Twist) bool { return idle(t, setup) }) {
				t.Fatalf("it picked %v for %s", picked, test.mode.ID)
			}
			for _, twist := range picked {
				seen[twist.ID] = true
			}
		}
		for _, id := range slices.Concat(test.never, test.atTimes) {
			if seen[id] != slices.Contains(test.atTimes, id) {
				t.Errorf("in %s, whether %s is picked: %v", test.mode.ID, id, seen[id])
			}
		}
	}
}
