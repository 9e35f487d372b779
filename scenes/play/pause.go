package play

import (
	"snake/internal/lang"
	"snake/scenes/hud"
	"snake/scenes/ui"
)

func pauseTitle(l *Loop) string {
	if l.room != nil {
		return lang.T("The round goes on")
	}
	return lang.T("Paused")
}

// showPauseCard shows the card of a pause with the rules on its right, and returns the room for a menu of some height.
func showPauseCard(f *ui.Frame, l *Loop, area ui.Rect, menuHeight float64) (menu ui.Rect) {
	const menuWidth, rulesWidth, gap, padding = 280, 380, 36, 20
	lines := allRules(l)
	if f.Upright() {
		return showUprightPauseCard(f, l, area, menuHeight, lines)
	}
	menuHeight = min(menuHeight, area.H-2*padding)
	if len(lines) == 0 {
		menu = area.Centered(menuWidth, menuHeight)
		f.Card(menu.Inset(-padding))
		return menu
	}
	height := min(rulesHeading+heightOfLines(lines, rulesWidth), area.H-2*padding)
	inside := area.Centered(menuWidth+gap+rulesWidth, max(menuHeight, height))
	f.Card(inside.Inset(-padding))
	menu = inside.CutLeft(menuWidth)
	f.Round(inside.CutLeft(gap).Centered(2, inside.H), 1, f.Colors.Panel)
	showRules(f, l, inside, lines)
	return menu
}

// showUprightPauseCard has the rules over the menu, which is at the bottom, where thumbs are.
func showUprightPauseCard(f *ui.Frame, l *Loop, area ui.Rect, menuHeight float64, lines []ruleLine) (menu ui.Rect) {
	const gap = 18
	area = area.Inset(hud.Gap + panelPadding)
	height := menuHeight
	if len(lines) > 0 {
		height += rulesHeading + heightOfLines(lines, area.W) + gap
	}
	inside := area.CutBottom(height)
	f.Card(inside.Inset(-panelPadding))
	if menu = inside.CutBottom(menuHeight); len(lines) > 0 {
		f.Round(inside.CutBottom(gap).Centered(inside.W, 2), 1, f.Colors.Panel)
		showRules(f, l, inside, lines)
	}
	return menu
}
