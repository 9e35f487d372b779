package browser_test

import (
	"encoding/base64"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"snake/internal/replay"
)

// The desktop wrote each game's checksums and its last hash, and a check fails at the first that differs.
func TestEveryRecordedGameHasTheDesktopsHashes(t *testing.T) {
	b := chromium(t)
	web := httptest.NewServer(handlerOf(t, "testdata/hashes"))
	defer web.Close()
	b.do(chromedp.Navigate(web.URL))
	b.untilTrue(`!!globalThis.check`)
	games, _ := filepath.Glob("../replay/testdata/games/*" + replay.Extension)
	if len(games) < 100 {
		t.Fatalf("only %d recorded games were found", len(games))
	}
	for _, path := range games {
		game, err := replay.ReadFile(path)
		b.check(err)
		file, err := os.ReadFile(path)
		b.check(err)
		got := b.value(fmt.Sprintf(`check(Uint8Array.from(atob(%q), letter => letter.charCodeAt()))`, base64.StdEncoding.EncodeToString(file)))
		if want := fmt.Sprintf(`"%d"`, game.Hash); got != want {
			t.Errorf("%s gives %s, want %s", filepath.Base(path), got, want)
		}
	}
}
