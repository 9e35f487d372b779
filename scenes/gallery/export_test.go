package gallery

import (
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

func (g *Gallery) Setup() match.Setup       { return g.blend.setup() }
func (g *Gallery) PreviewErr() error        { return g.preview.Err() }
func (g *Gallery) Focused() twists.Twist    { return g.blend.focused }
func (g *Gallery) Ticked() []twists.Twist   { return g.blend.twists() }
func (g *Gallery) SetupRows() int           { return len(setupRows(&g.blend, true)) }
func (g *Gallery) ChangeMode(to modes.Mode) { g.blend.changeMode(to, false) }
