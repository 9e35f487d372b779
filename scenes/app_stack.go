package scenes

import "snake/scenes/ui"

// Scene is one screen. Only the top of the stack is played.
type Scene interface {
	// Update answers the input and lays out the picture, once for each frame of the display.
	Update(f *ui.Frame)
}

// leaver is a Scene with something to save. Leave is called once, however the
// scene goes: popped, replaced, or with the window closed or the program signalled.
type leaver interface{ Leave() }

// resumer is a Scene that wants to know when the one above it has gone.
type resumer interface{ Resume() }

// Push opens a screen over the present one.
func (a *App) Push(scene Scene) { a.stack = append(a.stack, scene) }

// Pop goes back to the screen below.
func (a *App) Pop() { a.unwind(max(len(a.stack)-1, 1)) }

// Replace opens a screen in place of the present one.
func (a *App) Replace(scene Scene) {
	a.drop()
	a.Push(scene)
}

// Home goes back to the menu.
func (a *App) Home() { a.unwind(1) }

// Quit ends the program, after every screen has saved.
func (a *App) Quit() {
	a.unwind(0)
	a.Replays.Release()
}

func (a *App) done() bool { return len(a.stack) == 0 }

func (a *App) top() Scene { return a.stack[len(a.stack)-1] }

// below is the screen under the top one, or nil.
func (a *App) below() Scene {
	if len(a.stack) < 2 {
		return nil
	}
	return a.stack[len(a.stack)-2]
}

func (a *App) drop() {
	scene := a.top()
	a.stack[len(a.stack)-1] = nil
	a.stack = a.stack[:len(a.stack)-1]
	if scene, ok := scene.(leaver); ok {
		scene.Leave()
	}
}

// refresh has the top screen look again at what it shows.
func (a *App) refresh() { a.unwind(len(a.stack)) }

func (a *App) unwind(depth int) {
	for len(a.stack) > depth {
		a.drop()
	}
	if a.done() {
		return
	}
	if scene, ok := a.top().(resumer); ok {
		scene.Resume()
	}
}
