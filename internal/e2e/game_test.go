package e2e

import (
	"bytes"
	"image"
	"image/png"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// patience is long because it only ends tests that have failed.
const patience = 40 * time.Second

// game is the real program, running.
type game struct {
	t       *testing.T
	process *exec.Cmd
	guest   *vmhost.GuestSession
	screen  *ebiten.Image
	picture *image.RGBA // of the last frame
}

func command(home string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "SNAKE_HOME="+home, "LC_ALL=C")
	return cmd
}

// start runs the program on a player's folder.
func start(t *testing.T, home string, args ...string) *game {
	t.Helper()
	needProgram(t)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(err)

	g := &game{t: t, process: command(home, args...), screen: ebiten.NewImage(800, 600)}
	var complaints bytes.Buffer
	g.process.Env, g.process.Stderr = append(g.process.Env, "EBITENGINE_VM_ENDPOINT="+endpoint), &complaints
	must(g.process.Start())
	t.Cleanup(func() {
		if g.kill(); t.Failed() {
			t.Logf("the program's standard error:\n%s", &complaints)
		}
	})
	must(listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	must(err)
	g.guest, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	must(err)
	must(g.guest.SetOutsideScreen(g.screen))
	g.picture = image.NewRGBA(g.screen.Bounds())
	g.tick()
	return g
}

// kill ends the program with no chance to save.
func (g *game) kill() {
	_ = g.process.Process.Kill() // it may have ended by itself
	_ = g.process.Wait()
	if g.guest != nil {
		_ = g.guest.Close()
	}
}

// tick plays one frame, and reports whether the program is still running.
func (g *game) tick() bool {
	g.guest.AdvanceTicks(1)
	g.guest.AdvanceFrame()
	if !g.guest.WaitFrame() {
		return false
	}
	g.guest.CompositeFrame()
	g.screen.ReadPixels(g.picture.Pix)
	return true
}

func (g *game) press(keys ...ebiten.Key) {
	for _, key := range keys {
		g.guest.PressKey(key)
		g.tick()
		g.guest.ReleaseKey(key)
		g.tick()
	}
}

func (g *game) click(at image.Point) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.guest.MoveCursor(float64(at.X)/scale, float64(at.Y)/scale)
	g.guest.PressMouseButton(ebiten.MouseButtonLeft)
	g.tick()
	g.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.tick()
}

// pad presses a button of a gamepad, which it plugs in if need be.
func (g *game) pad(button ebiten.StandardGamepadButton) {
	for _, down := range []bool{false, true, false} {
		buttons := map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: {Pressed: down}}
		g.guest.UpdateGamepads([]vmhost.GamepadState{{Name: "pad", StandardButtons: buttons}})
		g.tick()
	}
}

// until plays frames until the picture is as described. If it never is, the last one is saved.
func (g *game) until(what string, seen func() bool) {
	g.t.Helper()
	for deadline := time.Now().Add(patience); !seen(); {
		if !g.tick() || time.Now().After(deadline) {
			var encoded bytes.Buffer
			_ = png.Encode(&encoded, g.picture)
			path := filepath.Join(g.t.ArtifactDir(), "last.png")
			_ = os.WriteFile(path, encoded.Bytes(), 0o644)
			g.t.Fatalf("never saw %s (%v); go test -artifacts keeps %s", what, g.guest.Err(), path)
		}
	}
}

// wantExit fails unless the program ends by itself, and well.
func (g *game) wantExit() {
	g.t.Helper()
	for deadline := time.Now().Add(patience); g.tick(); {
		if time.Now().After(deadline) {
			g.t.Fatal("the program is still running")
		}
	}
	_ = g.guest.Close()
	if err := g.process.Wait(); err != nil {
		g.t.Fatal(err)
	}
}
