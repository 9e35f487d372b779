package scenes

import (
	"snake/internal/lang"
	"snake/scenes/ui"
)

// wayOut is the row that leaves a round: for the editor that is trying it, the level map, or the menu.
func (p *play) wayOut() ui.Row {
	switch {
	case p.triedBy() != nil:
		return ui.Button(lang.T("Back to the editor"), p.endTrial)
	case p.stage != nil:
		return ui.Button(lang.T("Level map"), p.app.showMap)
	}
	return ui.Button(lang.T("Menu"), p.app.Home)
}

// triedBy is the editor whose level this round tries, or nil.
func (p *play) triedBy() *levelEditor {
	editor, _ := p.app.below().(*levelEditor)
	return editor
}

// endTrial keeps nothing to be continued.
func (p *play) endTrial() {
	p.abandon()
	p.app.Pop()
}
