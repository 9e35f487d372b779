package components

// Errand is on an item that is no food, but is worth entering with certain headings. Bots seek it as
// they do food, and enter it in no other way. No rule reads it.
type Errand struct {
	Headings Headings
	Slides   bool // the item moves a cell on, and is in the way there
}

// ErrandType is the Errand component.
var ErrandType = NewType[Errand]()
