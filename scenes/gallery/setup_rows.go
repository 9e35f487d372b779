package gallery

import (
	"slices"
	"strings"
	"unicode/utf8"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/choices"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/twists"
)

// setupRows are the Setup tab: every number of the blend. With seats, they include who plays.
func setupRows(b *blend, seats bool) []ui.Row {
	setup := b.setup()
	number := func(label string, field func(*match.Setup) *int, least, most int) ui.Row {
		return ui.Number(label, *field(&setup), least, most, 1, func(v int) { b.edit(func(s *match.Setup) { *field(s) = v }) })
	}
	rows := []ui.Row{
		modeRow(b, seats),
		number(lang.T("Board width"), func(s *match.Setup) *int { return &s.Board.Width }, match.MinSide, match.MaxSide).
			Help(lang.T("How many cells the board has across.")),
		number(lang.T("Board height"), func(s *match.Setup) *int { return &s.Board.Height }, match.MinSide, match.MaxSide).
			Help(lang.T("How many cells the board has from top to bottom.")),
		number(lang.T("Speed"), func(s *match.Setup) *int { return &s.Speed }, match.MinSpeed, match.MaxSpeed).Help(lang.T("Steps a second.")),
		number(lang.T("Raspberries"), func(s *match.Setup) *int { return &s.Raspberries }, 0, match.MaxRaspberries).
			Help(lang.T("How many are on the board at once.")),
	}
	if seats {
		rows = append(rows, seatRows(b)...)
	}
	for _, twist := range setup.Twists {
		rows = append(rows, paramRows(b, twist)...)
	}
	return rows
}

func paramRows(b *blend, twist twists.Twist) (rows []ui.Row) {
	if len(twist.Params) > 0 {
		rows = append(rows, ui.Heading(lang.Of(twist.Name)))
	}
	for i, param := range twist.Params {
		rows = append(rows, ui.Number(capitalised(lang.Of(param.Name)), param.Value, param.Min, param.Max, 1, func(value int) {
			tuned := twist.With()
			tuned.Params[i].Value = value
			b.edit(func(s *match.Setup) { *s = s.With(tuned) })
		}).Indent().Help(lang.Of(twist.About)))
	}
	return rows
}

func capitalised(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return strings.ToUpper(word[:size]) + word[size:]
}

// modeRow picks the mode to start from.
func modeRow(b *blend, seats bool) ui.Row {
	var names []string
	bases := choices.BaseModes()
	for _, mode := range bases {
		names = append(names, lang.Of(mode.Name))
	}
	id := b.setup().Mode
	at := max(slices.IndexFunc(bases, func(mode modes.Mode) bool { return mode.ID == id }), 0)
	return ui.Choice(lang.T("Mode"), names, at, func(i int) { b.changeMode(bases[i], !seats) }).Help(lang.Of(bases[at].About))
}

func seatRows(b *blend) []ui.Row {
	setup := b.setup()
	humans := setup.Humans()
	bots, skill := len(setup.Seats)-humans, b.skill
	if at := slices.IndexFunc(setup.Seats, func(seat match.Seat) bool { return !seat.Human() }); at >= 0 {
		skill = setup.Seats[at].Bot
	} else if skill == "" {
		skill = bot.Normal.ID
	}
	seat := func(humans, bots int, skill string) {
		b.skill = skill
		b.edit(func(s *match.Setup) { s.Seats = match.Seats(humans, slices.Repeat([]string{skill}, bots)...) })
	}
	return []ui.Row{
		ui.Number(lang.T("People"), humans, 1-min(bots, 1), match.MaxHumans, 1, func(n int) { seat(n, bots, skill) }).
			Help(lang.T("With none, you watch the bots.")),
		ui.Number(lang.T("Bots"), bots, 1-min(humans, 1), match.MaxSnakes-match.MaxHumans, 1, func(n int) { seat(humans, n, skill) }),
		choices.SkillRow(skill, func(id string) { seat(humans, bots, id) }),
	}
}
