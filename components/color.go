package components

// Color is a slot in a theme's palette: a player's, or a pair of warps'.
type Color uint8

// ColorType is the Color component.
var ColorType = NewType[Color]()
