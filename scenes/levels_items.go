package scenes

import (
	"cmp"

	"snake/internal/editor"
	"snake/internal/lang"
	"snake/internal/level"
)

// levelItem is a heading, a draft or a level. A level is read when it first comes into view.
type levelItem struct {
	heading string
	draft   *editor.Draft
	entry   level.Entry
	file    *level.File
	err     error
}

func (item *levelItem) read() {
	if item.file == nil && item.err == nil {
		item.file, item.err = item.entry.Read()
	}
}

func (item *levelItem) name() string {
	item.read()
	switch {
	case item.err != nil:
		return item.entry.ID
	case item.entry.Number > 0:
		return lang.T("%d. %s", item.entry.Number, lang.Of(item.file.Name))
	}
	return cmp.Or(item.file.Name, lang.T("New level"))
}

// Resume lists the files again, since the editor may have changed them.
func (l *levelList) Resume() {
	var focused level.Entry
	if l.shown != nil {
		focused = l.shown.entry
	}
	l.items, l.shown = nil, nil
	section := func(heading string, entries []level.Entry) {
		if len(entries) > 0 {
			l.items = append(l.items, levelItem{heading: heading})
		}
		for _, entry := range entries {
			if entry == focused {
				l.list.Focus = len(l.items)
			}
			l.items = append(l.items, levelItem{entry: entry})
		}
	}
	if l.dropped != "" {
		section(lang.T("File"), []level.Entry{{Path: l.dropped}})
	}
	for i, draft := range editor.Drafts(l.app.Store) {
		if i == 0 {
			l.items = append(l.items, levelItem{heading: lang.T("Unsaved")})
		}
		l.items = append(l.items, levelItem{draft: &draft, file: &level.File{Level: draft.Level}})
	}
	saved, err := level.Saved(l.app.Store)
	if err != nil {
		l.app.Notify(err.Error())
	}
	section(lang.T("Your levels"), saved)
	section(lang.T("Campaign"), level.BuiltIn())
}
