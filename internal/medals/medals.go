// Package medals is the player's progress: bronze, silver and gold, the daily streak, and the hats and
// skins that they unlock. Medals are not stored. They follow from the best scores.
package medals

import (
	"slices"

	"snake/internal/lang"
)

// Medal is a rung of a Ladder. As a number, it counts itself and those below it.
type Medal uint8

// The medals.
const (
	None Medal = iota
	Bronze
	Silver
	Gold
)

// All lists the medals, lowest first.
var All = [...]Medal{Bronze, Silver, Gold}

// Name is translated.
func (m Medal) Name() string {
	return lang.Of([...]string{lang.Mark("No medal"), lang.Mark("Bronze"), lang.Mark("Silver"), lang.Mark("Gold")}[m])
}

// Ladder is the points that bronze, silver and gold take. They rise strictly.
type Ladder [len(All)]int

// Points is what a medal takes.
func (l Ladder) Points(medal Medal) int { return l[medal-Bronze] }

// Medal is the best that so many points earn.
func (l Ladder) Medal(points int) Medal {
	reached, _ := slices.BinarySearch(l[:], points+1)
	return Medal(reached)
}
