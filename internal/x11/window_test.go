//go:build !darwin && !windows && !js

package x11

import (
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// open makes a window, and gives it as its maker sees it and as Find does.
func open(t *testing.T, uncovered func()) (made, found *Window) {
	t.Helper()
	conn, err := xgb.NewConn()
	if err != nil {
		t.Skipf("no display to open a window on: %v", err)
	}
	made = &Window{conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}
	made.id, _ = xproto.NewWindowId(conn)
	xproto.CreateWindow(conn, 0, made.id, made.root, 0, 0, 8, 8, 0, xproto.WindowClassInputOutput, 0, xproto.CwOverrideRedirect, []uint32{1})
	t.Cleanup(func() {
		xproto.DestroyWindow(conn, made.id)
		conn.Sync()
	})
	made.set("_NET_WM_PID", uint32(os.Getpid()))
	if found = Find(uncovered); found == nil || found.id != made.id {
		t.Fatalf("found %+v, want window %d", found, made.id)
	}
	return made, found
}

func (w *Window) set(property string, value uint32) {
	data := make([]byte, 4)
	xgb.Put32(data, value)
	xproto.ChangeProperty(w.conn, xproto.PropModeReplace, w.id, w.atom(property), xproto.AtomCardinal, 32, 1, data)
	w.conn.Sync()
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); !happened(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func TestALostPictureIsReported(t *testing.T) {
	var uncovered atomic.Bool
	made, _ := open(t, func() { uncovered.Store(true) })
	await(t, "a call at the start", func() bool { return uncovered.Swap(false) })
	xproto.MapWindow(made.conn, made.id)
	await(t, "a call once the window came into view", uncovered.Load)
}

func TestFullscreenFollowsTheWindowManager(t *testing.T) {
	made, found := open(t, func() {})
	made.set("_NET_WM_STATE", uint32(found.atoms.fullscreen))
	await(t, "the full screen", found.Fullscreen)
	made.set("_NET_WM_STATE", uint32(made.atom("_NET_WM_STATE_MAXIMIZED_VERT")))
	await(t, "the end of it", func() bool { return !found.Fullscreen() })
}

func TestTheInputMethodIsConnectedOnlyForTyping(t *testing.T) {
	made, found := open(t, func() {})
	wantConnected := func(want bool, when string) {
		t.Helper()
		var event xgb.Event
		await(t, "a focus event "+when, func() bool {
			event, _ = made.conn.PollForEvent()
			return event != nil
		})
		if _, connected := event.(xproto.FocusInEvent); connected != want {
			t.Errorf("%s, got a %T", when, event)
		}
	}
	wantConnected(false, "at the start")
	found.UseInputMethod(true)
	wantConnected(true, "for typing")
	found.UseInputMethod(false)
	wantConnected(false, "after typing")
	xproto.SendEvent(made.conn, false, made.id, xproto.EventMaskFocusChange, string(xproto.FocusInEvent{Event: made.id}.Bytes()))
	wantConnected(false, "when the focus comes back")
}
