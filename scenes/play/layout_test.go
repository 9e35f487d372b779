package play_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/match"
	"snake/scenes/hud"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

// board is where the round on top lies, until its result comes.
func board(h *scenetest.Harness) render.Pane { return panes(h)[0] }

func TestTheBriefingHidesNoPersonAndNoneOfItself(t *testing.T) {
	four := match.Default(modes.Party)
	four.Seats = match.Seats(4)
	setups := []match.Setup{four}
	for _, mode := range modes.All() {
		setups = append(setups, match.Default(mode))
	}
	h := scenetest.New(t)
	for _, setup := range setups {
		for seed := range uint64(6) {
			h.ShowRound(setup.Reseeded(seed))
			var covered []image.Rectangle
			for _, person := range h.Playing().People.Desk {
				head := person.Player.Snake.Head.Position()
				covered = append(covered, board(h).Around(head).Rect(head))
			}
			for _, label := range h.Frame.Labels() {
				for _, area := range covered {
					if label.Area.Overlaps(area) {
						t.Errorf("%s, seed %d: %q lies over a head or another text", setup.Mode, seed, label.Text)
					}
				}
				covered = append(covered, label.Area)
			}
			h.Home()
		}
	}
}

func TestTheStatusBarKeepsToTheBoard(t *testing.T) {
	for _, mode := range []modes.Mode{modes.Single, modes.Pocket, modes.Multi, modes.Party} {
		h := scenetest.InRound(t, match.Default(mode))
		h.Size = image.Pt(2560, 1080)
		h.Wait(h.TickEvery)
		outer := board(h).Outer
		for _, label := range h.Frame.Labels() {
			if at := label.Area; at.Max.Y < outer.Min.Y && (at.Min.X < outer.Min.X || at.Max.X > outer.Max.X) {
				t.Errorf("%s: %q is at %v, beside the board at %v", mode.ID, label.Text, at, outer)
			}
		}
	}
}

func TestACrowdedRoundShowsEveryGaugeAndWholeNames(t *testing.T) {
	const name = "Wolfgang Amadeus"
	for _, seats := range [][]match.Seat{match.Seats(2), match.Seats(4), match.Seats(4, "easy", "easy", "hard", "hard")} {
		setup := match.Default(modes.Multi).With(twists.Speedup, twists.Target, twists.Timer, twists.Hunger, twists.Survivor)
		setup.Seats = seats
		h := scenetest.New(t)
		h.Settings.Name = name
		h.ShowRound(setup)
		h.Want(name, "Speed 1", "Target 0/", "Alive", "1:30")
		h.WantFits()
		h.Playing().World().Players[0].Score.Points = 120
		h.Press(ebiten.KeyEscape, ebiten.KeyE)
		h.Want(name+" wins", "Crashes", "Player 2")
		h.WantFits()
	}
}

func TestRunningOutOfTimeAloneIsNoVictory(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single).With(twists.Wrap, twists.Timer.With(10)))
	h.Press(ebiten.KeyArrowRight)
	h.Wait(10 * time.Second)
	h.UntilResult()
	if h.Want("Time is up"); h.Shows("win") {
		t.Errorf("it shows: %s", h.Text())
	}
}

func TestANoticeKeepsOffTheBoard(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Single))
	h.Press(ebiten.KeyArrowRight, shell.MuteKey)
	h.Want("Sound off")
	for _, label := range h.Frame.Labels() {
		if label.Area.Overlaps(board(h).Outer) {
			t.Errorf("%q lies over the board", label.Text)
		}
	}
}

func TestANoticeHidesNoScoreOrClock(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Multi))
	for _, screen := range []struct {
		size  image.Point
		touch bool
	}{{shell.MinWindow, false}, {scenetest.Phone, true}, {ui.LeastUpright, true}, {ui.LeastSideways, true}} {
		h.Size, h.Touch = screen.size, screen.touch
		h.Notify("Maximiliane has joined, and plays from the next round")
		h.Notify("Bob has left")
		h.Wait(h.TickEvery)
		labels := h.Frame.Labels()
		first := slices.IndexFunc(labels, func(l ui.Label) bool { return strings.HasPrefix(l.Text, "Maximiliane") })
		for _, notice := range labels[first:] {
			for _, under := range labels[:first] {
				if strings.Trim(under.Text, "0123456789:") == "" && notice.Area.Inset(-8).Overlaps(under.Area) {
					t.Errorf("at %v, %q lies on %q", screen.size, notice.Text, under.Text)
				}
			}
		}
	}
}

func TestAPhoneShowsTheWinsOfEverySideInASeries(t *testing.T) {
	h, setup := scenetest.New(t), match.Default(modes.Multi)
	setup.Seats = match.Seats(1, slices.Repeat([]string{"easy"}, 7)...)
	round, _ := h.Rounds.Open(setup, play.Flags{Wins: 3})
	h.Show(round)
	h.WantFits()
	h.Size, h.Touch = ui.LeastUpright, true
	h.Wait(h.TickEvery)
	inStrip := func(l ui.Label) bool { return l.Text == "0" && l.Area.Max.Y <= hud.Gap+hud.TallyHeight }
	if labels := h.Frame.Labels(); len(labels)-len(slices.DeleteFunc(slices.Clone(labels), inStrip)) != len(setup.Seats) {
		t.Errorf("it shows: %s", h.Text())
	}
}

func TestAStageShowsNoScoreToBeat(t *testing.T) {
	h := scenetest.New(t)
	h.ShowRound(h.ReachStage(1))
	h.WinStage(0)
	h.Press(ebiten.KeyG)
	if h.Want("The pale snake", "Reach 6 points"); h.Shows("Best") {
		t.Errorf("it shows: %s", h.Text())
	}
}

func TestTheFirstOneOutComesLastWhenSurvivalIsTheGame(t *testing.T) {
	setup := match.Default(modes.Multi).With(twists.Survivor)
	setup.Seats = match.Seats(1, "hard", "hard")
	h := scenetest.InRound(t, setup)
	h.Playing().World().Players[0].Score.Points = 500
	h.Press(ebiten.KeyArrowUp)
	h.UntilResult()
	if m := h.Playing().Recorder.Match; m.Rank(m.World.Players[0]) != 3 {
		t.Errorf("it shows: %s", h.Text())
	}
}

func TestTheResultOfARoundThatPlayersEndStaysWhereItAppears(t *testing.T) {
	h := scenetest.InRound(t, match.Default(modes.Multi))
	h.Press(ebiten.KeyArrowDown, ebiten.KeyEscape, ebiten.KeyE)
	first := h.Find("Play again")
	if h.Wait(play.ResultDelay); h.Find("Play again") != first {
		t.Errorf("its first row moved from %v to %v", first, h.Find("Play again"))
	}
}
