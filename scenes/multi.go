package scenes

import (
	"fmt"
	"strconv"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/hud"
	"snake/scenes/icons"
	"snake/scenes/play"
	"snake/scenes/seats"
	"snake/scenes/tally"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/modes"
)

// multiMode is what Multiplayer plays. Any other setup with several snakes runs in this scene too.
var multiMode = modes.Multi

// multi is the scene of a round with several snakes, whoever steers them.
type multi struct {
	*play.Loop
	tally *tally.Screen
}

func newMulti(round *play.Round) (play.Scene, error) {
	if round.Setup().Humans() > match.MaxHumans {
		return nil, fmt.Errorf("at most %d people can play at one computer", match.MaxHumans)
	}
	people := seats.NewPeople(round.World(), round.DevicesOr(shareKeyboard(round.Setup().Humans())))
	bots, err := seats.NewBots(round.App, round.Setup())
	if err != nil {
		return nil, err
	}
	return multi{tally: new(tally.Screen), Loop: play.NewLoop(round, play.Parts{
		People:     people,
		Others:     []seats.Controller{bots},
		PauseRows:  []play.Action{play.Resume, play.EndRound, play.Restart, play.Options, play.Exit, play.Quit},
		ResultRows: []play.Action{play.Again, play.Rewind, play.WatchReplay, play.Exit},
	})}, nil
}

// newMultiInRoom is the scene of a round that a room's server runs. The room says who at this computer has a seat.
func newMultiInRoom(round *play.Round) play.Scene {
	return multi{tally: new(tally.Screen), Loop: play.NewLoop(round, play.Parts{
		PauseRows:  []play.Action{play.Resume, play.AsController, play.ShowLobby, play.StopForAll, play.Options, play.LeaveRoom},
		ResultRows: []play.Action{play.ReadyAgain, play.WatchReplay, play.Exit},
	})}
}

// shareKeyboard gives the people W A S D, the arrows, I J K L and the keypad, in
// that order. The first two also have half of a touchscreen each. One person among bots may steer with anything.
func shareKeyboard(people int) (devices [][]controls.Device) {
	if people == 1 {
		return [][]controls.Device{seats.AllDevices()}
	}
	for _, layout := range controls.Layouts[:people] {
		devices = append(devices, []controls.Device{layout})
	}
	if people >= 2 {
		devices[0], devices[1] = append(devices[0], controls.FirstHalf), append(devices[1], controls.SecondHalf)
	}
	return devices
}

func (m multi) Update(f *ui.Frame) {
	if m.Tick(f.In); m.Broken() {
		return
	}
	if play.IsController(m.Loop) {
		play.ShowController(f, m.Loop)
		return
	}
	if m.Series != nil && m.ShowsResult() {
		m.tally.Show(f, m.Loop)
		return
	}

	screen := play.NewScreen(f, m.Loop)
	hud.Show(f, screen.Bar, m.Status())
	screen.ShowBoard()
	switch m.Phase() {
	case play.Waiting:
		screen.SteerByMouse()
		screen.ShowNameTags()
		screen.ShowBriefing()
	case play.Running:
		if screen.SteerByMouse(); m.HasNewcomer() {
			screen.ShowNameTags()
		}
	case play.Paused:
		screen.ShowPause()
	case play.Counting:
		screen.ShowNameTags()
		screen.ShowCountdown()
	case play.Ended:
		screen.ShowResult(m.showStandings)
	}
}

// showStandings lists as many players as fit, and every person. People's rows are outlined among bots'.
func (m multi) showStandings(f *ui.Frame, area ui.Rect) {
	const minRow, maxRow, headingHeight, pointsWidth, teamWidth = 26, 44, 22, 52, 66
	w := m.World()
	listed := hud.TopPlayers(m.Recorder.Match, int((area.H-headingHeight)/minRow))
	rowHeight := min((area.H-headingHeight)/float64(len(listed)), maxRow)
	quiet := ui.Style{Size: ui.Small, Align: ui.End, Color: f.Colors.Muted}
	heading := area.CutTop(headingHeight).Pad(8, 0)
	if w.Players[0].Side != nil {
		f.Text(heading.CutRight(teamWidth), lang.T("Team"), quiet)
	}
	f.Text(heading.CutRight(pointsWidth), lang.T("Score"), quiet)
	f.Text(heading, lang.T("Crashes"), quiet)
	for _, player := range listed {
		row, ink := area.CutTop(rowHeight).Pad(0, rowHeight/20), f.Ink(false)
		f.Round(row, row.H/4, ink.Fill)
		if player.AtDesk() && len(m.People.Desk) < len(w.Players) {
			f.Outline(row, row.H/4, 1.5, ink.Muted)
		}
		row = row.Pad(8, 0)
		f.Text(row.CutLeft(quiet.Width(strconv.Itoa(len(w.Players)))), strconv.Itoa(m.Recorder.Match.Rank(player)), quiet)
		icons.Badge(f, m.App.Theme, row.CutLeft(32).Centered(20, 20), *player.Color)
		if player.Side != nil {
			team := row.CutRight(teamWidth)
			icons.Team(f, m.App.Theme, team.CutLeft(32).Centered(18, 18), player.Team())
			f.Text(team, strconv.Itoa(player.SidePoints(w.Players)), ui.Style{Bold: true, Align: ui.End})
		}
		f.Text(row.CutRight(pointsWidth), strconv.Itoa(player.Score.Points), ui.Style{Bold: player.Side == nil, Align: ui.End})
		deaths := strconv.Itoa(player.Life.Deaths)
		f.Text(row.CutRight(quiet.Width(deaths)), deaths, quiet)
		row.CutRight(4)
		f.Text(row, words.SeatName(m.Setup(), player.Slot), ui.Style{Size: ui.Medium, Bold: player.Score.Winner})
	}
}
