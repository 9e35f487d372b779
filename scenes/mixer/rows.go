package mixer

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/mix"
	"snake/scenes/choices"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/twists"
)

// change edits the setup and clears its Title, so that it no longer shares a saved mode's scores.
func (m *Mixer) change(change func(*match.Setup)) {
	m.setup.Title = ""
	change(&m.setup)
}

func (m *Mixer) twistRows() []ui.Row {
	rows := []ui.Row{m.modeRow()}
	for _, twist := range twists.All() {
		rows = append(rows, choices.TwistRow(m.setup.Twists, twist, func(picked []twists.Twist) {
			m.change(func(s *match.Setup) { s.Twists = picked })
		}))
		if at := choices.IndexOfTwist(m.setup.Twists, twist); at >= 0 {
			rows = append(rows, m.paramRows(m.setup.Twists[at])...)
		}
	}
	return rows
}

func (m *Mixer) paramRows(twist twists.Twist) []ui.Row {
	var rows []ui.Row
	for i, param := range twist.Params {
		rows = append(rows, ui.Number(capitalised(lang.Of(param.Name)), param.Value, param.Min, param.Max, 1, func(value int) {
			tuned := twist.With()
			tuned.Params[i].Value = value
			m.change(func(s *match.Setup) { *s = s.With(tuned) })
		}).Indent().Help(lang.Of(twist.About)))
	}
	return rows
}

func capitalised(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return strings.ToUpper(word[:size]) + word[size:]
}

// modeRow picks the mode to start from.
func (m *Mixer) modeRow() ui.Row {
	var names []string
	bases := choices.BaseModes()
	for _, mode := range bases {
		names = append(names, lang.Of(mode.Name))
	}
	at := max(slices.IndexFunc(bases, func(mode modes.Mode) bool { return mode.ID == m.setup.Mode }), 0)
	return ui.Choice(lang.T("Mode"), names, at, func(i int) { m.changeMode(bases[at], bases[i]) }).Help(lang.Of(bases[at].About))
}

// changeMode changes the mode, and keeps those of the player's own twists that suit the new one.
func (m *Mixer) changeMode(from, to modes.Mode) {
	setup := mix.Default(to, m.app.Now)
	for _, twist := range m.setup.Twists {
		if choices.IndexOfTwist(from.Twists, twist) < 0 && choices.Conflict(setup.Twists, twist) == "" {
			setup = setup.With(twist)
		}
	}
	if m.pick != nil {
		setup.Seats, setup.Level = m.setup.Seats, m.setup.Level
	}
	m.setup = setup
}

// surprise adds three twists that go together to the mode's own.
func (m *Mixer) surprise() {
	all := twists.All()
	base, _ := modes.ByID(m.setup.Mode)
	m.change(func(s *match.Setup) {
		s.Twists = twists.Merge(base.Twists)
		for _, i := range rand.New(rand.NewPCG(m.app.Seed(), 0)).Perm(len(all)) {
			if len(s.Twists) < len(base.Twists)+3 && choices.Conflict(s.Twists, all[i]) == "" {
				*s = s.With(all[i])
			}
		}
	})
}

func (m *Mixer) setupRows() []ui.Row {
	number := func(label string, value *int, least, most int) ui.Row {
		return ui.Number(label, *value, least, most, 1, func(v int) { m.change(func(*match.Setup) { *value = v }) })
	}
	humans := m.setup.Humans()
	bots := len(m.setup.Seats) - humans
	rows := []ui.Row{
		m.modeRow(),
		number(lang.T("Board width"), &m.setup.Board.Width, match.MinSide, match.MaxSide).Help(lang.T("How many cells the board has across.")),
		number(lang.T("Board height"), &m.setup.Board.Height, match.MinSide, match.MaxSide).Help(lang.T("How many cells the board has from top to bottom.")),
		number(lang.T("Speed"), &m.setup.Speed, match.MinSpeed, match.MaxSpeed).Help(lang.T("Steps a second.")),
		number(lang.T("Raspberries"), &m.setup.Raspberries, 0, match.MaxRaspberries).Help(lang.T("How many lie on the board at once.")),
	}
	if m.pick != nil {
		return rows
	}
	return append(rows,
		ui.Number(lang.T("People"), humans, 1-min(bots, 1), match.MaxHumans, 1, func(n int) { m.seat(n, bots) }).
			Help(lang.T("With none, you watch the bots.")),
		ui.Number(lang.T("Bots"), bots, 1-min(humans, 1), match.MaxSnakes-match.MaxHumans, 1, func(n int) { m.seat(humans, n) }),
		choices.SkillRow(m.skill, func(id string) {
			m.skill = id
			m.seat(humans, bots)
		}),
	)
}

func (m *Mixer) seat(humans, bots int) {
	m.change(func(s *match.Setup) { s.Seats = match.Seats(humans, slices.Repeat([]string{m.skill}, bots)...) })
}

// skillOf is the first bot of a setup, or the usual one.
func skillOf(setup match.Setup) string {
	if at := slices.IndexFunc(setup.Seats, func(seat match.Seat) bool { return !seat.Human() }); at >= 0 {
		return setup.Seats[at].Bot
	}
	return bot.Normal.ID
}
