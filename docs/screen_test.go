package docs_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheExampleOfAddingAScreenPasses(t *testing.T) {
	const page = "adding-a-screen.md"
	files := filesOf(t, page)

	// The page's lines for the menu go where it says.
	entry := regexp.MustCompile("(?s)```go\n(link\\(.*?)```").FindStringSubmatch(read(t, page))[1]
	before, entries, _ := strings.Cut(read(t, "../scenes/menu.go"), "func moreEntries")
	files["scenes/menu.go"] = strings.Replace(before, "import (", "import (\n\"snake/scenes/bests\"", 1) +
		"func moreEntries" + strings.Replace(entries, "\n\t}\n", "\n"+entry+"}\n", 1)

	// The package's folder exists only in the overlay, so go test could not run in it.
	program := filepath.Join(t.TempDir(), "bests.exe")
	build := exec.Command("go", "test", "-c", "-o", program, "-vet=off", "-overlay", writeOverlay(t, files), "./scenes/bests")
	build.Dir = ".."
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, output)
	}
	if output, err := exec.Command(program, "-test.v").CombinedOutput(); err != nil || !strings.Contains(string(output), "--- PASS: TestBests") {
		t.Fatalf("the page's test did not pass:\n%s", output)
	}
}
