package layout

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"snake/systems/modes"
	"snake/systems/twists"
)

// twistNames are those that mean nothing else. Walls, keys, hunger and the like are also words of the shared vocabulary.
var twistNames = regexp.MustCompile(`(?i)bonus|boost|bridge|cheese|constrict|crate|flavour|patrol|peaceful|phantom|powerups|royale|speedup|statue|swamp`)

// The import test keeps the twists' code from these packages. This one keeps out their IDs and names.
func TestTheCoreAndItsReadersNameNoTwistOrMode(t *testing.T) {
	var ids []string
	for _, twist := range twists.All() {
		ids = append(ids, twist.ID)
	}
	for _, mode := range modes.All() {
		ids = append(ids, mode.ID)
	}
	eachFile(t, func(pkg, path string, file *ast.File) {
		if pkg != "components" && pkg != "systems" && pkg != "scenes/hud" && !within(pkg, readers...) {
			return
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.Ident:
				if twistNames.MatchString(node.Name) {
					t.Errorf("%s has the name %s", path, node.Name)
				}
			case *ast.BinaryExpr:
				if node.Op == token.EQL || node.Op == token.NEQ {
					refuseIDs(t, path, ids, node.X, node.Y)
				}
			case *ast.CaseClause:
				refuseIDs(t, path, ids, node.List...)
			}
		}
	})
}

func refuseIDs(t *testing.T, path string, ids []string, compared ...ast.Expr) {
	t.Helper()
	for _, value := range compared {
		if literal, ok := value.(*ast.BasicLit); ok {
			if text, _ := strconv.Unquote(literal.Value); slices.Contains(ids, text) {
				t.Errorf("%s asks whether something is %q", path, text)
			}
		}
	}
}
