package components

// Edible is what eating a thing gives. Either number may be negative.
type Edible struct {
	Growth int
	Points int
	// Raspberry marks the staple food, which is replaced when it is gone.
	Raspberry bool
	// Shed marks length that a living snake gave up. It stills no Hunger, or a snake could live on itself.
	Shed bool
}

// EdibleType is the Edible component.
var EdibleType = NewType[Edible]()

// Harmful reports whether eating it costs length or points.
func (e Edible) Harmful() bool { return e.Growth < 0 || e.Points < 0 }
