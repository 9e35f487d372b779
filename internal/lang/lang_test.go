package lang

import "testing"

func TestT(t *testing.T) {
	t.Cleanup(func() { Use(English) })
	Use(Chinese)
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
