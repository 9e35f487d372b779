// Package choices holds the choices that several screens offer: a speed, a bot's skill, a twist, a mode.
package choices

import (
	"slices"
	"strconv"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/twists"
)

// SpeedsWith is the speeds on offer, in steps a second, with some more sorted in.
func SpeedsWith(more ...int) []int {
	return slices.Compact(slices.Sorted(slices.Values(append(more, 5, 8, 12, 20))))
}

// Labels writes each of the numbers.
func Labels(numbers []int) []string {
	labels := make([]string, len(numbers))
	for i, number := range numbers {
		labels[i] = strconv.Itoa(number)
	}
	return labels
}

// SpeedsHeight is the room for ShowSpeeds, before f.Target.
const SpeedsHeight = 30

// ShowSpeeds lays speeds side by side, for the left and right keys. Chosen, and what set is given, are indices into speeds.
func ShowSpeeds(f *ui.Frame, area ui.Rect, label string, speeds []int, chosen int, set func(int)) {
	labels := Labels(speeds)
	if f.Touch() {
		style := ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted}
		area = area.Centered(min(area.W, 600), area.H)
		if label != "" {
			f.Text(area.CutLeft(min(style.Width(label)+16, area.W-float64(len(labels))*ui.TouchRow)), label, style)
		}
		f.Segments(area, labels, chosen, set)
		return
	}
	each := ui.ChipWidth(labels[len(labels)-1]) + 12
	hint, width := ui.Note("← →", label), float64(len(labels))*each
	area = area.Centered(hint.Width(f)+12+width, area.H)
	f.Segments(area.CutRight(width), labels, chosen, set)
	f.Hints(area, hint)
}

// Rivals are the bots that can be given a seat, weakest first.
var Rivals = []bot.Bot{bot.Easy, bot.Normal, bot.Hard, bot.Champion}

// SkillRow picks one of the rivals, by its ID.
func SkillRow(chosen string, set func(id string)) ui.Row {
	var names []string
	for _, rival := range Rivals {
		names = append(names, lang.Of(rival.Name))
	}
	at := max(slices.IndexFunc(Rivals, func(rival bot.Bot) bool { return rival.ID == chosen }), 0)
	return ui.Choice(lang.T("Their skill"), names, at, func(i int) { set(Rivals[i].ID) }).Indent().Help(lang.Of(Rivals[at].About))
}

// TwistRow switches a twist on or off among those picked, and hands over the new list.
func TwistRow(picked []twists.Twist, twist twists.Twist, set func([]twists.Twist)) ui.Row {
	at := twists.Index(picked, twist)
	return ui.Toggle(lang.Of(twist.Name), at >= 0, func(on bool) {
		if on {
			set(twists.Merge(picked, []twists.Twist{twist}))
		} else {
			set(slices.Delete(slices.Clone(picked), at, at+1))
		}
	}).Help(lang.Of(twist.About)).Refuse(Conflict(picked, twist))
}

// Conflict is why a twist cannot join those picked, or "".
func Conflict(picked []twists.Twist, twist twists.Twist) string {
	for _, other := range picked {
		if why := twists.Contradiction(other, twist); why != "" {
			return lang.T("Not with %s: %s", lang.Of(other.Name), lang.Of(why))
		}
	}
	return ""
}

// BaseModes are those that the player may change: all but the daily challenge.
func BaseModes() []modes.Mode {
	return slices.DeleteFunc(modes.All(), func(mode modes.Mode) bool { return mode.ID == modes.Daily.ID })
}
