package play

import (
	"slices"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/theme"
	"snake/scenes/icons"
	"snake/scenes/ui"
	"snake/scenes/words"
	"snake/systems/twists"
)

// ruleLine is a twist's rule beside its icon, or a plain note.
type ruleLine struct {
	twist *twists.Twist
	text  string // the note, or the heading over the twist's rule
}

const ruleIcon, ruleHeading, ruleGap = 44, 21, 10

var ruleStyle = ui.Style{Size: ui.Small}

// height includes the gap below the line.
func (r ruleLine) height(width float64) float64 {
	if r.twist == nil {
		return ruleStyle.Height(r.text, width) + ruleGap
	}
	return max(ruleIcon, ruleHeading+ruleStyle.Height(lang.Of(r.twist.About), width-ruleIcon-ruleGap)) + ruleGap
}

// show cuts the line from the top of an area.
func (r ruleLine) show(f *ui.Frame, look *theme.Theme, area *ui.Rect) {
	line := area.CutTop(r.height(area.W))
	if r.twist == nil {
		f.Paragraph(line, r.text, ruleStyle)
		return
	}
	icon := line.CutLeft(ruleIcon)
	icons.Twist(f, look, icon.CutTop(ruleIcon), *r.twist)
	line.CutLeft(ruleGap)
	f.Text(line.CutTop(ruleHeading), r.text, ui.Style{Size: ui.Medium, Bold: true, Color: f.Colors.Accent})
	f.Paragraph(line, lang.Of(r.twist.About), ruleStyle)
}

func heightOfLines(lines []ruleLine, width float64) (height float64) {
	for _, line := range lines {
		height += line.height(width)
	}
	return height
}

// ruleNote is a twist's rule as a note of the briefing. It has the twist's name, unless the round has.
func ruleNote(setup match.Setup, twist twists.Twist) string {
	if twist.Name == setup.Title {
		return lang.Of(twist.About)
	}
	return words.Rule(twist)
}

// unmetTwists are those whose rule the player has never seen. Of many, the rest wait for another round.
func unmetTwists(r *Round) (unmet []twists.Twist) {
	const mostAtOnce = 4
	setup, met := r.Setup(), r.App.Lifetime.Met()
	for _, twist := range setup.Twists {
		if !slices.Contains(met, twist.ID) && !isWordedAsGoal(r, twist) && len(unmet) < mostAtOnce && setup.Humans() > 0 && r.World().Round.Step == 0 {
			unmet = append(unmet, twist)
		}
	}
	return unmet
}

// isWordedAsGoal reports whether the briefing's notes already say what a twist does, as a level's goal or a series' target.
func isWordedAsGoal(r *Round, twist twists.Twist) bool {
	if r.Setup().Level != nil {
		return slices.Contains([]string{twists.Target.ID, twists.Timer.ID, twists.Survivor.ID}, twist.ID)
	}
	return r.Series != nil && twist.ID == twists.Target.ID
}

// meetTwists notes that the briefing has been seen, once the round has begun.
func meetTwists(r *Round) {
	if r.World().Round.Step == 0 {
		return
	}
	for _, twist := range r.meeting {
		r.App.Lifetime.Meet(twist.ID)
	}
	r.unmet, r.meeting = nil, nil
}

// newRules are the lines for the twists that are new to the player, and the notes that do not repeat them.
func newRules(l *Loop, notes []string) (lines []ruleLine, rest []string) {
	for _, twist := range l.unmet {
		heading := lang.T("New: %s", lang.Of(twist.Name))
		if twist.Name == l.Setup().Title { // which stands above it
			heading = lang.T("A new twist")
		}
		lines = append(lines, ruleLine{&twist, heading})
		notes = slices.DeleteFunc(notes, func(note string) bool { return note == ruleNote(l.Setup(), twist) })
	}
	return lines, notes
}

// allRules are the notes of the briefing, and then every twist.
func allRules(l *Loop) (lines []ruleLine) {
	setup := l.Setup()
	said := []string{"", words.TwistNames(setup)}
	for _, twist := range setup.Twists {
		said = append(said, ruleNote(setup, twist))
	}
	for _, note := range briefingNotes(l) {
		if !slices.Contains(said, note) {
			lines = append(lines, ruleLine{text: note})
		}
	}
	for _, twist := range setup.Twists {
		lines = append(lines, ruleLine{&twist, lang.Of(twist.Name)})
	}
	return lines
}

// showRules repeats the rules in a pause, a page at a time. Left, right and a click turn the page. A finger scrolls them.
func showRules(f *ui.Frame, l *Loop, area ui.Rect, lines []ruleLine) {
	title := words.Title(l.Setup())
	if slices.ContainsFunc(lines, func(line ruleLine) bool { return line.text == title }) {
		title = lang.T("Rules")
	}
	f.Text(area.CutTop(rulesHeading), title, ui.Style{Size: ui.Large, Bold: true})
	if f.Touch() {
		l.rulesView.Show(f, area, heightOfLines(lines, area.W)-ruleGap, func(content ui.Rect) {
			content.H += ruleGap
			for _, line := range lines {
				line.show(f, l.App.Theme, &content)
			}
		})
		return
	}
	pages := [][]ruleLine{lines}
	if heightOfLines(lines, area.W) > area.H+ruleGap {
		turner := area.CutBottom(26)
		pages = paged(lines, area)
		if f.In.Did(controls.Right) || f.Clicked(turner) {
			l.rulesPage++
		} else if f.In.Did(controls.Left) {
			l.rulesPage += len(pages) - 1
		}
		f.CenteredHints(turner, ui.Note("← →", lang.T("Page %d of %d", l.rulesPage%len(pages)+1, len(pages))))
	}
	area.H += ruleGap
	for _, line := range pages[l.rulesPage%len(pages)] {
		line.show(f, l.App.Theme, &area)
	}
}

const rulesHeading = 42

func paged(lines []ruleLine, area ui.Rect) (pages [][]ruleLine) {
	for len(lines) > 0 {
		count := 1
		for count < len(lines) && heightOfLines(lines[:count+1], area.W) <= area.H+ruleGap {
			count++
		}
		pages, lines = append(pages, lines[:count]), lines[count:]
	}
	return pages
}
