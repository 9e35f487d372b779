package browser

import (
	"os"
	"path/filepath"
	"strings"
	"syscall/js"

	"snake/internal/lang"
	"snake/internal/store"
	"snake/scenes"
	"snake/scenes/online"
	_ "snake/scenes/presentation" // its files add themselves to the window and to GIFs
	"snake/scenes/shell"
)

// page is what internal/page's script offers.
var page = js.Global().Get("page")

// Run runs the game in the page: in the room whose link the page is at, or else at the menu.
func Run() error {
	home, err := store.Home()
	if err != nil {
		return err
	}
	return scenes.Run(home, func(g *scenes.Game) (shell.Scene, error) {
		g.Transfer, g.Frame.Keyboard = transfer{}, newKeyboard()
		g.Refresh() // the menu offers what a browser can do
		if page.Call("show"); !page.Get("lasts").Bool() {
			g.Notify(lang.T("This browser does not let the game store anything. You can play, but nothing will be kept."))
		}
		followFullscreen(g)
		keepTime()
		CollectBetweenFrames()
		if link, ok := firstRoom(g); ok {
			return online.Join(g.App, g.Rounds, link), nil
		}
		return nil, nil
	})
}

// transfer is the shell.Transfer of a browser.
type transfer struct{}

func (transfer) Pick(extensions []string) { page.Call("pick", strings.Join(extensions, ",")) }

func (transfer) Picked() string {
	if opened := page.Get("opened"); opened.Length() > 0 {
		return opened.Call("shift").String()
	}
	return ""
}

func (transfer) Download(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	page.Call("download", filepath.Base(path), bytes)
	return nil
}
