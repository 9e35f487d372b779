package mixer

import (
	"snake/internal/match"
	"snake/systems/modes"
)

func (m *Mixer) Setup() match.Setup             { return m.setup }
func (m *Mixer) PreviewErr() error              { return m.preview.Err }
func (m *Mixer) TwistHelp() string              { return m.lists[0].Help() }
func (m *Mixer) RowCounts() []int               { return []int{len(m.twistRows()), len(m.setupRows())} }
func (m *Mixer) ChangeMode(from, to modes.Mode) { m.changeMode(from, to) }
