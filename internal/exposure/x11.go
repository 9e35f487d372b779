//go:build !darwin && !windows && !js

package exposure

import (
	"io"
	"os"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// owner is the property that holds a window's process ID.
const owner = "_NET_WM_PID"

// Watch calls uncovered once it is listening, and then whenever this program's
// window, which must be open, loses some of its picture. It blocks for as long
// as the display lasts.
func Watch(uncovered func()) {
	xgb.Logger.SetOutput(io.Discard) // it remarks on displays that need no password
	conn, err := xgb.NewConn()
	if err != nil {
		return
	}
	atom, err := xproto.InternAtom(conn, false, uint16(len(owner)), owner).Reply()
	if err != nil {
		return
	}
	// A window manager puts frames of its own between the root and a window.
	for windows := []xproto.Window{xproto.Setup(conn).DefaultScreen(conn).Root}; len(windows) > 0; windows = windows[1:] {
		pid, err := xproto.GetProperty(conn, false, windows[0], atom.Atom, xproto.AtomCardinal, 0, 1).Reply()
		if err != nil {
			continue // it has just closed
		}
		if pid.ValueLen == 0 {
			if tree, err := xproto.QueryTree(conn, windows[0]).Reply(); err == nil {
				windows = append(windows, tree.Children...)
			}
		} else if int(xgb.Get32(pid.Value)) == os.Getpid() {
			xproto.ChangeWindowAttributes(conn, windows[0], xproto.CwEventMask, []uint32{xproto.EventMaskExposure})
		}
	}
	conn.Sync()
	for {
		uncovered()
		if event, err := conn.WaitForEvent(); event == nil && err == nil {
			return
		}
	}
}
