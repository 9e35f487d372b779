// Package lang speaks to the player in English or Simplified Chinese.
//
// The English text is the key, so text that has no translation still appears.
// Translations are the files assets/lang/CODE/*.toml, whose lines read
//
//	"Best %d" = "最佳 %d"
package lang

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jeandeaual/go-locale"
	"github.com/pelletier/go-toml/v2"

	"snake/assets"
)

// Language is one that the game speaks.
type Language struct {
	Code string // as in settings.toml
	Name string // in the language itself
}

// The codes of the languages.
const (
	English = "en"
	Chinese = "zh-Hans"
)

// All lists the languages.
func All() []Language {
	return []Language{{English, "English"}, {Chinese, "简体中文"}}
}

type phrases map[string]string

var (
	current atomic.Pointer[phrases] // nil for English

	chinese = sync.OnceValue(func() *phrases {
		all, err := load(assets.FS, path.Join("lang", Chinese))
		if err != nil {
			panic(err) // the files are built in, and a test reads them
		}
		return &all
	})
)

// AddChinese adds the translations of another module. The game's own stay as they are. Call it before the game starts.
func AddChinese(translations map[string]string) {
	all := *chinese()
	for english, translated := range translations {
		if _, known := all[english]; !known {
			all[english] = translated
		}
	}
}

// Use changes the language. Any code but those of All follows the system.
func Use(code string) {
	if code != English && code != Chinese {
		code = system()
	}
	if code == Chinese {
		current.Store(chinese())
	} else {
		current.Store(nil)
	}
}

func system() string {
	// A system that names no language gets English.
	if spoken, _ := locale.GetLanguage(); strings.EqualFold(spoken, "zh") {
		return Chinese
	}
	return English
}

// T translates the text and, if there are arguments, formats it as fmt.Sprintf does.
func T(text string, args ...any) string {
	format := Of(text)
	if len(args) == 0 {
		return format
	}
	return fmt.Sprintf(format, args...)
}

// Of translates text that comes from data, such as the name of a mode.
func Of(text string) string {
	if all := current.Load(); all != nil {
		if translated, ok := (*all)[text]; ok {
			return translated
		}
	}
	return text
}

// Mark returns the text as it is. It lets the test of the translations find a
// literal that is kept in a table and given to Of later.
func Mark(text string) string { return text }

// Errorf is an error that is worded when it is read, in the language of that
// moment. The settings' faults are found before the language is known.
func Errorf(text string, args ...any) error { return &complaint{text, args} }

type complaint struct {
	text string
	args []any
}

func (c *complaint) Error() string { return T(c.text, c.args...) }

// load merges the files of one language.
func load(fsys fs.FS, dir string) (phrases, error) {
	files, err := fs.Glob(fsys, dir+"/*.toml")
	if err != nil {
		return nil, err
	}
	all := phrases{}
	for _, file := range files {
		data, err := fs.ReadFile(fsys, file)
		if err != nil {
			return nil, err
		}
		if err := toml.Unmarshal(data, &all); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return all, nil
}
