package cli_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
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
	for line, want := range map[string]string{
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
	} {
		out, problems, status := pipe("", strings.Fields(line)...)
		if status == 0 || out != "" || !strings.Contains(problems, want) || strings.Count(problems, "\n") != 1 {
			t.Errorf("%s: status %d, %q, %q", line, status, out, problems)
		}
	}
}

func TestSimTellsOfABrokenBotOnceAndKeepsItsURLToItself(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	out, problems, status := pipe("", "sim", "battlesnake", "--games", "3", "--seed", "1", "--bot", "easy", "--bot", server.URL+"/secret")
	if status != 0 || problems != "snake: seed 1: remote sent no valid move, and repeats its last one\n" {
		t.Errorf("status %d, %q", status, problems)
	}
	if !strings.Contains(out, "remote") || strings.Contains(out, "secret") || strings.Contains(out, "127.0.0.1") {
		t.Errorf("the summary is\n%s", out)
	}
}
