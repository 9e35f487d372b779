package shell

import (
	"slices"

	"snake/scenes/ui"
)

// Scene is one screen. It may also be a [Leaver], a [Resumer] or a [Watcher].
type Scene interface {
	// Update answers the input and lays out the picture, once for each frame of the display.
	Update(f *ui.Frame)
}

// Leaver is a Scene with something to save. Leave is called once, however the
// scene goes: popped, replaced, or with the window closed or the program signalled.
type Leaver interface{ Leave() }

// Resumer is a Scene that wants to know when the one above it has gone.
type Resumer interface{ Resume() }

// Watcher is a Scene that must go on under others. Watch is called before each Update, wherever in the stack it is.
type Watcher interface{ Watch() }

// Stack is the screens that are open. Only the top one is updated.
type Stack struct{ scenes []Scene }

// Push opens a screen over the present one.
func (s *Stack) Push(scene Scene) { s.scenes = append(s.scenes, scene) }

// Pop goes back to the screen below. The bottom one stays.
func (s *Stack) Pop() { s.popTo(max(s.Depth()-1, 1)) }

// Replace opens a screen in place of the present one.
func (s *Stack) Replace(scene Scene) {
	s.removeTop()
	s.Push(scene)
}

// Home goes back to the bottom screen, which is the menu.
func (s *Stack) Home() { s.popTo(1) }

// PopTo goes back to a screen that is open.
func (s *Stack) PopTo(scene Scene) {
	if depth := slices.Index(s.scenes, scene) + 1; depth > 0 && depth < s.Depth() {
		s.popTo(depth)
	}
}

func (s *Stack) watch() {
	for i := 0; i < s.Depth(); i++ { // a watcher may open and close screens
		if scene, ok := s.scenes[i].(Watcher); ok {
			scene.Watch()
		}
	}
}

// Refresh calls the top screen's Resume, so that it reads again what it shows.
func (s *Stack) Refresh() { s.popTo(s.Depth()) }

// Depth is how many screens are open.
func (s *Stack) Depth() int { return len(s.scenes) }

// Done reports whether the last screen has gone.
func (s *Stack) Done() bool { return s.Depth() == 0 }

// Top is the present screen.
func (s *Stack) Top() Scene { return s.scenes[s.Depth()-1] }

// Below is the screen under the top one, or nil.
func (s *Stack) Below() Scene {
	if s.Depth() < 2 {
		return nil
	}
	return s.scenes[s.Depth()-2]
}

func (s *Stack) removeTop() {
	scene := s.Top()
	s.scenes = slices.Delete(s.scenes, s.Depth()-1, s.Depth())
	if scene, ok := scene.(Leaver); ok {
		scene.Leave()
	}
}

func (s *Stack) popTo(depth int) {
	for s.Depth() > depth {
		s.removeTop()
	}
	if s.Done() {
		return
	}
	if scene, ok := s.Top().(Resumer); ok {
		scene.Resume()
	}
}
