package scenes

import (
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/hud"
	"snake/scenes/play"
	"snake/scenes/seats"
	"snake/scenes/ui"
	"snake/systems/modes"
)

// singleMode is what Single player plays. Any other setup with one snake runs in this scene too.
var singleMode = modes.Single

// single is the scene of a round with one snake.
type single struct{ *play.Loop }

func newSingle(round *play.Round) (play.Scene, error) {
	// The one seat is a person's, who may steer with anything, or else a bot's.
	people := seats.NewPeople(round.World(), round.DevicesOr([][]controls.Device{seats.AllDevices()}))
	bots, err := seats.NewBots(round.App, round.Setup())
	if err != nil {
		return nil, err
	}
	return single{play.NewLoop(round, play.Parts{
		People:     people,
		Others:     []seats.Controller{bots},
		PauseRows:  []play.Action{play.Resume, play.Restart, play.Options, play.Exit, play.Quit},
		ResultRows: []play.Action{play.Again, play.Rewind, play.Race, play.WatchReplay, play.Exit},
	})}, nil
}

func (s single) Update(f *ui.Frame) {
	s.Tick(f.In)

	screen := play.NewScreen(f, s.Loop)
	hud.Show(f, screen.Bar, s.Status())
	screen.ShowBoard()
	switch s.Phase() {
	case play.Waiting:
		screen.SteerByMouse()
		screen.ShowBriefing()
	case play.Running:
		screen.SteerByMouse()
	case play.Paused:
		screen.ShowPause()
	case play.Counting:
		screen.ShowCountdown()
	case play.Ended:
		screen.ShowResult(s.showScore)
	}
}

// showScore gives the score in large, over the length and the time.
func (s single) showScore(f *ui.Frame, area ui.Rect) {
	player := s.World().Players[0]
	hud.ShowTotal(f, area, player.Score.Points, lang.T("Length %d · %s", player.Length(), lang.Clock(s.World().Round.Elapsed)))
}
