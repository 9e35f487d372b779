package ui

import "iter"

// By touch, hints are buttons. They share lines evenly, as many to a line as fit.

var buttonStyle = Style{Size: Medium, Bold: true, Align: Center}

func (h Hint) tappable() bool { return !h.keysOnly && (h.do != nil || h.confirms) }

func (h Hint) caption() string {
	if h.label == "" && h.hasAction {
		return actionChips[h.action].key
	}
	return h.label
}

func (h Hint) buttonWidth() float64 { return max(buttonStyle.Width(h.caption())+20, Fingertip) }

// buttonLines yields the hints of each line, and the width that they leave.
func buttonLines(width float64, hints []Hint) iter.Seq2[[]Hint, float64] {
	return func(yield func([]Hint, float64) bool) {
		var line []Hint
		spare := width + rowGap
		for _, h := range hints {
			if !h.tappable() {
				continue
			}
			need := h.buttonWidth() + rowGap
			if need > spare+slack && len(line) > 0 {
				if !yield(line, spare) {
					return
				}
				line, spare = nil, width+rowGap
			}
			line, spare = append(line, h), spare-need
		}
		if len(line) > 0 {
			yield(line, spare)
		}
	}
}

// buttonsHeight includes a gap for each line.
func buttonsHeight(width float64, hints []Hint) (height float64) {
	for range buttonLines(width, hints) {
		height += TouchRow
	}
	return height
}

func (f *Frame) showButtons(r Rect, hints []Hint) {
	const mostStretch = 150 // of a button on a wide screen
	r = r.Centered(r.W, buttonsHeight(r.W, hints))
	for line, spare := range buttonLines(r.W, hints) {
		stretch := spare / float64(len(line))
		if !f.Upright() {
			stretch = min(stretch, mostStretch)
		}
		row := r.CutTop(TouchRow).Centered(r.W-spare+stretch*float64(len(line)), Fingertip)
		for _, h := range line {
			f.showButton(row.CutLeft(h.buttonWidth()+stretch), h)
			row.CutLeft(rowGap)
		}
	}
}

func (f *Frame) showButton(r Rect, h Hint) {
	ink := f.Ink(f.resting(r))
	if h.main && !f.resting(r) {
		ink = f.mainInk()
	}
	if f.Clicked(r) {
		if h.confirms {
			f.confirm = true
		} else {
			f.act(h.cue(), h.do)
		}
	}
	f.Round(r, min(panelRadius, r.H/4), ink.Fill)
	style := buttonStyle
	style.Color = ink.Text
	f.Text(r.Pad(4, 0), h.caption(), style)
}
