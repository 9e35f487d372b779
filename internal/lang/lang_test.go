package lang

import (
	"fmt"
	"testing"
	"testing/fstest"
)

func TestT(t *testing.T) {
	t.Cleanup(func() { Use(English) })
	Use("zh-Hans")
	if got := T("Best %d", 87); got != "最佳 87" {
		t.Errorf("a translated text reads %q", got)
	}
	if got := Of("100% new mode"); got != "100% new mode" {
		t.Errorf("a text with no translation reads %q", got)
	}
	Use(English)
	if got := T("Best %d", 87); got != "Best 87" {
		t.Errorf("back in English it reads %q", got)
	}
}

var folders = fstest.MapFS{
	"lang/de/name.txt":      {Data: []byte("Deutsch")},
	"lang/en/name.txt":      {Data: []byte("English")},
	"lang/ru/name.txt":      {Data: []byte("Русский\r\n")},
	"lang/ru/round.toml":    {Data: []byte(`"%s: %d moves" = { one = "%s: %d ход", few = "%s: %d хода", other = "%s: %d ходов" }`)},
	"lang/zh-Hans/name.txt": {Data: []byte("简体中文")},
	"lang/zh-Hant/name.txt": {Data: []byte("繁體中文")},
}

func TestAFolderIsALanguageWithItsOwnPlurals(t *testing.T) {
	all := languagesIn(folders)
	if all[0].Code != English || all[2].Name != "Русский" {
		t.Fatalf("the first is %s, and the third %q", all[0].Code, all[2].Name)
	}
	for count, want := range map[int]string{1: "A: 1 ход", 3: "A: 3 хода", 5: "A: 5 ходов", 11: "A: 11 ходов", 21: "A: 21 ход"} {
		if got := fmt.Sprintf(all[2].translate("%s: %d moves", []any{"A", count}), "A", count); got != want {
			t.Errorf("it reads %q, want %q", got, want)
		}
	}
}

func TestTheClosestLanguageIsSpoken(t *testing.T) {
	all := languagesIn(folders)
	for want, wanted := range map[string][]string{
		"de": {"de-AT"}, "ru": {"fr-FR", "ru-RU", "de"}, "zh-Hans": {"zh-SG"}, "zh-Hant": {"zh-TW"}, English: {"fr", "C", ""},
	} {
		if got := closest(all, wanted); got.Code != want {
			t.Errorf("%q gives %s, want %s", wanted, got.Code, want)
		}
	}
}

func TestAnUnknownPluralFormIsRefused(t *testing.T) {
	if err := addPhrases(map[string]phrase{}, []byte(`"%d moves" = { several = "%d" }`)); err == nil {
		t.Error("it was taken")
	}
}
