package components

// Traits are flags that say how a thing affects a head. Core systems, bots and the
// renderer read the board through them, so that none of them needs to know a twist.
type Traits uint8

// What a thing can be.
const (
	IsSolid    Traits = 1 << iota // a head that enters its cell crashes
	IsEdible                      // a head that enters its cell eats it
	IsWarp                        // a head that enters its cell comes out elsewhere
	IsHazard                      // harmless now, deadly soon
	IsSegment                     // part of a body
	IsHead                        // the front of a snake
	IsFleeting                    // goes away in time, so even if solid it seals nothing off
	IsDirected                    // its Ways say by which headings a head may enter and leave
)

// TraitsType is the Traits component.
var TraitsType = NewType[Traits]()

// Has reports whether t has any of the given traits.
func (t Traits) Has(traits Traits) bool { return t&traits != 0 }
