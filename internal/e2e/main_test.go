package e2e

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	// The tests run these only through the built program. Importing them makes
	// go test's cache see when they change.
	_ "snake/internal/cli"
)

var (
	program    string // the path of the built game
	hasDisplay bool
)

func TestMain(m *testing.M) { os.Exit(run(m)) }

func run(m *testing.M) int {
	flag.Parse()
	if hasDisplay = ebiten.Monitor() != nil; !hasDisplay {
		return m.Run()
	}
	dir, err := os.MkdirTemp("", "snake")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "snake.exe")
	if output, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", program, "snake").CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "%s%v\n", output, err)
		return 1
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(h); err != nil {
		panic(err)
	}
	return h.status
}

// host runs all the tests within one tick, since only a running game can read pixels.
type host struct {
	tests  *testing.M
	status int
}

func (h *host) Update() error {
	h.status = h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image) {}

func (*host) Layout(width, height int) (int, int) { return width, height }

func needDisplay(t *testing.T) {
	t.Helper()
	switch {
	case hasDisplay:
	case os.Getenv("SNAKE_NEEDS_DISPLAY") != "":
		t.Fatal("there is no display, and SNAKE_NEEDS_DISPLAY is set")
	default:
		t.Skip("there is no display; run under xvfb-run")
	}
}
