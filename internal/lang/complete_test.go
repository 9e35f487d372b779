package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"snake/assets"
	"snake/internal/theme"
)

// translatedCatalogue names the files of the modes and twists that come in
// Chinese. Any other is shown in English, so adding one never fails this test.
var translatedCatalogue = strings.Fields(`
	arcade arena battlesnake daily frenzy gourmet lightcycles multi party pocket royale single sprint timeattack zen
	arrows bigger bonus boost bridges cheese constrictor crates dark dimension flavours gates guarded hunger keys lives longest
	magnet mines mirror patrols peaceful phantom poison portals powerups powerups_shield remains shrink speedup statue survivor
	swamp swamp_area swamp_wading target teams tide timer trail twin walls winged wrap`)

func TestEveryTextIsTranslated(t *testing.T) {
	texts := map[string]string{}
	source := os.DirFS("../..")
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || isAddition(name) {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, text := range textsIn(file, describesItself(name)) {
			texts[text] = name
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, look := range theme.All() {
		texts[look.Name] = "assets/themes"
	}
	for _, known := range []string{"Back", "Hit the wall", "Filled", "Gourmet"} {
		if texts[known] == "" {
			t.Errorf("the search for texts missed %q", known)
		}
	}
	for _, text := range slices.Sorted(maps.Keys(texts)) {
		if ByCode("zh-Hans").phrases()[text] == (phrase{}) {
			t.Errorf("%s: no Chinese for %q", texts[text], text)
		}
	}
}

func isAddition(name string) bool {
	dir := path.Dir(name)
	return (dir == "systems/modes" || dir == "systems/twists") &&
		!slices.Contains(translatedCatalogue, strings.TrimSuffix(path.Base(name), ".go"))
}

// describesItself reports whether a file's names, labels and causes are shown to players.
func describesItself(name string) bool {
	return strings.HasPrefix(name, "components/") || strings.HasPrefix(name, "internal/bot/") ||
		strings.HasPrefix(name, "systems/") && !strings.HasPrefix(name, "systems/render/")
}

func textsIn(file *ast.File, withData bool) []string {
	var texts []string
	add := func(values ...ast.Expr) {
		for _, value := range values {
			if literal, ok := value.(*ast.BasicLit); ok && literal.Kind == token.STRING && len(literal.Value) > 2 {
				text, _ := strconv.Unquote(literal.Value)
				texts = append(texts, text)
			}
		}
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if isNamed(node.Fun, "lang.T", "lang.Of", "lang.Mark", "lang.Errorf") {
				add(node.Args[0])
			}
		case *ast.KeyValueExpr:
			if withData && isNamed(node.Key, "Name", "About", "Action", "Label", "Why", "Reason", "Cause") {
				add(node.Value)
			}
		case *ast.ValueSpec:
			if withData && isNamed(node.Type, "Cause", "components.Cause") {
				add(node.Values...)
			}
		}
	}
	return texts
}

func isNamed(expr ast.Expr, names ...string) bool {
	return expr != nil && slices.Contains(names, types.ExprString(expr))
}

func TestTranslationsKeepTheirArguments(t *testing.T) {
	for _, l := range All() {
		for english, forms := range l.phrases() {
			for _, translated := range forms {
				if want, got := verbs(english), verbs(translated); translated != "" && !maps.Equal(want, got) {
					t.Errorf("%s: %q takes %v, but %q takes %v", l.Code, english, want, translated, got)
				}
			}
		}
	}
}

var verbPattern = regexp.MustCompile(`%[-+#0-9.]*(?:\[(\d+)\])?([a-zA-Z%])`)

// verbs gives the verb for each argument, counting from 1.
func verbs(format string) map[int]string {
	found, argument := map[int]string{}, 0
	for _, verb := range verbPattern.FindAllStringSubmatch(format, -1) {
		if verb[2] == "%" {
			continue
		}
		if argument++; verb[1] != "" {
			argument, _ = strconv.Atoi(verb[1])
		}
		found[argument] = verb[2]
	}
	return found
}

func TestEveryTranslationIsUsed(t *testing.T) {
	var project strings.Builder
	source := os.DirFS("../..")
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if !slices.Contains([]string{".go", ".toml", ".level"}, path.Ext(name)) || strings.HasPrefix(name, "assets/lang/") {
			return err
		}
		data, err := fs.ReadFile(source, name)
		project.Write(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range All() {
		for english := range l.phrases() {
			quoted := strconv.Quote(english)
			if !strings.Contains(project.String(), quoted[1:len(quoted)-1]) && !strings.Contains(project.String(), "`"+english+"`") {
				t.Errorf("%s: nothing says %q", l.Code, english)
			}
		}
	}
}

func TestATextHasOneTranslation(t *testing.T) {
	for _, l := range All() {
		for _, file := range must(fs.Glob(assets.FS, "lang/"+l.Code+"/*.toml")) {
			own := map[string]phrase{}
			if err := addPhrases(own, must(fs.ReadFile(assets.FS, file))); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			for english, translated := range own {
				if used := l.phrases()[english]; used != translated {
					t.Errorf("%s: %q is %q here, but %q in an earlier file", file, english, translated, used)
				}
			}
		}
	}
}
