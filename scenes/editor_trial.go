package scenes

import (
	"snake/internal/lang"
	"snake/internal/match"
	"snake/systems/modes"
)

// try plays the level as it stands, or points at what keeps it from being played.
func (e *levelEditor) try() {
	e.End()
	e.SaveDraft()
	if findings := e.Findings(); len(findings) > 0 && findings[0].Flaw.Fatal() {
		e.pen.at = findings[0].Cells[0]
		e.app.Notify(describeFinding(findings[0]))
		return
	}
	tried := e.Level()
	tried.Name = e.title()
	setup := e.app.inOwnColor(tried.Apply(match.Default(modes.Single))).Reseeded(e.app.Seed())
	e.app.Push(roundScene(e.app, setup, roundNotes{trial: true}))
}

// fromEditor is the origin of a trial.
type fromEditor struct{ fromMenu }

func (o fromEditor) wayOut() (string, func()) { return lang.T("Back to the editor"), o.app.Pop }
