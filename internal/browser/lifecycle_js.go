package browser

import (
	"encoding/json"
	"syscall/js"

	"snake/internal/room"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/shell"
)

func listen(event string, do func()) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		go do()
		return nil
	}))
}

// firstRoom is the room whose link the page is at, or else the one that the tab was in before it was reloaded.
func firstRoom(g *scenes.Game) (link room.Link, ok bool) {
	kept := page.Call("takeSeat")
	if kept.Truthy() {
		link, _ = room.ParseLink(kept.Get("link").String())
		g.Seat = shell.Seat{Room: link, Token: kept.Get("token").String()}
		_ = json.Unmarshal([]byte(kept.Get("devices").String()), &g.Seat.Devices) // keepSeat was given them
	}
	listen("pagehide", func() {
		if g.Seat.Token != "" {
			devices, _ := json.Marshal(g.Seat.Devices) // plain data always encodes
			page.Call("keepSeat", g.Seat.Room.String(), g.Seat.Token, string(devices))
		}
	})
	at, _ := room.ParseLink(page.Get("link").String()) // a page with no rooms has none
	g.Site = &shell.Site{Server: at.Server, Visit: func(to room.Link) { js.Global().Get("location").Call("assign", to.String()) }}
	if at.Code != "" {
		link = at
	}
	return link, link.Code != ""
}

// followFullscreen keeps the setting true to the page. A browser leaves the full screen at Escape or a reload, and may refuse it.
func followFullscreen(g *scenes.Game) {
	follow := func() {
		if full := js.Global().Get("document").Get("fullscreenElement").Truthy(); full != g.Settings.Fullscreen {
			g.ChangeSettings(func(s *store.Settings) { s.Fullscreen = full })
		}
	}
	follow()
	listen("fullscreenchange", follow)
}

// keepTime runs the program's timers in a hidden tab, so that its line to a room stays alive. Any call into Go runs those that are due.
func keepTime() { listen("hiddentick", func() {}) }
