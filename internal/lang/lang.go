// Package lang speaks to the player in their language.
//
// The English text is the key, so text that has no translation still appears. A language is a folder,
// assets/lang/CODE, with its own name for itself in name.txt, and .toml files whose lines read
//
//	"Best %d" = "最佳 %d"
//	"%d moves" = { one = "%d ход", few = "%d хода", other = "%d ходов" }
//
// The second kind has a form for each of the language's plurals, and the text's first number picks one.
// It is not go-i18n, which wants templates in place of format verbs, and an ID for each text.
package lang

import (
	"errors"
	"fmt"
	"sync/atomic"

	"golang.org/x/text/language"
)

// English is the code of the language that the texts are written in.
const English = "en"

var current atomic.Pointer[Language] // nil until Use

func spoken() *Language {
	if l := current.Load(); l != nil {
		return l
	}
	return All()[0]
}

// Use changes the language. Any code but those of All follows the system.
func Use(code string) {
	chosen := ByCode(code)
	if chosen == nil {
		chosen = closest(All(), systemLanguages())
	}
	current.Store(chosen)
}

// closest is the first of the wanted languages that the game has, in whatever script or region, or else English.
func closest(all []*Language, wanted []string) *Language {
	for _, name := range wanted {
		tag := language.Make(name)
		base, _ := tag.Base()
		var same []*Language
		var tags []language.Tag
		for _, l := range all {
			if own, _ := l.tag.Base(); own == base {
				same, tags = append(same, l), append(tags, l.tag)
			}
		}
		if len(same) > 0 {
			_, index, _ := language.NewMatcher(tags).Match(tag)
			return same[index]
		}
	}
	return all[0]
}

// T translates the text and, if there are arguments, formats it as fmt.Sprintf does.
func T(text string, args ...any) string {
	if len(args) == 0 {
		return Of(text)
	}
	return fmt.Sprintf(spoken().translate(text, args), args...)
}

// Of translates text that comes from data, such as the name of a mode.
func Of(text string) string { return spoken().translate(text, nil) }

// Mark returns the text as it is. It lets the test of the translations find a
// literal that is kept in a table and given to Of later.
func Mark(text string) string { return text }

// Errorf is fmt.Errorf for an error that is worded when it is read, in the language of that
// moment. The settings' faults are found before the language is known.
func Errorf(text string, args ...any) error { return &complaint{text, args} }

type complaint struct {
	text string
	args []any
}

func (c *complaint) Error() string {
	return fmt.Errorf(spoken().translate(c.text, c.args), c.args...).Error()
}

func (c *complaint) Unwrap() error { return errors.Unwrap(fmt.Errorf(c.text, c.args...)) }
