package controls

import "image"

// inputMethod is not needed in a page, whose own field takes the text.
type inputMethod struct{}

func (inputMethod) poll(*Input, image.Rectangle) {}
