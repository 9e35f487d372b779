package play

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/room"
	"snake/internal/theme"
	"snake/scenes/hud"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// IsController reports whether the people here watch a room's round on another screen.
func IsController(l *Loop) bool { return l.room != nil && l.room.round.Controller }

// relay sends what the people at a controller do, as it is. The world here
// is behind the server's, so only the server can tell which turns count.
func relay(l *Loop, in controls.Input) {
	for i, devices := range l.People.Devices() {
		player := l.People.Desk[i].Player
		var commands []components.Command
		heading := components.Up
		if player.Snake != nil {
			heading = player.Snake.Heading()
		}
		for _, turn := range in.Turns(&l.App.Keys, heading, devices...) {
			commands, l.room.pads[i].swiped = append(commands, components.Command{Player: player.Slot, Direction: turn}), &turn
		}
		if usesAction(l.Setup()) {
			for _, action := range l.room.pads[i].actions(in, &l.App.Keys, devices) {
				commands = append(commands, components.Command{Player: player.Slot, Direction: components.NoTurn, Action: action})
			}
		}
		if len(commands) > 0 {
			l.room.round.Steer(player.Slot, false, commands[:min(len(commands), room.MaxCommands)]...)
		}
	}
}

// pad is one person's part of a controller.
type pad struct {
	swiped  *components.Direction // the latest
	holding bool                  // as the server was last told
}

// actions is what the action button has done since the last call.
func (p *pad) actions(in controls.Input, keys *controls.Keymap, devices []controls.Device) (actions []components.Action) {
	pressed, held := in.ActionButton(keys, devices...)
	if pressed || held && !p.holding {
		actions, p.holding = append(actions, components.Press), true
	}
	if p.holding && !held {
		actions, p.holding = append(actions, components.Release), false
	}
	return actions
}

// ShowController is the whole screen of a controller: a pad for each person, and no board.
func ShowController(f *ui.Frame, l *Loop) {
	const margin, gap = 12, 8
	page := f.Bounds().Pad(margin, gap)
	showControllerBar(f, l, page.CutTop(ui.Fingertip))
	page.CutTop(gap)
	if rows := controllerRows(l); rows != nil {
		var list ui.Rect
		l.menu.RowHeight = min(controllerRow, page.H/float64(len(rows)))
		if height := f.ListHeight(len(rows), l.menu.RowHeight); f.Upright() {
			list = page.CutBottom(height)
			page.CutBottom(gap)
		} else {
			list = page.CutRight(ui.ListWidth)
			list = list.CutBottom(height)
			page.CutRight(gap)
		}
		l.menu.Show(f, list, rows...)
	}
	f.NoticesIn(page)
	count := len(l.People.Desk)
	if count == 0 {
		f.Panel(page, f.Colors.Panel)
		f.CenteredParagraph(page.Inset(margin), cmp.Or(roomState(l), l.result.Title), ui.Style{Size: ui.Large, Bold: true})
	}
	for i := range count {
		if f.Upright() {
			showPad(f, l, page.Row(count-1-i, count, gap), i)
		} else {
			showPad(f, l, page.Column(i, count, gap), i)
		}
	}
}

const controllerRow = 56

func controllerRows(l *Loop) []ui.Row {
	switch {
	case l.phase == Paused:
		return rowsOf(l, l.PauseRows)
	case !l.ShowsResult():
		return nil
	case l.Series != nil && l.Series.Over():
		return []ui.Row{readyRow(l, lang.T("Rematch")), ui.Button(l.origin.Exit())}
	case l.Series != nil:
		return []ui.Row{readyRow(l, lang.T("Next round: %s", words.Title(l.Series.Next()))), ui.Button(l.origin.Exit())}
	}
	return rowsOf(l, []Action{ReadyAgain, Exit})
}

// showControllerBar has the clock, whose ticking also keeps the window from dozing while a finger rests.
func showControllerBar(f *ui.Frame, l *Loop, bar ui.Rect) {
	hint := ui.On(controls.Pause, lang.T("Room menu"), l.pause)
	if l.phase == Paused {
		hint = ui.On(controls.Pause, lang.T("Back"), l.unpause)
	}
	if l.phase != Ended {
		f.Hints(bar.CutRight(hint.Width(f)), hint)
		bar.CutRight(10)
	}
	seconds := hud.Clock(l.World()).Value
	f.Text(bar.CutRight(56), fmt.Sprintf("%d:%02d", seconds/60, seconds%60), ui.Style{Align: ui.End, Color: f.Colors.Muted})
	title := ui.Style{Bold: true}
	f.Text(bar, title.Cut(words.Title(l.Setup()), bar.W), title)
}

