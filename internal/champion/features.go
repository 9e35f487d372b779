package champion

// The features of a snake's standing. A position is worth the weighted
// sum of the steered snake's, less the mean of its rivals'.
const (
	openCells = iota
	bodyCells
	rimCells
	harmfulCells
	links
	exits
	nearCells
	cramped
	trapped
	trappedSoon
	hasTail
	foodOwned
	foodNear
	longer
	muchLonger
	lead
	longerOnceFed
	oddLength
	health
	hungry
	starving
	offCentre
	onRim
	fillable
	borders // a body leaves the board with its snake, and its room falls to those beside it
	rivals  // counted for the steered snake only
	// Features is how many there are.
	Features
)

// FeatureNames are the features as weights.go spells them.
var FeatureNames = [Features]string{
	"openCells", "bodyCells", "rimCells", "harmfulCells", "links", "exits", "nearCells", "cramped", "trapped", "trappedSoon",
	"hasTail", "foodOwned", "foodNear", "longer", "muchLonger", "lead", "longerOnceFed", "oddLength",
	"health", "hungry", "starving", "offCentre", "onRim", "fillable", "borders", "rivals",
}

// describe works out a snake's features from the latest survey, against the longest of the other snakes.
func (e *evaluator) describe(p *position, i, against int, f *[Features]int32) {
	g, s, land := e.game, &p.snakes[i%maxSnakes], &e.lands[i%maxSnakes]
	ahead := int(s.length) - int(p.snakes[against%maxSnakes].length)
	left := min(int(s.health), 100)
	isTrapped, hasFood := one(land.trappedAt > 0), one(land.food > 0)

	f[openCells] = int32(land.open)
	f[bodyCells] = int32(land.bodies)
	f[rimCells] = int32(land.rim)
	f[harmfulCells] = int32(land.harmful)
	f[links] = int32(land.links)
	f[exits] = int32(land.exits)
	f[nearCells] = int32(land.near)
	f[cramped] = int32(max(0, 20-land.open-land.bodies/2))
	f[trapped] = int32(isTrapped)
	f[trappedSoon] = int32(isTrapped * max(0, 12-land.trappedAt))
	f[hasTail] = int32(one(land.hasTail))
	f[foodOwned] = int32(min(land.food, 5))
	f[foodNear] = int32(hasFood * max(0, 12-land.foodMoves))
	f[longer] = int32(one(ahead > 0))
	f[muchLonger] = int32(min(max(ahead, 0), 3))
	f[lead] = int32(min(max(ahead, 0), 10))
	f[longerOnceFed] = int32(one(ahead+land.food-e.lands[against%maxSnakes].food > 0))
	f[oddLength] = int32(s.length & 1)
	f[health] = int32(left)
	f[hungry] = int32(max(0, 30-left))
	f[starving] = int32((1 - hasFood*one(land.foodCost <= left)) * max(0, 25-left))
	f[offCentre] = int32(g.fromCentre[s.head.index()])
	f[onRim] = int32(one(g.rim.has(s.head)))
	f[fillable] = int32(land.fillable)
	f[borders] = int32(land.borders * one(p.alive.rest().rest() != 0))
	f[rivals] = 0
}
