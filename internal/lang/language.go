package lang

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"snake/assets"
)

// Language is one that the game speaks.
type Language struct {
	Code string // its folder's name, and its value in settings.toml
	Name string // in the language itself

	tag     language.Tag
	phrases func() map[string]phrase // read on first use
}

// phrase is a text in each plural form. Only Other is always there.
type phrase [plural.Many + 1]string

var formNames = [len(phrase{})]string{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// All lists the languages, English first.
var All = sync.OnceValue(func() []*Language { return languagesIn(assets.FS) })

// ByCode is the language with a code, or nil.
func ByCode(code string) *Language {
	if i := slices.IndexFunc(All(), func(l *Language) bool { return l.Code == code }); i >= 0 {
		return All()[i]
	}
	return nil
}

// languagesIn panics on a mistake, since the files are built in, and a test reads them.
func languagesIn(files fs.FS) (all []*Language) {
	for _, folder := range must(fs.Glob(files, "lang/*")) {
		l := &Language{Code: path.Base(folder), Name: strings.TrimSpace(string(must(fs.ReadFile(files, folder+"/name.txt"))))}
		l.tag = language.MustParse(l.Code)
		l.phrases = sync.OnceValue(func() map[string]phrase {
			phrases := map[string]phrase{}
			for _, file := range must(fs.Glob(files, folder+"/*.toml")) {
				if err := addPhrases(phrases, must(fs.ReadFile(files, file))); err != nil {
					panic(fmt.Errorf("%s: %w", file, err))
				}
			}
			return phrases
		})
		if l.Code == English {
			all = slices.Insert(all, 0, l)
		} else {
			all = append(all, l)
		}
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Add adds a .toml file of another module's translations. The game's own stay as they are. Call it before the game starts.
func (l *Language) Add(file []byte) error { return addPhrases(l.phrases(), file) }

// addPhrases keeps those that are there already.
func addPhrases(phrases map[string]phrase, file []byte) error {
	var entries map[string]any
	if err := toml.Unmarshal(file, &entries); err != nil {
		return err
	}
	for english, entry := range entries {
		forms, isTable := entry.(map[string]any)
		if !isTable {
			forms = map[string]any{formNames[plural.Other]: entry}
		}
		var p phrase
		for name, value := range forms {
			form := slices.Index(formNames[:], name)
			text, isText := value.(string)
			if form < 0 || !isText {
				return fmt.Errorf("%q needs a text, or a table of texts for some of %s", english, strings.Join(formNames[:], ", "))
			}
			p[form] = text
		}
		if _, known := phrases[english]; !known {
			phrases[english] = p
		}
	}
	return nil
}

func (l *Language) translate(text string, args []any) string {
	p, known := l.phrases()[text]
	if !known {
		return text
	}
	for _, arg := range args {
		if count, isNumber := arg.(int); isNumber {
			return cmp.Or(p[plural.Cardinal.MatchPlural(l.tag, max(count, 0), 0, 0, 0, 0)], p[plural.Other], text)
		}
	}
	return cmp.Or(p[plural.Other], text)
}
