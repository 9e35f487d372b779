package scenes

import (
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
)

func TestOptionsTakeEffectAndAreKept(t *testing.T) {
	h := newHarness(t)
	h.show(newOptions(h.App))
	h.press(ebiten.KeyEnter)
	h.write("Ada")
	h.press(ebiten.KeyEnter, keyDown, keyLeft)
	h.pad(controls.PadDown, controls.PadRight, controls.PadDown, controls.PadRight)
	h.click("Volume")
	h.press(keyLeft)
	h.click("Sound")
	h.click("Reduced motion")
	h.click("Full screen")
	h.click("Language")
	h.press(keyRight)
	h.want("选项")
	h.close()

	h = harnessIn(t, h.dir)
	s := h.Settings
	if s.Name != "Ada" || s.Color != 8 || s.SpeedOf("single") != 12 || h.Theme.ID != "night" || s.Language != "zh-Hans" || s.Volume != 60 || !s.Mute || !s.ReducedMotion || !s.Fullscreen {
		t.Errorf("got %+v", s)
	}
}

func TestEveryOptionFits(t *testing.T) {
	h := newHarness(t)
	screen := newOptions(h.App)
	h.show(screen)
	for range screen.rows() {
		h.wantFits()
		h.press(keyDown)
	}
}

func TestTheChosenColourIsWornAndNotShared(t *testing.T) {
	h := newHarness(t)
	screen := newOptions(h.App)
	screen.setColor(1)
	h.show(usualRound(h.App, match.Default(modes.Multi)))
	for _, when := range []string{"at first", "after a restart"} {
		if players := h.playing().world().Players; *players[0].Color != 1 || *players[1].Color != 0 {
			t.Errorf("%s, the colours are %d and %d", when, *players[0].Color, *players[1].Color)
		}
		h.playing().restart()
	}
}

func BenchmarkIdleScreens(b *testing.B) {
	h := newHarness(b)
	for i, mode := range modes.All() {
		for round := range store.ScoresKept {
			h.Store.AddScore(match.Default(mode).Key(), store.Score{Round: strconv.Itoa(round), Points: i + round + 1})
		}
	}
	for name, scene := range map[string]Scene{
		"options": newOptions(h.App), "keys": newKeys(h.App), "lobby": newOpenLobby(h.App, match.Default(modes.Multi)), "scores": newScores(h.App),
	} {
		h.show(scene)
		h.wait(5 * time.Second)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				h.send(controls.Input{})
			}
		})
	}
}
