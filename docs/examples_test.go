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
		"TestEveryPairOfTwists/leap",
		"TestARestoredWorldPlaysOnAsTheOriginal/leap",
		"TestAFurtherMoveInWhichNoSnakeMovesChangesNothing/leap",
		"TestAnUneventfulStepAllocatesNothingUnderAnyTwist/leap",
	}, releasedTests...))
}

func TestTheReleasedExamplesOfAddingAModeStillPass(t *testing.T) {
	examplesPass(t, "testdata/0.1.0/adding-a-mode.md", releasedTests)
}

// examplesPass lays a page's files over the module, as if a reader had added them, and runs the tests.
func examplesPass(t *testing.T, page string, tests []string) {
	scratch, overlay := t.TempDir(), map[string]string{}
	files := regexp.MustCompile("(?s)\n`(\\S+\\.(?:go|toml))`\n\n```(?:go|toml)\n(.*?)```")
	for _, file := range files.FindAllStringSubmatch(read(t, page), -1) {
		overlay[file[1]] = filepath.Join(scratch, filepath.Base(file[1]))
		write(t, overlay[file[1]], file[2])
	}
	listing, err := json.Marshal(struct{ Replace map[string]string }{overlay})
	if err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(scratch, "overlay.json"), string(listing))

	command := exec.Command("go", "test", "-v", "-vet=off", "-overlay", filepath.Join(scratch, "overlay.json"),
		"-run", strings.Join(tests, "|"), "./systems", "./systems/twists", "./internal/match")
	command.Dir = ".."
	output, _ := command.CombinedOutput() // a failure shows as a pass that is missing
	for _, test := range tests {
		if !strings.Contains(string(output), "--- PASS: "+test+" ") {
			t.Fatalf("%s did not pass:\n%s", test, output)
		}
	}
}
