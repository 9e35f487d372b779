package tally_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/series"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/twists"
)

// race is Multiplayer for two people, to which a series gives a target.
func race(bots ...string) match.Setup {
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(2, bots...)
	return setup
}

func inSeries(t *testing.T, wins int, setup match.Setup) *scenetest.Harness {
	h := scenetest.New(t)
	h.OpenRound(setup, play.Flags{Wins: wins})
	return h
}

func getReady(h *scenetest.Harness) { h.Press(ebiten.KeyW, ebiten.KeyArrowUp) }

// win hands a player the round's target.
func win(h *scenetest.Harness, slot int) {
	getReady(h)
	w := h.Playing().World()
	w.Players[slot].Score.Points = w.Round.Target
	h.UntilResult()
}

// duel is a round that two people end without steering.
func duel() match.Setup {
	setup := race().With(twists.Survivor)
	setup.Speed = 30
	return setup
}

func TestASeriesRunsToItsPodiumAndARematch(t *testing.T) {
	h := inSeries(t, 2, race())
	h.Want("Round 1 · First to 2", "The first to 25 points wins the round.")
	h.WantFits()
	win(h, 1)
	h.Want("Player 2 wins the round", "Who took out whom", "Next round: Multiplayer")
	h.WantFits()
	h.Press(ebiten.KeyEnter)
	h.Want("Round 2 · First to 2", "Press a direction when ready")
	win(h, 1)
	h.Want("Player 2 takes the series!", "Wins: 2", "Wins: 0", "Glutton")
	h.WantFits()
	h.Click("Rematch")
	h.Want("Round 1 · First to 2")
	h.Home()
	h.WantNothingToContinue()
}

func TestTheScreensFitTeamsCrowdsAndLongSeries(t *testing.T) {
	crowd := slices.Repeat([]string{"easy"}, 30)
	for _, setup := range []match.Setup{
		race(crowd[:2]...).With(twists.Teams), race(crowd[:6]...), race(crowd...), race(crowd...).With(twists.Teams.With(4)),
	} {
		for _, wins := range []int{1, 7, series.MaxWins} {
			h := inSeries(t, wins, setup)
			h.WantFits()
			win(h, 0)
			if h.WantFits(); setup.TeamCount() > 0 {
				h.Want("Team 1", "Player 1")
			}
		}
	}
}

func TestASeriesSurvivesQuittingAndAKillAtAnyPoint(t *testing.T) {
	for name, reach := range map[string]func(*scenetest.Harness){
		"at the tally":          func(*scenetest.Harness) {},
		"before the next round": func(h *scenetest.Harness) { h.Press(ebiten.KeyEnter) },
		"in the next round": func(h *scenetest.Harness) {
			h.Press(ebiten.KeyEnter)
			getReady(h)
			h.UntilStep(2)
		},
		"after a restart": func(h *scenetest.Harness) {
			h.Press(ebiten.KeyEnter)
			getReady(h)
			h.UntilStep(2)
			h.Press(ebiten.KeyEscape, ebiten.KeyR, ebiten.KeyEscape, ebiten.KeyR)
		},
	} {
		for _, how := range []string{"killed", "quit", "left"} {
			t.Run(how+" "+name, func(t *testing.T) {
				h := inSeries(t, 5, duel())
				for round := range 2 {
					if round > 0 {
						h.Press(ebiten.KeyEnter)
					}
					getReady(h)
					h.UntilResult()
				}
				want := h.Playing().Series.Rounds
				switch reach(h); how {
				case "killed":
					h = h.AfterPowerCut()
				case "quit":
					h = h.Relaunch()
				default:
					h.Home()
					h.Wait(time.Second / 10)
				}
				h.Want("Continue the series")
				h.Store.Flush()
				if waiting := slices.Collect(h.Replays.Unfinished()); len(waiting) != 1 {
					t.Errorf("%d rounds wait", len(waiting))
				}
				h.Click("Continue")
				h.Until(func() bool { return h.Shows("Paused") || h.Shows("Next round") })
				got := h.Playing().Series.Rounds
				if !slices.EqualFunc(got, want, func(a, b series.Round) bool { return slices.Equal(a.Results, b.Results) }) {
					t.Errorf("got %v, want %v", got, want)
				}
			})
		}
	}
}

func TestASeriesOfANewerGameIsLeftAsItIs(t *testing.T) {
	h := inSeries(t, 5, duel())
	getReady(h)
	h.UntilResult()
	h.Close()
	tickets, _ := filepath.Glob(filepath.Join(h.Dir, "unfinished", "*.json"))
	data, _ := os.ReadFile(tickets[0])
	before, after, _ := strings.Cut(string(data), `"series"`)
	newer := before + `"series"` + strings.Replace(after, `"version": 1`, `"version": 2`, 1)
	if err := os.WriteFile(tickets[0], []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	h = scenetest.NewIn(t, h.Dir)
	h.Click("Continue")
	h.UntilShown("newer version")
	h.Close()
	if data, _ = os.ReadFile(tickets[0]); string(data) != newer {
		t.Error("the file has changed")
	}
}

func TestOneLineTellsOfTwoWhoTookEachOtherOut(t *testing.T) {
	h := inSeries(t, 2, race())
	players := h.Playing().World().Players
	for slot, player := range players {
		player.Life.Deaths, player.Life.Culprits = 1, []components.Culprit{{Player: players[1-slot], Times: 1}}
	}
	win(h, 0)
	if h.Want("Player 1 ◄► Player 2"); h.Shows("Player 2 ◄► Player 1") {
		t.Error(h.Text())
	}
}

func TestASeriesGoesOnByTouch(t *testing.T) {
	h := inSeries(t, 2, race(slices.Repeat([]string{"easy"}, 6)...))
	win(h, 1)
	h.UsePhone()
	h.Size = ui.LeastUpright
	h.Input(controls.Input{})
	h.ScrollTo("Nobody crashed", h.Size.Div(2).Add(image.Pt(0, 200)))
	h.Tap("Next round: Multiplayer")
	if h.Shows("Who took out whom") || h.Playing().World().Round.Step != 0 {
		t.Error(h.Text())
	}
}

func TestANoticeLeavesTheHeadingInView(t *testing.T) {
	h := inSeries(t, 2, race())
	win(h, 0)
	for _, screen := range []struct {
		size  image.Point
		touch bool
	}{{shell.MinWindow, false}, {scenetest.Phone, true}, {ui.LeastSideways, true}} {
		h.Size, h.Touch = screen.size, screen.touch
		for _, text := range h.HiddenBy("Bob has left") {
			if strings.Contains(text, "wins") || strings.Contains(text, "Next round") {
				t.Errorf("at %v it hides %q", h.Size, text)
			}
		}
	}
}
