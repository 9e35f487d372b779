package scenes

import (
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestNoScoresYet(t *testing.T) {
	h := newHarness(t)
	h.show(newScores(h.App))
	h.want("No scores yet")
	h.wantFits()
}

func TestScoresOpenAtTheLatestSetup(t *testing.T) {
	h := newHarness(t)
	for i, mode := range modes.All() {
		for place := range store.ScoresKept {
			h.Store.AddScore(match.Default(mode).Key(), store.Score{
				Round: strconv.Itoa(place), Name: "Player of " + strconv.Itoa(i), Date: h.Now.Add(-time.Duration(i) * time.Hour),
				Points: 12340 + place, Length: 768, Time: 125 * time.Minute,
			})
		}
	}
	h.show(newScores(h.App))
	h.want("Player of 0", "12349", "768", "125:00")
	for range modes.All() {
		h.wantFits()
		h.press(keyDown)
	}
	h.press(keyDown, keyRight, keyDown)
	h.want("Player of 1", "Watch its replay")
}

func TestAScoreLeadsToItsReplay(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.eatFirstRaspberry()
	h.untilResult()
	h.Home()
	h.Store.Flush()
	screen := newScores(h.App)
	h.show(screen)
	h.press(ebiten.KeyEnter, ebiten.KeyEnter)
	if h.top() == screen {
		t.Errorf("no replay opened: %s", h.screen())
	}
}

func TestKeysAreDescribedInWords(t *testing.T) {
	newHarness(t)
	usual := match.Default(modes.Single)
	mixed := usual.With(twists.Wrap)
	mixed.Title, mixed.Speed, mixed.Seats = "My \"own\" mode\x1b", 12, match.Seats(1, "hard", "hard")
	level := usual
	level.Level = &components.Terrain{Name: "The big maze", Size: usual.Board}
	for key, want := range map[string]keyWords{
		usual.Key():    {"Single player", "32×24 · Speed 8 · Raspberries: 1", ""},
		mixed.Key():    {"My \"own\" mode\uFFFD", "32×24 · Speed 12 · Raspberries: 1 · Wrap · Hard ×2 · People: 1", "Speed 12 · +3"},
		level.Key():    {"The big maze", "Single player · 32×24 · Speed 8 · Raspberries: 1", "Single player"},
		"gone +lost=3": {"gone", "lost 3", "lost 3"},
		"":             {},
	} {
		if got := describeKey(key); got != want {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}
