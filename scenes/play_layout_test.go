package scenes

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/render"
	"snake/systems/twists"
)

// board is where the round on top lies, until its result comes.
func (h *harness) board() render.Geometry {
	area := roundArea(&h.frame, h.frame.Footer())
	cutStatus(&area)
	return render.Fit(h.frame.Pixels(area), h.playing().world().Board.Size)
}

func TestTheBriefingHidesNoPersonAndNoneOfItself(t *testing.T) {
	four := match.Default(modes.Party)
	four.Seats = match.Seats(4)
	setups := []match.Setup{four}
	for _, mode := range modes.All() {
		setups = append(setups, match.Default(mode))
	}
	h := newHarness(t)
	for _, setup := range setups {
		for seed := range uint64(6) {
			h.show(usualRound(h.App, setup.Reseeded(seed)))
			var covered []image.Rectangle
			for _, person := range h.playing().steering.people {
				covered = append(covered, h.board().Rect(person.player.Snake.Head.Position()))
			}
			for _, label := range h.frame.Labels() {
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
		h := inRound(t, match.Default(mode))
		h.size = image.Pt(2560, 1080)
		h.wait(h.every)
		board := h.board().Outer
		for _, label := range h.frame.Labels() {
			if at := label.Area; at.Max.Y < board.Min.Y && (at.Min.X < board.Min.X || at.Max.X > board.Max.X) {
				t.Errorf("%s: %q is at %v, beside the board at %v", mode.ID, label.Text, at, board)
			}
		}
	}
}

func TestACrowdedRoundShowsEveryGaugeAndWholeNames(t *testing.T) {
	const name = "Wolfgang Amadeus"
	for _, seats := range [][]match.Seat{match.Seats(2), match.Seats(4), match.Seats(4, "easy", "easy", "hard", "hard")} {
		setup := match.Default(modes.Multi).With(twists.Speedup, twists.Target, twists.Timer, twists.Hunger, twists.Survivor)
		setup.Seats = seats
		h := newHarness(t)
		h.Settings.Name = name
		h.show(usualRound(h.App, setup))
		h.want(name, "Speed 1", "Target 0/", "Alive", "1:30")
		h.wantFits()
		h.playing().world().Players[0].Score.Points = 120
		h.press(ebiten.KeyEscape, ebiten.KeyE)
		h.want(name+" wins", "Crashes", "Player 2")
		h.wantFits()
	}
}

func TestRunningOutOfTimeAloneIsNoVictory(t *testing.T) {
	h := inRound(t, match.Default(modes.Single).With(twists.Wrap, twists.Timer.With(10)))
	h.press(keyRight)
	h.wait(10 * time.Second)
	h.untilResult()
	if h.want("Time is up"); h.shows("win") {
		t.Errorf("it shows: %s", h.screen())
	}
}

func TestANoticeKeepsOffTheBoard(t *testing.T) {
	h := inRound(t, match.Default(modes.Single))
	h.press(keyRight, muteKey)
	h.want("Sound off")
	for _, label := range h.frame.Labels() {
		if label.Area.Overlaps(h.board().Outer) {
			t.Errorf("%q lies over the board", label.Text)
		}
	}
}

func TestAStageShowsNoScoreToBeat(t *testing.T) {
	h := newHarness(t)
	h.show(usualRound(h.App, h.reach(1)))
	h.winStage(0)
	h.press(ebiten.KeyG)
	if h.want("The pale snake", "Reach 6 points"); h.shows("Best") {
		t.Errorf("it shows: %s", h.screen())
	}
}

func TestTheFirstOneOutComesLastWhenSurvivalIsTheGame(t *testing.T) {
	setup := match.Default(modes.Multi).With(twists.Survivor)
	setup.Seats = match.Seats(1, "hard", "hard")
	h := inRound(t, setup)
	h.playing().world().Players[0].Score.Points = 500
	h.press(keyUp)
	h.untilResult()
	if m := h.playing().recorder.Match; m.Rank(m.World.Players[0]) != 3 {
		t.Errorf("it shows: %s", h.screen())
	}
}
