package levels

import (
	"cmp"

	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
)

// listItem is a heading, a draft or a level. A level is read when it first comes into view.
type listItem struct {
	heading string
	draft   *editor.Draft
	entry   level.Entry
	file    *level.File
	err     error
}

func (item *listItem) read() {
	if item.file == nil && item.err == nil {
		item.file, item.err = item.entry.Read()
	}
}

func (item *listItem) name() string {
	item.read()
	switch {
	case item.err != nil:
		return item.entry.ID
	case item.entry.Number > 0:
		return lang.T("%d. %s", item.entry.Number, lang.Of(item.file.Name))
	}
	return cmp.Or(item.file.Name, lang.T("New level"))
}
