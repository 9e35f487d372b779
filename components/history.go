package components

// History is when a thing came, and how an item last moved.
type History struct {
	Born    int      // the step at which it appeared
	MovedAt int      // the last step at which an item moved,
	From    Position // and from where
}

// HistoryType is the History component.
var HistoryType = NewType[History]()

// Age is the number of steps since a thing appeared.
func (w *World) Age(t *Thing) int { return w.Round.Step - t.History.Born }
