package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	// The tests run the game only as a built program. Importing it makes go
	// test's cache see when it changes.
	_ "snake/internal/cli"
	"snake/internal/windowtest"
)

// program is where the game is built, by the first test that needs it.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "snake")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "snake.exe")
	windowtest.Main(m) // the exit status follows from the tests
}

var build = sync.OnceValue(func() error {
	output, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", program, "snake").CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s%w", output, err)
	}
	return nil
})

func needProgram(t *testing.T) {
	t.Helper()
	windowtest.Need(t)
	if err := build(); err != nil {
		t.Fatal(err)
	}
}
