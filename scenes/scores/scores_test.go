package scores_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes/scenetest"
	"snake/scenes/scores"
	"snake/systems/modes"
	"snake/systems/twists"
)

func TestNoScoresYet(t *testing.T) {
	h := scenetest.New(t)
	h.Show(scores.New(h.App, ""))
	h.Want("No scores yet")
	h.WantFits()
}

func TestScoresOpenAtTheLatestSetup(t *testing.T) {
	h := scenetest.New(t)
	for i, mode := range modes.All() {
		for place := range store.ScoresKept {
			h.Store.AddScore(match.Default(mode).Key(), store.Score{
				Round: strconv.Itoa(place), Name: "Player of " + strconv.Itoa(i), Date: h.Now.Add(-time.Duration(i) * time.Hour),
				Points: 12340 + place, Length: 768, Time: 125 * time.Minute,
			})
		}
	}
	h.Show(scores.New(h.App, ""))
	h.Want("Player of 0", "12349", "768", "125:00")
	for range modes.All() {
		h.WantFits()
		h.Press(ebiten.KeyArrowDown)
	}
	h.Press(ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowDown)
	h.Want("Player of 1", "Watch its replay")
}

func TestAScoreLeadsToItsReplay(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	h.Home()
	h.Store.Flush()
	screen := scores.New(h.App, "")
	h.Show(screen)
	h.Press(ebiten.KeyEnter, ebiten.KeyEnter)
	if h.Top() == screen {
		t.Errorf("no replay opened: %s", h.Text())
	}
}

func TestKeysAreDescribedInWords(t *testing.T) {
	scenetest.New(t)
	usual := match.Default(modes.Single)
	mixed := usual.With(twists.Wrap)
	mixed.Title, mixed.Speed, mixed.Seats = "My \"own\" mode\x1b", 12, match.Seats(1, "hard", "hard")
	level := usual
	level.Level = &components.Terrain{Name: "The big maze", Size: usual.Board}
	for key, want := range map[string][3]string{
		usual.Key():    {"Single player", "32×24 · Speed 8 · Raspberries: 1", ""},
		mixed.Key():    {"My \"own\" mode\uFFFD", "32×24 · Speed 12 · Raspberries: 1 · Wrap · Hard ×2 · People: 1", "Speed 12 · 3 more"},
		level.Key():    {"The big maze", "Single player · 32×24 · Speed 8 · Raspberries: 1", "Single player"},
		"gone +lost=3": {"gone", "lost 3", "lost 3"},
		"":             {},
	} {
		if got := scores.Describe(key); got != want {
			t.Errorf("%s: got %q, want %q", key, got, want)
		}
	}
}

func TestAScoreLeadsToItsReplayByTouch(t *testing.T) {
	h := scenetest.AfterOnePoint(t)
	h.Home()
	h.Store.AddScore(match.Default(modes.Single).Key(), store.Score{Round: "gone", Name: "Ann", Points: 9, Date: h.Now})
	h.Store.AddScore(match.Default(modes.Zen).Key(), store.Score{Round: "gone", Name: "Bo", Points: 5, Date: h.Now.Add(time.Hour)})
	h.Store.Flush()
	h.UsePhone()
	screen := scores.New(h.App, "")
	h.Show(screen)
	h.Want("Bo")
	h.WantFits()
	h.Tap("Single player")
	if h.Tap("Player 1"); h.Top() != screen {
		t.Fatalf("the first tap led to: %s", h.Text())
	}
	if h.Tap("Watch its replay"); h.Top() == screen {
		t.Errorf("no replay opened: %s", h.Text())
	}
}
