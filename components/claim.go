package components

// Claim is on an item that may block some cells later, at a time that the board does not
// show. Bots cross those cells, but count on no narrow way out through them. No rule reads it.
type Claim struct{ Cells []Position }

// ClaimType is the Claim component.
var ClaimType = NewType[Claim]()
