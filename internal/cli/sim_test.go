package cli_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"snake/internal/match"
)

func TestSimSeats(t *testing.T) {
	for line, want := range map[string][]string{
		"sim":                                {"hard"},
		"sim multi --players 0":              {"hard", "hard"},
		"sim battlesnake":                    {"hard", "normal"},
		"sim battlesnake --bot EASY":         {"easy"},
		"sim single --bot easy --bot=normal": {"easy", "normal"},
	} {
		out, problems, _ := pipe("", strings.Fields(line+" --json --max-steps 3")...)
		var result match.Result
		if err := json.Unmarshal([]byte(out), &result); err != nil || problems != "" {
			t.Fatalf("%s: %v, %s", line, err, problems)
		}
		if !slices.EqualFunc(result.Snakes, want, func(snake match.Standing, name string) bool { return snake.Name == name }) {
			t.Errorf("%s seats %+v, want %v", line, result.Snakes, want)
		}
	}
}

func TestSimRefusesInOneLine(t *testing.T) {
	wantRefused(t, map[string]string{
		"sim --games 0":                             "at least 1",
		"sim --max-steps 0":                         "at least 1",
		"sim --games -1":                            "a whole number from 0 up",
		"sim --seed 18446744073709551616":           "too large",
		"sim --seed 18446744073709551615 --games 2": "past the highest seed",
		"sim --seed":                                "needs a number",
		"sim --level=":                              "it is empty",
		"play --players 0":                          "add a --bot",
		"sim --players 1":                           "seats no people",
		"sim --bot tough":                           "choose from easy, normal, hard",
		"sim --bot ftp://bot":                       "must look like http://",
		"sim --board 4x4 --games 500" + strings.Repeat(" --bot easy", 17): "no room for 17 snakes",
	})
}

func TestSimTellsOfABrokenBotOnceAndKeepsItsURLToItself(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	out, problems, status := pipe("", "sim", "battlesnake", "--games", "3", "--seed", "1", "--bot", "easy", "--bot", server.URL+"/secret")
	want := `snake: seed 1: remote gave no valid answer to GET /
snake: seed 1: remote gave no valid answer to /start
snake: seed 1: remote sent no valid move, and repeats its last one
snake: seed 1: remote gave no valid answer to /end
snake: a server failed in 3 of 3 games, first with seed 1
`
	if status != 1 || problems != want {
		t.Errorf("status %d, %q", status, problems)
	}
	if !strings.Contains(out, "remote") || strings.Contains(out, "secret") || strings.Contains(out, "127.0.0.1") {
		t.Errorf("the summary is\n%s", out)
	}
}

// simWithServer plays four games of one step, with a server that fails one path from the third game on.
func simWithServer(path string, flags ...string) (out, problems string, status int) {
	var games atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			games.Add(1)
		}
		if r.URL.Path == path && games.Load() >= 3 {
			w.WriteHeader(http.StatusInternalServerError)
		}
		fmt.Fprint(w, `{"move":"up"}`)
	}))
	defer server.Close()
	return pipe("", append(strings.Fields("sim battlesnake --games 4 --seed 1 --max-steps 1 --bot easy --bot "+server.URL), flags...)...)
}

func TestSimShowsEveryFailureOfAServer(t *testing.T) {
	const clean, verdict = `"failed_moves":0}`, "a server failed in 2 of 4 games, first with seed 3\n"
	const otherJSON = `"failed_moves":0,"other_failures":1}`
	for path, want := range map[string]struct{ row, json string }{
		"/move":  {"2 remote 2 0", `"failed_moves":1}`},
		"/":      {"2 remote 0 2", otherJSON},
		"/start": {"2 remote 0 2", otherJSON},
		"/end":   {"2 remote 0 2", otherJSON},
	} {
		out, problems, status := simWithServer(path)
		if status != 1 || !strings.HasSuffix(problems, verdict) || !strings.Contains(out, verdict) ||
			!strings.HasSuffix(strings.Join(strings.Fields(out), " "), "Failed moves Other failures "+want.row) {
			t.Errorf("%s: status %d\n%s%s", path, status, out, problems)
		}
		out, _, status = simWithServer(path, "--json")
		if status != 1 || strings.Count(out, "failed_moves") != 4 || strings.Count(out, clean) != 2 || strings.Count(out, want.json) != 2 {
			t.Errorf("%s: status %d\n%s", path, status, out)
		}
	}
	if out, problems, status := simWithServer("/none"); status != 0 || problems != "" || strings.Contains(out, "Trouble") {
		t.Errorf("with no failure: status %d\n%s%s", status, out, problems)
	}
}
