//go:build !darwin && !windows && !js

package x11

import (
	"io"
	"os"
	"slices"
	"sync/atomic"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Window is this program's window, seen through a connection of its own. A nil Window does nothing.
type Window struct {
	conn     *xgb.Conn
	root, id xproto.Window
	atoms    struct{ owner, state, fullscreen xproto.Atom }

	fullscreen, typing atomic.Bool
}

// Find looks for this program's window, which must be open, and gives nil if there is none.
// From then on, uncovered is called on another goroutine whenever the window loses some of its picture.
func Find(uncovered func()) *Window {
	xgb.Logger.SetOutput(io.Discard) // it remarks on displays that need no password
	conn, err := xgb.NewConn()
	if err != nil {
		return nil
	}
	w := &Window{conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}
	w.atoms.owner, w.atoms.state, w.atoms.fullscreen = w.atom("_NET_WM_PID"), w.atom("_NET_WM_STATE"), w.atom("_NET_WM_STATE_FULLSCREEN")
	if w.id = w.search(); w.id == xproto.WindowNone {
		conn.Close()
		return nil
	}
	events := uint32(xproto.EventMaskExposure | xproto.EventMaskPropertyChange | xproto.EventMaskFocusChange)
	xproto.ChangeWindowAttributes(conn, w.id, xproto.CwEventMask, []uint32{events})
	w.readState()
	w.tellInputMethod()
	go w.watch(uncovered)
	return w
}

func (w *Window) search() xproto.Window {
	// A window manager puts frames of its own between the root and a window.
	for windows := []xproto.Window{w.root}; len(windows) > 0; windows = windows[1:] {
		if owner := w.property(windows[0], w.atoms.owner); slices.Contains(owner, uint32(os.Getpid())) {
			return windows[0]
		} else if len(owner) > 0 {
			continue
		}
		if tree, err := xproto.QueryTree(w.conn, windows[0]).Reply(); err == nil {
			windows = append(windows, tree.Children...)
		}
	}
	return xproto.WindowNone
}

func (w *Window) watch(uncovered func()) {
	uncovered() // it may have been before now
	for {
		switch event, err := w.conn.WaitForEvent(); event := event.(type) {
		case xproto.ExposeEvent:
			uncovered()
		case xproto.PropertyNotifyEvent:
			if event.Atom == w.atoms.state {
				w.readState()
			}
		case xproto.FocusInEvent:
			if event.Mode != xproto.NotifyModeGrab && event.Mode != xproto.NotifyModeUngrab { // which Ebitengine ignores
				w.tellInputMethod()
			}
		case nil:
			if err == nil { // the display has gone
				return
			}
		}
	}
}

// Fullscreen reports whether the window manager shows the window on the whole screen, whoever asked for that.
func (w *Window) Fullscreen() bool { return w != nil && w.fullscreen.Load() }

func (w *Window) readState() {
	w.fullscreen.Store(slices.Contains(w.property(w.id, w.atoms.state), uint32(w.atoms.fullscreen)))
}

// LeaveFullscreen asks the window manager for the window's earlier size and place.
func (w *Window) LeaveFullscreen() {
	if w == nil {
		return
	}
	const remove, fromApplication = 0, 1
	data := xproto.ClientMessageDataUnionData32New([]uint32{remove, uint32(w.atoms.fullscreen), 0, fromApplication, 0})
	request := xproto.ClientMessageEvent{Format: 32, Window: w.id, Type: w.atoms.state, Data: data}
	xproto.SendEvent(w.conn, false, w.root, xproto.EventMaskSubstructureNotify|xproto.EventMaskSubstructureRedirect, string(request.Bytes()))
}

// UseInputMethod says whether keys go through an input method, such as fcitx. At first they do not.
// Turning it off makes Ebitengine release the keys that are down.
func (w *Window) UseInputMethod(typing bool) {
	if w != nil && w.typing.Swap(typing) != typing {
		w.tellInputMethod()
	}
}

// tellInputMethod sends Ebitengine a focus event, which is all that makes it connect or disconnect
// the input method. The real focus stays where it is, and ebiten.IsFocused goes by that.
func (w *Window) tellInputMethod() {
	event := xproto.FocusOutEvent{Event: w.id}.Bytes()
	if w.typing.Load() {
		event = xproto.FocusInEvent{Event: w.id}.Bytes()
	}
	xproto.SendEvent(w.conn, false, w.id, xproto.EventMaskNoEvent, string(event)) // with no mask, only the window's maker gets it
}

func (w *Window) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(w.conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// property reads a list of numbers. It is empty if the window has just closed.
func (w *Window) property(window xproto.Window, name xproto.Atom) (values []uint32) {
	const most = 32
	reply, err := xproto.GetProperty(w.conn, false, window, name, xproto.GetPropertyTypeAny, 0, most).Reply()
	if err != nil || reply.Format != 32 {
		return nil
	}
	for value := range slices.Chunk(reply.Value, 4) {
		values = append(values, xgb.Get32(value))
	}
	return values
}
