package shell_test

import (
	"fmt"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/store"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// counter is a whole screen: a page with one button.
type counter struct {
	app     *shell.App
	list    ui.List
	presses int
}

func (c *counter) Update(f *ui.Frame) {
	body := f.Page("Counter", c.app.Pop)
	c.list.Show(f, body, ui.Button("Count", func() { c.presses++ }))
}

func (c *counter) Leave() { fmt.Println("left after", c.presses, "presses") }

// A screen is pushed on the App, which updates it once a tick with that tick's input.
func Example() {
	folder, _ := os.MkdirTemp("", "snake")
	defer os.RemoveAll(folder)
	app := shell.NewApp(store.Open(folder), nil, time.Now())

	app.Push(&counter{app: app})
	for range 2 {
		app.Tick(controls.Press(ebiten.KeyEnter), time.Now(), shell.MinWindow)
	}
	app.Quit()
	// Output: left after 2 presses
}
