package twists

import (
	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// The sizes keep every cell of a pool within two moves of its rim.
const (
	poolLength = 6
	poolWidth  = 4
	// poolCells is the mean size of a pool, by which the percent of the board becomes a number of them.
	poolCells = 10
	// springEvery is how many pools there are for each spring.
	springEvery = 4
	// mostMisses is how many pools may find no place before the board counts as full. Each has searched all of it.
	mostMisses = 8
)

// Swamp scatters pools that drain health over the board, and a few springs that restore it.
var Swamp = register(Twist{
	ID:    "swamp",
	Name:  "Swamp",
	About: "Wading through a swamp drains your health. Springs and meals restore it.",
	Params: Params{
		{Name: "damage", Value: 14, Min: 5, Max: 30},
		{Name: "percent", Value: 25, Min: 5, Max: 35},
	},
	Conflicts: []Conflict{nobodySinks},
	Systems: func(params Params) []systems.System {
		s := swamp{damage: params.Value("damage"), percent: params.Value("percent")}
		return append(wading(s.damage), systems.System{Phase: systems.Respawn, Run: s.digPools, OncePerStep: true})
	},
})

type swamp struct{ damage, percent int }

// digPools runs as the round opens, once the snakes are placed.
func (s swamp) digPools(w *components.World) {
	if w.Round.Step > 0 {
		return
	}
	pools := max(2, w.Board.Cells()*s.percent/100/poolCells)
	for dug, misses := 0, 0; dug < pools && misses < mostMisses; {
		size, damage := components.Size{Width: 2, Height: 2}, -s.damage
		if dug%springEvery != 1 {
			size, damage = rollPoolSize(w), s.damage
		}
		if digPool(w, size, damage) {
			dug++
		} else {
			misses++
		}
	}
}

func rollPoolSize(w *components.World) components.Size {
	size := components.Size{Width: 3 + w.Roll("pool length", poolLength-2), Height: 2 + w.Roll("pool width", poolWidth-1)}
	if w.Roll("pool turn", 2) == 1 {
		size.Width, size.Height = size.Height, size.Width
	}
	return size
}

// digPool looks for a place that touches no other pool and is clear of the heads, and reports whether it found one.
func digPool(w *components.World, size components.Size, damage int) bool {
	corner, found := w.PickCell("pool", func(corner components.Position) bool {
		pool := areaAt(corner, size)
		for at := range pool.grown().cells() {
			if w.DamageAt(at) != 0 || pool.contains(at) && (!w.Board.Contains(at) || w.HeadWithin(kit.FairDistance, at)) {
				return false
			}
		}
		return true
	})
	if !found {
		return false
	}
	pool, rounded := areaAt(corner, size), min(size.Width, size.Height) > 2
	for at := range pool.cells() {
		if w.Board.Contains(at) && (!rounded || !pool.isCorner(at)) {
			w.Ground().Damage[w.Board.Index(at)] += int16(damage)
		}
	}
	return true
}
