package layout

import (
	"go/ast"
	"go/types"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sceneParts lists, from the bottom up, the packages that screens are made of. Each may import those before it.
var sceneParts = []string{
	"scenes/ui", "scenes/shell", "scenes/words", "scenes/icons", "scenes/hud", "scenes/choices", "scenes/preview", "scenes/seats",
}

// mayImportScene is the rule for an import of package scenes, or of one below it.
// Any package that it does not name is a screen, which may import parts and other screens.
func mayImportScene(pkg, imported string) bool {
	switch layer := slices.Index(sceneParts, pkg); {
	case imported == "scenes/scenetest":
		return false // it is for tests
	case imported == "scenes/presentation":
		return within(pkg, "internal/cli", "internal/browser") // so that no screen depends on a twist's drawing
	case imported == "scenes/game":
		return within(pkg, ".", "scenes/game", "docs/constellation")
	case pkg == "scenes/presentation" || pkg == "docs/constellation":
		return imported == "scenes/hud"
	case !within(pkg, "scenes"):
		return within(pkg, "internal/cli", "internal/browser", "internal/e2e")
	case imported == "scenes":
		return pkg == "scenes/scenetest"
	case layer >= 0:
		return slices.Contains(sceneParts[:layer], imported)
	}
	return true
}

func TestScenesImportOneWay(t *testing.T) {
	eachFile(t, func(pkg, path string, file *ast.File) {
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if within(imported, "snake/scenes") && !mayImportScene(pkg, strings.TrimPrefix(imported, "snake/")) {
				t.Errorf("%s may not import %s", path, imported)
			}
		}
	})
}

func TestTheTopOfScenesHoldsOnlyTheMainScenes(t *testing.T) {
	allowed := []string{"doc.go", "game.go", "menu.go", "multi.go", "single.go"}
	eachFile(t, func(pkg, path string, _ *ast.File) {
		if pkg == "scenes" && !slices.Contains(allowed, filepath.Base(path)) {
			t.Errorf("%s belongs in a folder below scenes", path)
		}
	})
}

func TestNoTypeOfScenesHasMethodsInManyFiles(t *testing.T) {
	const mostFiles = 2
	// These two are toolkits, with a file for each widget or kind of help.
	toolkits := []string{"scenes/ui.Frame", "scenes/scenetest.Harness"}
	filesOf := map[string][]string{}
	eachFile(t, func(pkg, path string, file *ast.File) {
		for _, decl := range file.Decls {
			if method, ok := decl.(*ast.FuncDecl); ok && method.Recv != nil && within(pkg, "scenes") {
				name := pkg + "." + strings.TrimPrefix(types.ExprString(method.Recv.List[0].Type), "*")
				filesOf[name] = slices.Compact(append(filesOf[name], filepath.Base(path)))
			}
		}
	})
	for _, name := range slices.Sorted(maps.Keys(filesOf)) {
		if files := filesOf[name]; len(files) > mostFiles && !slices.Contains(toolkits, name) {
			t.Errorf("%s has methods in %v: split the type, or keep them in %d files", name, files, mostFiles)
		}
	}
}
