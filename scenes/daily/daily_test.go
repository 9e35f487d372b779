package daily_test

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/medals"
	"snake/internal/mix"
	"snake/scenes/scenetest"
)

func TestTodayAddsToTheStreakOnlyWithABronze(t *testing.T) {
	h := scenetest.New(t)
	h.Lifetime.Meet()
	h.Win(mix.Daily(h.Now.AddDate(0, 0, -1)), medals.Gold)
	ladder, _ := medals.LadderOf(mix.Daily(h.Now))
	h.Click("Daily challenge")
	for _, round := range []struct {
		points int
		want   []string
	}{
		{1, []string{"Days in a row: 1", "Win a bronze today"}},
		{ladder.Points(medals.Bronze), []string{"Days in a row: 2", "Today counts"}},
	} {
		h.Press(ebiten.KeyEnter)
		h.PlayUpTo(round.points)
		h.Playing().Finish()
		h.UntilResult()
		h.WantFits()
		h.Click("Calendar")
		h.Want(round.want...)
		h.WantFits()
	}
}

func TestTheCalendarTurnsBackButNotIntoTheFuture(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyD, ebiten.KeyArrowRight)
	h.Want("March 2027")
	if sunday, monday := h.Find("28"), h.Find("29"); sunday.X != h.Find("Sun").X || monday.X != h.Find("Mon").X {
		t.Errorf("the 28th is at %v and the 29th at %v", sunday, monday)
	}
	h.Pad(controls.PadLeft, controls.PadLeft, controls.PadLeft)
	h.Want("December 2026")
}

func TestEachMidnightBringsTheNextChallenge(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyD)
	for range 37 {
		h.Now = h.Now.Add(24 * time.Hour)
		h.WantFits()
	}
	if h.Press(ebiten.KeyEnter); h.Playing().Setup().Day != "2027-04-20" {
		t.Errorf("started %s", h.Playing().Setup().Key())
	}
}

func TestTheCalendarIsTurnedAndTodayPlayedByTouch(t *testing.T) {
	h := scenetest.New(t)
	h.Win(mix.Daily(h.Now), medals.Silver)
	h.UsePhone()
	h.Tap("Daily challenge")
	h.Tap("◄")
	h.Want("February 2027")
	h.Tap("►")
	h.Want("March 2027")
	h.WantFits()
	if h.Tap("Play today's challenge"); h.Playing().Setup().Day != "2027-03-14" {
		t.Errorf("started %s", h.Playing().Setup().Key())
	}
}
