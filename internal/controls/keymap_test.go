package controls

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	c "snake/components"
	"snake/internal/proptest"
)

func TestBindingATakenKeySwaps(t *testing.T) {
	keys := DefaultKeymap()
	keys.Bind(WASD, c.Up, ebiten.KeyK)
	if keys[WASD][c.Up] != ebiten.KeyK || keys[IJKL][c.Down] != ebiten.KeyW {
		t.Errorf("got %v", keys)
	}
}

func TestAnyBindingsSurviveTheSettings(t *testing.T) {
	free := rapid.Map(rapid.IntRange(0, int(ebiten.KeyMax)), func(n int) ebiten.Key { return ebiten.Key(n) }).
		Filter(func(key ebiten.Key) bool { return !Reserved(key) })
	proptest.Check(t, func(t *rapid.T) {
		keys := DefaultKeymap()
		for _, key := range rapid.SliceOf(free).Draw(t, "keys") {
			keys.Bind(rapid.SampledFrom(Layouts[:]).Draw(t, "layout"), rapid.SampledFrom(append(c.Directions[:], ActionKey)).Draw(t, "direction"), key)
		}
		if got := ParseKeymap(keys.Names(), func(_, _ int, cause error) { t.Error(cause) }); got != keys {
			t.Errorf("got %v, want %v", got, keys)
		}
	})
}

func TestABadKeyNameCostsOnlyThatKey(t *testing.T) {
	var causes []string
	got := ParseKeymap(KeyNames{{"e", "Banana", "Escape", "E"}}, func(_, _ int, cause error) { causes = append(causes, cause.Error()) })
	want := DefaultKeymap()
	want[WASD][c.Up] = ebiten.KeyE
	if got != want || len(causes) != 3 {
		t.Fatalf("got %v and %q", got, causes)
	}
	for i, reason := range []string{"not the name of a key", "the game uses it", "bound twice"} {
		if !strings.Contains(causes[i], reason) {
			t.Errorf("%q does not say %q", causes[i], reason)
		}
	}
}

func TestLabels(t *testing.T) {
	keys := DefaultKeymap()
	for _, test := range [][2]string{
		{keys.Label(WASD), "W A S D"},
		{keys.Label(Arrows), "↑ ← ↓ →"},
		{keys.Label(Numpad), "Num 8 4 5 6"},
		{label(ebiten.KeyW, "z"), "Z"},
		{label(ebiten.KeyW, "ц"), "Ц"},
		{label(ebiten.KeyDigit4, ""), "4"},
		{label(ebiten.KeyNumpad4, "4"), "Num 4"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestAnActionKeyGivesWayToSteering(t *testing.T) {
	rejected := 0
	got := ParseKeymap(KeyNames{WASD: {c.Left: "Q", ActionKey: "Z"}, Arrows: {c.Up: "Slash"}, IJKL: {c.Up: "Z"}}, func(int, int, error) { rejected++ })
	want := DefaultKeymap()
	want[WASD][c.Left], want[WASD][ActionKey] = ebiten.KeyQ, ebiten.KeyA
	want[Arrows][c.Up], want[Arrows][ActionKey] = ebiten.KeySlash, ebiten.KeyArrowUp
	want[IJKL][c.Up] = ebiten.KeyZ
	if got != want || rejected != 1 {
		t.Errorf("got %v with %d rejected, want %v", got, rejected, want)
	}
}
