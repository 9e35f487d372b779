package theme

import (
	"image/color"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestCatalogue(t *testing.T) {
	if Default().ID != "garden" {
		t.Errorf("the default is %s", Default().ID)
	}
	for _, id := range []string{"garden", "night", "lcd", "blocks", "contrast"} {
		if theme, ok := ByID(id); !ok || theme.Name == "" {
			t.Errorf("%s is missing or has no name", id)
		}
	}
	if _, ok := ByID("plaid"); ok {
		t.Error("found a theme that does not exist")
	}
}

func TestContrastMatchesWCAG(t *testing.T) {
	white := color.RGBA{255, 255, 255, 255}
	for grey, want := range map[uint8]float64{0: 21, 0x76: 4.54, 0xff: 1} {
		if got := Contrast(color.RGBA{grey, grey, grey, 255}, white); math.Abs(got-want) > 0.01 {
			t.Errorf("grey %#x on white: %.2f, want %.2f", grey, got, want)
		}
	}
}

func wantContrast(t *testing.T, what string, a, b color.RGBA, least float64) {
	t.Helper()
	if got := Contrast(a, b); got < least {
		t.Errorf("%s: contrast %.2f, want %.1f", what, got, least)
	}
}

func TestTextCanBeRead(t *testing.T) {
	for _, theme := range All() {
		ui := theme.UI
		for name, ink := range map[string]color.RGBA{"text": ui.Text, "muted": ui.Muted, "accent": ui.Accent, "warning": ui.Warning} {
			wantContrast(t, theme.ID+" "+name+" on background", ink, ui.Background, 4.5)
			wantContrast(t, theme.ID+" "+name+" on panel", ink, ui.Panel, 4.5)
		}
		wantContrast(t, theme.ID+" selected text", ui.SelectedText, ui.Selected, 4.5)
		figure, _ := theme.Role("figure")
		wantContrast(t, theme.ID+" figures on their outline", figure.Main, figure.Dark, 4.5)
	}
}

func TestSnakesStandOut(t *testing.T) {
	for _, theme := range All() {
		for slot := range Slots {
			look := theme.Player(slot)
			what := theme.ID + " " + string(look.Pattern)
			wantContrast(t, what+" on its body", look.Light, look.Main, 2.5)
			if floor := theme.Board.Floor; Contrast(look.Main, floor) < 3 {
				wantContrast(t, what+" outline on the floor", look.Dark, floor, 3)
			}
		}
	}
}

func TestSlotsDifferByPattern(t *testing.T) {
	seen, patterns := map[Player]bool{}, map[Pattern]bool{}
	for slot := range 256 {
		seen[Default().Player(slot)] = true
		if slot < Slots {
			patterns[Default().Player(slot).Pattern] = true
		}
	}
	if len(patterns) != Slots || len(seen) != Slots*Slots {
		t.Errorf("%d patterns and %d looks", len(patterns), len(seen))
	}
}

func TestEveryThemeHasEveryRole(t *testing.T) {
	want := slices.Sorted(maps.Keys(Default().roles))
	for _, theme := range All() {
		if got := slices.Sorted(maps.Keys(theme.roles)); !slices.Equal(got, want) {
			t.Errorf("%s has roles %v, want %v", theme.ID, got, want)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		`style = "wavy"`:        `"wavy" is not smooth`,
		"[ui]\ntext = '#12345'": `"#12345" is not #rrggbb`,
	} {
		_, err := load(fstest.MapFS{"t.toml": {Data: []byte(text)}}, "t.toml")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}
