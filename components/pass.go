package components

// Pass reports whether a snake's head goes through a thing that would otherwise
// stop it. The thing may be an item, or a part of any snake. It must change nothing.
type Pass func(w *World, snake *Snake, thing *Thing) bool

// AddPass is for systems.PassThrough to call. Passes are rules, so a Snapshot leaves them out.
func (w *World) AddPass(pass Pass) { w.passes = append(w.passes, pass) }

// Passes reports whether any rule lets a snake's head go through a thing.
func (w *World) Passes(snake *Snake, thing *Thing) bool {
	for _, pass := range w.passes {
		if pass(w, snake, thing) {
			return true
		}
	}
	return false
}

// Stops reports whether a cell is off the board, or holds something solid that a snake does not pass.
func (w *World) Stops(snake *Snake, at Position) bool {
	for thing := range w.Board.Things(at) {
		if thing.Is(IsSolid) && !w.Passes(snake, thing) {
			return true
		}
	}
	return !w.Board.Contains(at)
}
