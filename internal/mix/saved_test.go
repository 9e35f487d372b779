package mix_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"snake/internal/match"
	"snake/internal/mix"
	"snake/internal/store"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestEveryModeComesBackAsItWasSaved(t *testing.T) {
	for _, mode := range modes.All() {
		folder, want := store.Open(t.TempDir()), match.Default(mode).With(twists.Poison.With(3, 4))
		if _, err := mix.Save(folder, "我的 Mode!", want, false); err != nil {
			t.Fatal(err)
		}
		want.Title = "我的 Mode!"
		all, err := mix.List(folder)
		if err != nil || len(all) != 1 || all[0].ID != "我的-mode" {
			t.Fatalf("listed %v, %v", all, err)
		}
		if got := all[0].Setup; got.Key() != want.Key() || !reflect.DeepEqual(got.Seats, want.Seats) {
			t.Errorf("got %s, want %s", got.Key(), want.Key())
		}
	}
}

func TestSaveReplacesNothingUnasked(t *testing.T) {
	folder, setup := store.Open(t.TempDir()), match.Default(modes.Single)
	path := write(t, folder.Path("modes/My-Mode.toml"), "not even TOML")
	if _, err := mix.Save(folder, "my mode", setup, false); !errors.Is(err, mix.ErrExists) {
		t.Errorf("got %v, want ErrExists", err)
	}
	if text, _ := os.ReadFile(path); string(text) != "not even TOML" {
		t.Errorf("the file now holds %q", text)
	}
	if _, err := mix.Save(folder, "my mode", setup, true); err != nil {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(path + ".unreadable-1"); string(text) != "not even TOML" {
		t.Errorf("what could not be read is lost: %q", text)
	}
	all, _ := mix.List(folder)
	if len(all) != 1 || all[0].Err != nil {
		t.Fatalf("listed %v", all)
	}
	if err := mix.Remove(folder, all[0].File); err != nil {
		t.Fatal(err)
	}
	if all, _ = mix.List(folder); len(all) != 0 {
		t.Errorf("listed %v after removing it", all)
	}
}

func TestAModeThatIsNotUTF8PlaysWithAWarningAndIsNeverOverwritten(t *testing.T) {
	const text = "speed = 9\nname = 'Z\xfcgig'\n"
	folder := store.Open(t.TempDir())
	path := write(t, folder.Path("modes/z-gig.toml"), text)
	saved := mix.Read(path)
	if saved.Err != nil || saved.Setup.Speed != 9 || !strings.Contains(fmt.Sprint(saved.Warning), "z-gig.toml:2: warning") {
		t.Fatalf("read as %+v", saved)
	}
	if _, err := mix.Save(folder, saved.Setup.Title, saved.Setup, true); err != nil {
		t.Fatal(err)
	}
	if kept, _ := os.ReadFile(path + ".unreadable-1"); string(kept) != text {
		t.Errorf("the original is lost: %q", kept)
	}
}

func TestSaveRefusesBadNames(t *testing.T) {
	for name, want := range map[string]error{
		" ": mix.ErrNoName, strings.Repeat("长", 33): mix.ErrLongName, "Light Cycles": mix.ErrBuiltIn,
	} {
		if _, err := mix.Save(store.Open(t.TempDir()), name, match.Default(modes.Single), true); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", name, err, want)
		}
	}
}

func TestANameIsNeverAPath(t *testing.T) {
	folder := store.Open(t.TempDir())
	for _, name := range []string{"../settings", "/tmp/x", `a\b`, "CON", "'\nspeed = 1", "\x1b[2J"} {
		saved, err := mix.Save(folder, name, match.Default(modes.Single), false)
		if err != nil || saved.Setup.Speed != modes.Single.Speed || strings.ContainsAny(saved.Setup.Title, "\n\x1b") {
			t.Errorf("%q gives %v, %v", name, saved, err)
		}
	}
	if files, _ := filepath.Glob(folder.Path("modes/*.toml")); len(files) != 6 {
		t.Errorf("the folder holds %q", files)
	}
}

func TestABrokenModeSpoilsNoOther(t *testing.T) {
	folder := store.Open(t.TempDir())
	write(t, folder.Path("modes/bad.toml"), "version = 1\nspeed = 99")
	write(t, folder.Path("modes/good.toml"), "version = 1")
	all, err := mix.List(folder)
	if err != nil || len(all) != 2 || all[0].Err == nil || all[0].Setup.Title != "bad" || all[1].Err != nil {
		t.Errorf("listed %v, %v", all, err)
	}
}

func BenchmarkList200(b *testing.B) {
	folder := store.Open(b.TempDir())
	for i := range 200 {
		if _, err := mix.Save(folder, fmt.Sprint("mode ", i), match.Default(modes.Party), false); err != nil {
			b.Fatal(err)
		}
	}
	for b.Loop() {
		if all, _ := mix.List(folder); len(all) != 200 {
			b.Fatalf("listed %d", len(all))
		}
	}
}
