//go:build !darwin && !windows && !js

package exposure

import (
	"os"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func TestWatchHearsOfALostPicture(t *testing.T) {
	conn, err := xgb.NewConn()
	if err != nil {
		t.Skipf("no display to open a window on: %v", err)
	}
	defer conn.Close()
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	window, _ := xproto.NewWindowId(conn)
	xproto.CreateWindow(conn, 0, window, root, 0, 0, 8, 8, 0, xproto.WindowClassInputOutput, 0, xproto.CwOverrideRedirect, []uint32{1})
	atom, err := xproto.InternAtom(conn, false, uint16(len(owner)), owner).Reply()
	if err != nil {
		t.Fatal(err)
	}
	pid := make([]byte, 4)
	xgb.Put32(pid, uint32(os.Getpid()))
	if err := xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, window, atom.Atom, xproto.AtomCardinal, 32, 1, pid).Check(); err != nil {
		t.Fatal(err)
	}

	uncovered := make(chan struct{}, 16)
	go Watch(func() { uncovered <- struct{}{} })
	await := func(what string) {
		select {
		case <-uncovered:
		case <-time.After(10 * time.Second):
			t.Fatalf("no call %s", what)
		}
	}
	await("at the start")
	xproto.MapWindow(conn, window)
	await("once the window came into view")
}
