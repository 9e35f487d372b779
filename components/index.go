package components

// TraitsAt is Traits by a cell's Index, for searches that visit many cells.
func (b *Board) TraitsAt(index int) Traits { return b.traits[index] }
