package editor

import (
	"slices"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
	"snake/internal/lobby"
	"snake/internal/match"
	"snake/internal/textfile"
	"snake/scenes/choices"
	"snake/scenes/ui"
	"snake/systems/twists"
)

// details is the editor's second screen: a level's size and its header.
type details struct {
	editor *Editor
	list   ui.List
	canvas canvas

	// What the level had is remembered, so that a row that is changed back restores it.
	rivals []string
	twists []twists.Twist
}

const (
	maxDescription = 80
	maxRivals      = lobby.SeatCount - 1
)

// Leave makes one undo step of all that was changed here.
func (d *details) Leave() {
	d.editor.EndGroup()
	d.editor.SaveDraft()
}

func (d *details) Update(f *ui.Frame) {
	e := d.editor
	body := f.Page(lang.T("Size and rules"), e.app.Pop, ui.SettingsHints()...)
	d.list.RowHeight = ui.ListRowHeight
	d.list.Show(f, f.Split(&body, 370, 0.4), slices.Concat(d.boardRows(), d.ruleRows(), d.fileRows(f), d.twistRows())...)
	f.Paragraph(body.CutBottom(ui.HelpHeight), d.list.Help(), ui.Style{Size: ui.Medium, Align: ui.Center})
	body.CutBottom(10)
	f.In = controls.Input{} // the wheel scrolls the list, and does not zoom
	d.canvas.layOut(f, body, e.Level().Size, components.Position{})
	d.canvas.show(f, e.app, e.Document)
}

func (d *details) boardRows() []ui.Row {
	e := d.editor
	size, help := e.Level().Size, lang.T("Rows and columns come and go at the bottom and on the right.")
	resize := func(width, height int) { e.Resize(components.Size{Width: width, Height: height}) }
	text := func(label string, limit int, of func(*level.Header) *string) ui.Row {
		return ui.Field(label, *of(&e.Level().Header), limit, func(v string) { e.changeHeader(func(h *level.Header) { *of(h) = v }) })
	}
	return []ui.Row{
		ui.Number(lang.T("Board width"), size.Width, match.MinSide, match.MaxSide, 1, func(v int) { resize(v, size.Height) }).Help(help),
		ui.Number(lang.T("Board height"), size.Height, match.MinSide, match.MaxSide, 1, func(v int) { resize(size.Width, v) }).Help(help),
		ui.Choice(lang.T("Symmetry"), translated(mirrorNames), int(e.brush.Mirror), func(i int) { e.brush.Mirror = editor.Mirror(i) }).
			Help(lang.T("What you draw is repeated in the mirror.")),
		text(lang.T("Name"), level.MaxName, func(h *level.Header) *string { return &h.Name }),
		text(lang.T("Author"), level.MaxName, func(h *level.Header) *string { return &h.Author }),
		text(lang.T("Description"), maxDescription, func(h *level.Header) *string { return &h.About }),
	}
}

func translated(texts []string) []string {
	texts = slices.Clone(texts)
	for i, text := range texts {
		texts[i] = lang.Of(text)
	}
	return texts
}

func (d *details) ruleRows() []ui.Row {
	e := d.editor
	header := e.Level().Header
	number := func(label string, most, step int, of func(*level.Header) *int) ui.Row {
		return ui.Number(label, *of(&header), 0, most, step, func(v int) { e.changeHeader(func(h *level.Header) { *of(h) = v }) }).
			Help(lang.T("0 leaves it to the mode."))
	}
	toggle := func(label string, of func(*level.Header) *bool) ui.Row {
		return ui.Toggle(label, *of(&header), func(on bool) { e.changeHeader(func(h *level.Header) { *of(h) = on }) })
	}
	skill := choices.Rivals[0].ID
	if len(d.rivals) > 0 {
		skill = d.rivals[0]
	}
	seat := func(count int) {
		seated := slices.Concat(d.rivals, slices.Repeat([]string{skill}, count))[:count]
		e.changeHeader(func(h *level.Header) { h.Rivals = seated })
	}
	rows := []ui.Row{
		ui.Heading(lang.T("Rules")),
		number(lang.T("Points to win"), twists.Target.Params[0].Max, 1, func(h *level.Header) *int { return &h.Goal.Points }),
		number(lang.T("Seconds to play"), twists.Timer.Params[0].Max, 10, func(h *level.Header) *int { return &h.Goal.Seconds }),
		toggle(lang.T("Last snake wins"), func(h *level.Header) *bool { return &h.Goal.LastSnake }),
		toggle(lang.T("Eat everything"), func(h *level.Header) *bool { return &h.Goal.EatEverything }).
			Help(lang.T("The round ends when all that is drawn on the level has been eaten.")),
		toggle(lang.T("Reach the exit"), func(h *level.Header) *bool { return &h.Goal.ReachExit }).
			Help(lang.T("With Eat everything, the exit opens only then.")),
		toggle(lang.T("Puzzle"), func(h *level.Header) *bool { return &h.Puzzle }).
			Help(lang.T("The snake moves one cell at a time, and moves can be undone.")),
	}
	if header.Puzzle {
		rows = append(rows, ui.Button(lang.T("Solve"), func() {
			e.app.Pop()
			e.solve()
		}).Help(lang.T("Finds the fewest moves, which become the par.")))
	}
	rows = append(rows,
		number(lang.T("Lives"), twists.Lives.Params[0].Max, 1, func(h *level.Header) *int { return &h.Lives }),
		number(lang.T("Speed"), match.MaxSpeed, 1, func(h *level.Header) *int { return &h.Speed }),
		number(lang.T("Raspberries"), match.MaxRaspberries, 1, func(h *level.Header) *int { return &h.Raspberries }),
		ui.Number(lang.T("Rivals"), len(header.Rivals), 0, maxRivals, 1, seat),
	)
	if len(header.Rivals) > 0 {
		rows = append(rows, choices.SkillRow(skill, func(id string) {
			d.rivals = []string{id}
			seat(len(header.Rivals))
		}))
	}
	return rows
}

func (d *details) fileRows(f *ui.Frame) []ui.Row {
	e := d.editor
	save := ui.Button(lang.T("Save"), saving{editor: e, f: f}.start)
	rows := []ui.Row{ui.Heading(lang.T("File")), save.Help(textfile.Printable(e.Path()))}
	if e.app.InPage() {
		download := func() { e.app.Warn(e.app.Transfer.Download(e.Path())) }
		rows = append(rows[:1], save, ui.Button(lang.T("Save and download"), saving{e, f, download}.start))
	}
	return append(rows,
		ui.Button(lang.T("Save under another name"), saving{editor: e, f: f}.askName),
		ui.Button(lang.T("New level"), func() {
			e.app.Pop()
			e.app.Replace(NewBlank(e.app, e.rounds))
		}).Help(lang.T("Unsaved work stays in the list of levels.")),
	)
}

// twistRows leaves out the twists that ruleRows already sets, such as Lives.
func (d *details) twistRows() []ui.Row {
	e := d.editor
	picked, covered := e.Level().Twists, []twists.Twist{twists.Target, twists.Timer, twists.Survivor, twists.Lives}
	rows := []ui.Row{ui.Heading(lang.T("Twists"))}
	for _, twist := range twists.All() {
		if at := twists.Index(d.twists, twist); at >= 0 {
			twist = d.twists[at] // with its numbers
		}
		if twists.Index(picked, twist) >= 0 || twists.Index(covered, twist) < 0 {
			rows = append(rows, choices.TwistRow(picked, twist, func(picked []twists.Twist) {
				e.changeHeader(func(h *level.Header) { h.Twists = picked })
			}))
		}
	}
	return rows
}
