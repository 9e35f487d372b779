package docs_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// releasedTests are those of the examples that the first release showed.
var releasedTests = []string{
	"TestTruffle",
	"TestMovementWithNoOtherSystem",
	"TestEveryMode/gauntlet",
	"TestEveryPairOfTwists/truffle",
	"TestARestoredWorldPlaysOnAsTheOriginal/truffle",
	"TestAnUneventfulStepAllocatesNothingUnderAnyTwist/truffle",
}

func TestTheExamplesOfAddingAModePass(t *testing.T) {
	examplesPass(t, "adding-a-mode.md", append([]string{
		"TestLeap",
		"TestEveryPairOfTwists/tolls",
		"TestEveryTwistIsDrawnAndNothingIsChanged/echo",
		"TestEveryPairOfTwists/echo",
		"TestEveryPairOfTwists/leap",
		"TestARestoredWorldPlaysOnAsTheOriginal/leap",
		"TestAFurtherMoveInWhichNoSnakeMovesChangesNothing/leap",
		"TestAnUneventfulStepAllocatesNothingUnderAnyTwist/leap",
	}, releasedTests...))
}

func TestTheReleasedExamplesOfAddingAModeStillPass(t *testing.T) {
	examplesPass(t, "testdata/0.1.0/adding-a-mode.md", releasedTests)
}

// filesOf gives the text of each file that a page shows whole, by its path.
func filesOf(t *testing.T, page string) map[string]string {
	files, shown := map[string]string{}, regexp.MustCompile("(?s)\n`(\\S+\\.(?:go|toml))`\n\n```(?:go|toml)\n(.*?)```")
	for _, file := range shown.FindAllStringSubmatch(read(t, page), -1) {
		files[file[1]] = file[2]
	}
	return files
}

// writeOverlay gives the -overlay flag that lays files over the module, as if a reader had added them.
func writeOverlay(t *testing.T, files map[string]string) string {
	overlay := map[string]string{}
	for path, text := range files {
		overlay[path] = filepath.Join(t.TempDir(), filepath.Base(path))
		write(t, overlay[path], text)
	}
	listing, err := json.Marshal(struct{ Replace map[string]string }{overlay})
	if err != nil {
		t.Fatal(err)
	}
	flag := filepath.Join(t.TempDir(), "overlay.json")
	write(t, flag, string(listing))
	return flag
}

// examplesPass runs tests with a page's files laid over the module.
func examplesPass(t *testing.T, page string, tests []string) {
	command := exec.Command("go", "test", "-v", "-vet=off", "-overlay", writeOverlay(t, filesOf(t, page)),
		"-run", strings.Join(tests, "|"), "./systems", "./systems/twists", "./internal/match", "./scenes/game/gametest")
	command.Dir = ".."
	output, _ := command.CombinedOutput() // a failure shows as a pass that is missing
	for _, test := range tests {
		if !strings.Contains(string(output), "--- PASS: "+test+" ") {
			t.Fatalf("%s did not pass:\n%s", test, output)
		}
	}
}
