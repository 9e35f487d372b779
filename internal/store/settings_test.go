package store_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"snake/internal/store"
)

func TestEverySettingIsSaved(t *testing.T) {
	want := store.Settings{
		Name: `小 "O'Neil" #1`, Color: 3, Theme: "lcd", Language: "zh-Hans", Volume: 0, Mute: true, ReducedMotion: true, Fullscreen: true,
		Keys:        [4][5]string{{"E"}, 3: {2: "Numpad2", 4: "NumpadAdd"}},
		WindowWidth: 800, WindowHeight: 600, Mode: "pocket", Speed: 12, Lobby: []string{"wasd", "hard"},
		Speeds: map[string]int{"single": 20, "time-attack": 5},
	}
	s := open(t)
	s.ChangeSettings(func(s *store.Settings) { *s = want })
	later := reopen(s)
	if got := later.Settings(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	wantNotices(t, later)
	if err := toml.Unmarshal([]byte(contents(t, s, "settings.toml")), new(map[string]any)); err != nil {
		t.Errorf("the file is not TOML: %v", err)
	}

	s.ChangeSettings(func(s *store.Settings) { *s = store.DefaultSettings() })
	if got := reopen(s).Settings(); !reflect.DeepEqual(got, store.DefaultSettings()) {
		t.Errorf("after a reset, got %+v", got)
	}
}

func TestUntidySettings(t *testing.T) {
	s := open(t, "settings.toml", "\uFEFF\r\n  VOLUME\u00a0=30 \r\nTheme = ' Night'\r\nlanguage = 'ZH-hans'\r\n[Keys.WASD]\r\nUp = 'E'")
	if got := s.Settings(); got.Volume != 30 || got.Theme != "night" || got.Language != "zh-Hans" || got.Keys[0][0] != "E" {
		t.Errorf("got %+v", got)
	}
	wantNotices(t, s)
}

func TestOneBadSettingCostsOnlyThatSetting(t *testing.T) {
	for bad, cause := range map[string]string{
		"volume = 500":              "volume must be a whole number from 0 to 100",
		"volume = 'loud'":           "volume must be a whole number",
		"theme = night":             "theme must be text in quotes",
		"theme = \"night":           "theme must be text in quotes",
		"fullscreen = yes":          "fullscreen must be true or false",
		"language = 'fr'":           "language must be one of system, en, zh-Hans",
		"last.lobby = [1]":          "last.lobby must be a list",
		"speed.zen = 61":            "speed.zen must be a whole number from 1 to 60",
		"colour = 2":                "there is no setting called colour",
		"Name = 'Bob'":              "name is already set on line 1",
		"just words":                "the line is not of the form name = value",
		"theme = 'n\xe4cht'":        "the line has characters that cannot be read: save the file as UTF-8",
		"version = 'one'":           "version must be the number 1",
		"reduced_motion = [\n\n# x": "reduced_motion must be true or false",
	} {
		text := "name = \"Ada\"\n" + bad + "\nmute = true\n"
		s, want := open(t, "settings.toml", text), store.DefaultSettings()
		want.Name, want.Mute = "Ada", true
		if got := s.Settings(); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", bad, got)
		}
		wantNotices(t, s, "settings.toml:2: "+cause)

		s.ChangeSettings(func(s *store.Settings) { s.Speed = 5 })
		if got := contents(t, s, "settings.toml"); got != text+"last.speed = 5\n" {
			t.Errorf("%s: saving gave %q", bad, got)
		}
	}
}

func TestCommentsInAnyEncodingCostNothingAndStay(t *testing.T) {
	for _, mark := range []string{"", "\uFEFF"} {
		s := open(t, "settings.toml", mark+"// gr\xfcn\nvolume = 30 # Lautst\xe4rke\n")
		if wantNotices(t, s); s.Settings().Volume != 30 {
			t.Errorf("the volume is %d", s.Settings().Volume)
		}
		s.ChangeSettings(func(s *store.Settings) { s.Volume = 40 })
		if got := contents(t, s, "settings.toml"); got != "// gr\xfcn\nvolume = 40 # Lautst\xe4rke\n" {
			t.Errorf("saving gave %q", got)
		}
	}
}

func TestNoMistakeInTheSettingsGoesUntold(t *testing.T) {
	wantNotices(t, open(t, "settings.toml", "[window] width = 900\n"), "settings.toml:1: a table's name stands alone")
	wantNotices(t, open(t, "settings.toml", strings.Repeat("what\n", 8)), ":1:", ":2:", ":3:", ":4:", ":5:", "3 more mistakes")
}

func TestRejectSettingNamesTheLine(t *testing.T) {
	s := open(t, "settings.toml", "\n\nkeys.ijkl.left = 'Banana'")
	s.RejectSetting(store.KeySetting(2, 3), errors.New("no such key"))
	wantNotices(t, s, "settings.toml:3: no such key")
}

func TestSavingKeepsOtherWritersChanges(t *testing.T) {
	s := open(t, "settings.toml", "volume = 10\n")
	other := reopen(s)
	if err := store.WriteFile(s.Path("settings.toml"), []byte("# by hand\nvolume = 20\n")); err != nil {
		t.Fatal(err)
	}
	other.ChangeSettings(func(s *store.Settings) { s.Mute = true })
	other.Flush()
	s.ChangeSettings(func(s *store.Settings) { s.Color = 2 })
	if got, want := contents(t, s, "settings.toml"), "# by hand\nvolume = 20\nmute = true\ncolor = 2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSettingsThatCannotBeReadAreNeverOverwritten(t *testing.T) {
	for _, test := range []struct {
		text, keptAs string
		notices      []string
	}{
		{"version = 2\nvolume = 1\n", "settings.toml", []string{"newer version"}},
		{strings.Repeat("# long\n", 10_000), "settings.toml", []string{"larger than 64 KiB", "Cannot save"}},
		{"v\x00o\x00l\x00", "settings.toml.unreadable-1", []string{"not UTF-8 text", "is kept as"}},
	} {
		s := open(t, "settings.toml", test.text)
		s.ChangeSettings(func(s *store.Settings) { s.Volume++ })
		wantNotices(t, s, test.notices...)
		if contents(t, s, test.keptAs) != test.text || s.Settings().Volume != store.DefaultSettings().Volume+1 {
			t.Errorf("%.20q: want the file kept, and the change in memory", test.text)
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	s := open(b)
	s.ChangeSettings(func(s *store.Settings) { s.WindowWidth, s.WindowHeight, s.Mode = 800, 600, "single" })
	for b.Loop() {
		reopen(s)
	}
}
