package editor

import (
	"cmp"
	"iter"

	"snake/components"
	"snake/internal/editor"
	"snake/internal/level"
)

// The most runs that the canvas draws of a level's issues, and of a sketched stroke.
const (
	maxMarks  = 1500
	maxSketch = 6000
)

// run is cells side by side in one row that have the same value.
type run[T comparable] struct {
	from, to components.Position
	value    T
}

// runsOf joins cells that come in reading order.
func runsOf[T comparable](cells iter.Seq2[components.Position, T], most int) (runs []run[T]) {
	for at, value := range cells {
		switch last := len(runs) - 1; {
		case last >= 0 && runs[last].value == value && runs[last].to.Step(components.Right) == at:
			runs[last].to = at
		case len(runs) == most:
			return runs
		default:
			runs = append(runs, run[T]{at, at, value})
		}
	}
	return runs
}

// marksOf gives each cell that has issues its worst one.
func marksOf(doc *editor.Document) []run[level.IssueKind] {
	size, issues := doc.Level().Size, doc.Issues()
	if len(issues) == 0 {
		return nil
	}
	worst := make([]int32, size.Cells()) // a place in issues, from 1
	for i, issue := range issues {
		for _, cell := range issue.Cells {
			worst[size.Index(cell)] = cmp.Or(worst[size.Index(cell)], int32(i+1))
		}
	}
	return runsOf(func(yield func(components.Position, level.IssueKind) bool) {
		for i, place := range worst {
			if place > 0 && !yield(size.Position(i), issues[place-1].Kind) {
				return
			}
		}
	}, maxMarks)
}
