package lang

import "testing"

func TestFollowsTheSystem(t *testing.T) {
	t.Cleanup(func() { Use(English) })
	t.Setenv("LANGUAGE", "")
	for locale, want := range map[string]string{"zh_CN.UTF-8": "返回", "zh_SG": "返回", "zh_TW": "返回", "de_DE.UTF-8": "Back", "C": "Back"} {
		t.Setenv("LC_ALL", locale)
		if Use("system"); T("Back") != want {
			t.Errorf("under %s it reads %q, want %q", locale, T("Back"), want)
		}
	}
}
