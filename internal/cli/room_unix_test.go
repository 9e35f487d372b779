//go:build unix

package cli_test

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTwoBotsPlayAServedRoundAndASignalStopsTheServer(t *testing.T) {
	link, stop := serving(t, "serve light-cycles --players 2 --board 14x12 --speed 30 --bot easy --seed 5 --listen 0")
	file, results := filepath.Join(t.TempDir(), "a.replay"), make(chan string)
	for _, args := range [][]string{{"--bot", "hard"}, {"--bot", "easy", "--record", file}} {
		go func() {
			result, trouble, _ := pipe("", append([]string{"join", link, "--json"}, args...)...)
			results <- result + trouble
		}()
	}
	first, second := <-results, <-results
	if checked, _, _ := pipe("", "replay", file, "--json"); first != second || checked != first || !strings.HasPrefix(first, `{"seed":5,`) {
		t.Errorf("the bots printed %s and %s, and the replay gives %s", first, second, checked)
	}
	if status, log := stop(); status != 0 || !strings.Contains(log, `msg="round ended"`) {
		t.Errorf("it stopped with status %d and %q", status, log)
	}
	if _, trouble, status := pipe("", "join", link, "--bot", "easy"); status != 1 || !strings.Contains(trouble, "No game answers") {
		t.Errorf("joining a stopped server: status %d and %q", status, trouble)
	}
}

func TestRoomCommandsRefuseABadCommandLine(t *testing.T) {
	wantRefused(t, map[string]string{
		"serve --players 17":                   "from 1 to 16",
		"serve --wins 0":                       "from 1 to 99",
		"serve --rooms 0":                      "--rooms",
		"serve --proxy nginx":                  "--proxy",
		"serve --bot http://127.0.0.1:1":       "built-in bots",
		"serve multi --players 16 --board 4x4": "no room",
		"host single --wins 3":                 "two players",
		"join --bot hard":                      "needs the link",
		"join 7G2K-X9QD":                       "no link or code",
		"join 127.0.0.1:1/7G2K-X9QD --json":    "needs --bot",
	})
}
