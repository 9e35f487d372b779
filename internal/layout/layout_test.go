package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const root = "../.."

// simulation lists its packages from the bottom up. Each may import those before it.
var simulation = []string{"components", "systems", "systems/twists/kit", "systems/tiles", "systems/twists", "systems/modes", "systems/revisions", "internal/match"}

// readers see a world only through the vocabulary, so they cannot know a twist or a mode.
var readers = []string{"systems/render", "internal/sound", "internal/bot", "internal/solver", "internal/champion"}

// windowed are the only packages that may import Ebitengine.
var windowed = []string{"scenes", "systems/render", "internal/controls", "internal/typeface", "internal/windowtest"}

// pure is all that the simulation may import from outside the project.
var pure = []string{
	"cmp", "crypto/sha256", "encoding/json", "errors", "fmt", "iter", "math", "math/bits", "math/rand/v2",
	"slices", "strconv", "strings", "sync", "time", "github.com/yohamta/donburi", "github.com/yohamta/donburi/filter",
	"encoding/binary", "sort", "unsafe", "sync/atomic", "snake/internal/codec",
}

// eachFile visits the project's Go files, tests aside.
func eachFile(t *testing.T, visit func(pkg, path string, file *ast.File)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			pkg, _ := filepath.Rel(root, filepath.Dir(path))
			visit(filepath.ToSlash(pkg), path, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func within(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") })
}

func mayImport(pkg, imported string) bool {
	own, inProject := strings.CutPrefix(imported, "snake/")
	switch layer := slices.Index(simulation, pkg); {
	case layer >= 0:
		return slices.Contains(simulation[:layer], own) || slices.Contains(pure, imported)
	case within(imported, "github.com/hajimehoshi/ebiten/v2"):
		return within(pkg, windowed...)
	case !inProject:
		return true
	case pkg == "scenes/hud" && within(own, "systems/twists", "systems/modes"):
		return false
	case within(pkg, readers...) && slices.Contains(simulation[1:], own):
		return false
	}
	return true
}

func TestImportsRunOneWay(t *testing.T) {
	eachFile(t, func(pkg, path string, file *ast.File) {
		for _, spec := range file.Imports {
			if imported, _ := strconv.Unquote(spec.Path.Value); !mayImport(pkg, imported) {
				t.Errorf("%s may not import %s", path, imported)
			}
		}
	})
}

func TestTheSimulationHasNoClockFloatsOrGlobalDice(t *testing.T) {
	allowedDice := []string{"Rand", "PCG", "New", "NewPCG"}
	clock := []string{"Now", "Since", "Until", "Sleep", "After", "Tick", "NewTimer", "NewTicker"}
	eachFile(t, func(pkg, path string, file *ast.File) {
		if !slices.Contains(simulation, pkg) {
			return
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Ident:
				if node.Name == "float32" || node.Name == "float64" {
					t.Errorf("%s uses %s", path, node.Name)
				}
			case *ast.SelectorExpr:
				from, _ := node.X.(*ast.Ident)
				if from != nil && (from.Name == "time" && slices.Contains(clock, node.Sel.Name) ||
					from.Name == "rand" && !slices.Contains(allowedDice, node.Sel.Name)) {
					t.Errorf("%s uses %s.%s", path, from.Name, node.Sel.Name)
				}
			}
		}
	})
}
