package components

// ByLengthTag is on w.Singletons in a round in which a player's points are the greatest
// length that it has reached. Screens then rank the living snakes by their length.
var ByLengthTag = NewTag("ByLength")

// ByLength reports whether the round has the ByLengthTag.
func (w *World) ByLength() bool { return Has(w, w.Singletons, ByLengthTag) }