// inkOf is a player's colour, with black or white to write on it.
func inkOf(l *Loop, player *components.Player) ui.Ink {
	black, white := color.RGBA{A: 255}, color.RGBA{255, 255, 255, 255}
	ink := ui.Ink{Fill: l.App.Theme.Player(int(*player.Color)).Main, Text: black}
	if theme.Contrast(ink.Fill, white) > theme.Contrast(ink.Fill, black) {
		ink.Text = white
	}
	ink.Muted = theme.Mix(ink.Fill, ink.Text, 0.25)
	return ink
}

func showPad(f *ui.Frame, l *Loop, area ui.Rect, person int) {
	const padding, heading, button = 14, 52, 120
	player := l.People.Desk[person].Player
	if device, swipes := l.People.Desk[person].Swipes(); swipes && l.playing() && !player.Life.Out() && usesAction(l.Setup()) {
		var at ui.Rect
		if f.Upright() {
			at = area.CutBottom(min(button, area.H/4))
			area.CutBottom(8)
		} else {
			at = area.CutRight(min(2*button, area.W/3))
			area.CutRight(8)
		}
		f.ActionButton(at.Centered(at.W, min(at.H, at.W)), device, actionLabel(l.Setup()))
	}
	ink := inkOf(l, player)
	if player.Life.Out() && !player.Score.Winner {
		f.Round(area, 24, f.Colors.Panel)
		f.Outline(area, 24, 6, ink.Fill)
		ink = f.Ink(false)
	} else {
		f.Round(area, 24, ink.Fill)
	}
	area = area.Inset(padding)
	top := area.CutTop(heading)
	badge := top.CutLeft(heading)
	f.Round(badge, heading, f.Colors.Background)
	icons.Badge(f, l.App.Theme, badge.Inset(8), *player.Color)
	if player.Side != nil {
		top.CutLeft(4)
		badge = top.CutLeft(heading)
		f.Round(badge, heading, f.Colors.Background)
		icons.Team(f, l.App.Theme, badge.Inset(12), player.Team())
	}
	points, figure := strconv.Itoa(player.Score.Points), ui.Style{Size: 44, Bold: true, Color: ink.Text}
	f.Text(top.CutRight(figure.Width(points)), points, figure)
	top = top.Pad(10, 0)
	name := ui.Style{Size: ui.Large, Bold: true, Color: ink.Text}
	f.Text(top, name.Cut(words.SeatName(l.Setup(), player.Slot), top.W*1.3), name)

	state, detail := padState(l, player)
	small := ui.Style{Size: ui.Medium, Align: ui.Center, Color: ink.Text}
	f.Paragraph(area.CutBottom(small.Height(detail, area.W)), detail, small)
	if state == "" {
		hud.ShowPlayerGauges(f, &area, l.World(), player)
		showArrows(f, area.Centered(150, min(area.H, 150)).Fit(1, 1), l.room.pads[person].swiped, ink)
		return
	}
	large := ui.Style{Size: ui.Title, Bold: true, Color: ink.Text}
	if l.phase == Counting && roomState(l) == "" {
		large.Size = min(2*ui.Huge, area.H/2)
	}
	f.CenteredParagraph(area, state, large)
}

// padState is what a pad says in large letters, if anything, and in small ones.
func padState(l *Loop, player *components.Player) (state, detail string) {
	switch {
	case roomState(l) != "":
		return roomState(l), ""
	case l.phase == Ended && l.Series != nil && l.Series.Over():
		return l.result.Title, lang.T("The series is over.")
	case l.phase == Ended:
		return l.result.Title, l.result.Detail
	case l.phase == Waiting:
		return lang.T("Get ready"), lang.T("Find your name on the big screen.")
	case l.phase == Counting:
		return strconv.Itoa(counts - int(l.phaseTime/countTime)), lang.T("Find your name on the big screen.")
	case player.Life.Out():
		return lang.T("You are out"), lang.Of(string(player.Life.Crash.Cause))
	case player.Snake == nil:
		return lang.T("Back in a moment"), lang.Of(string(player.Life.Crash.Cause))
	}
	return "", lang.T("Swipe anywhere to steer")
}

// showArrows points four ways, and stresses the latest swipe.
func showArrows(f *ui.Frame, area ui.Rect, swiped *components.Direction, ink ui.Ink) {
	cells := [...][2]int{components.Up: {1, 0}, components.Right: {2, 1}, components.Down: {1, 2}, components.Left: {0, 1}}
	for direction, arrow := range [...]string{components.Up: "▲", components.Right: "►", components.Down: "▼", components.Left: "◄"} {
		cell := area.Column(cells[direction][0], 3, 0).Row(cells[direction][1], 3, 0)
		style := ui.Style{Size: cell.H, Align: ui.Center, Color: ink.Muted}
		if swiped != nil && int(*swiped) == direction {
			style.Color = ink.Text
		}
		f.Text(cell, arrow, style)
	}
}
