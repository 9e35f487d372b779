package twists

import (
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/twists/kit"
)

// tideWarning is how long a row or column is marked before it floods.
const tideWarning = 1500 * time.Millisecond

// Tide floods one side of the dry land after another, at random, as Battlesnake's
// royale does. When too little would be left, it goes out and starts again.
var Tide = register(Twist{
	ID:    "tide",
	Name:  "Tide",
	About: "A swamp closes in from the sides, and drains your health.",
	Params: Params{
		{Name: "steps", Value: 25, Min: 5, Max: 500},
		{Name: "damage", Value: 14, Min: 5, Max: 100},
		{Name: "smallest", Value: 3, Min: 0, Max: 100},
		{Name: "depth", Value: 3, Min: 0, Max: 1000},
	},
	Conflicts: []Conflict{nobodySinks},
	Systems: func(params Params) []systems.System {
		t := tide{every: params.Value("steps"), damage: params.Value("damage"), smallest: params.Value("smallest"), depth: params.Value("depth")}
		return append(wading(t.damage),
			systems.System{Phase: systems.Setup, Run: t.begin},
			systems.System{Phase: systems.React, Run: t.advance, OncePerStep: true},
			systems.System{Phase: systems.React, Run: stopFloating},
			systems.System{Phase: systems.Respawn, Run: t.washFoodAshore},
			systems.On(systems.Judge, components.Spawned, floatReturning),
		)
	},
})

type tide struct{ every, damage, smallest, depth int }

// Shore is the singleton that says how far the tide has come.
type Shore struct {
	Dry    Area
	Marked Area // the part of Dry that floods next; empty until the warning, and if the tide is about to go out
	side   components.Direction
	chosen bool // the side
}

// Afloat is on the head of a snake that has come back in the swamp, and takes no damage on its way out.
type Afloat struct{ moves int }

// The components, and the events of a row or column that floods and of the tide going out.
var (
	ShoreType  = components.NewType[Shore]()
	AfloatType = components.NewType[Afloat]()
	TideRose   = components.NewEventKind()
	TideFell   = components.NewEventKind()
)

var floating = components.SnakesWith(AfloatType)

func wholeBoard(w *components.World) Area { return areaAt(components.Position{}, w.Board.Size) }

func (t tide) begin(w *components.World) {
	components.Singleton(w, ShoreType).Dry = wholeBoard(w)
	w.Ground().ClosesEvery = t.every
}

func (t tide) advance(w *components.World) {
	shore := components.Singleton(w, ShoreType)
	if shore.Dry.shorterSide() == 0 {
		return
	}
	left := (t.every - w.Round.Step%t.every) % t.every
	if !shore.chosen && left <= max(kit.FairDistance, w.Beat.Steps(tideWarning)) {
		shore.side, shore.chosen = components.Direction(w.Roll("tide side", len(components.Directions))), true
		if edge, rest := shore.Dry.split(shore.side); rest.shorterSide() >= t.smallest {
			shore.Marked = edge
		}
	}
	switch {
	case left > 0:
		return
	case shore.Marked.shorterSide() > 0:
		t.rise(w, shore)
	case shore.Dry != wholeBoard(w):
		t.fall(w, shore)
	}
	shore.Marked, shore.chosen = Area{}, false
}

func (t tide) rise(w *components.World, shore *Shore) {
	damage := w.Ground().Damage
	for at := range shore.Marked.cells() {
		damage[w.Board.Index(at)] += int16(t.damage)
	}
	_, shore.Dry = shore.Dry.split(shore.side)
	w.Emit(components.Event{Kind: TideRose, At: w.Board.Centre()})
}

func (t tide) fall(w *components.World, shore *Shore) {
	damage := w.Ground().Damage
	for at := range wholeBoard(w).cells() {
		if !shore.Dry.contains(at) {
			damage[w.Board.Index(at)] -= int16(t.damage)
		}
	}
	shore.Dry = wholeBoard(w)
	w.Emit(components.Event{Kind: TideFell, At: w.Board.Centre()})
}

// washFoodAshore keeps food within a few moves of dry land, so that a lone raspberry is never a death trap.
func (t tide) washFoodAshore(w *components.World) {
	if !hasNewFoodOrShore(w) {
		return
	}
	dry := components.Singleton(w, ShoreType).Dry
	inReach := func(at components.Position) bool { return dry.movesFrom(at) <= t.depth }
	for food := range components.AllFood.In(w) {
		if dry.shorterSide() == 0 || food.Edible.Harmful() || inReach(food.Position()) {
			continue
		}
		at, found := w.PickCell("washed ashore", inReach)
		if !found {
			return
		}
		w.MoveItem(food, at)
	}
}

func hasNewFoodOrShore(w *components.World) bool {
	for i := range w.Events {
		if kind := w.Events[i].Kind; kind == TideRose || kind == components.Placed || kind == components.Appeared {
			return true
		}
	}
	return false
}

// floatReturning gives a snake the moves that it needs to turn round and reach dry land.
func floatReturning(w *components.World, spawned components.Event) {
	if depth := components.Singleton(w, ShoreType).Dry.movesFrom(spawned.At); depth > 0 {
		components.Attach(w, spawned.Snake.Head.Entity, AfloatType, Afloat{moves: depth + 2*kit.FairDistance})
	}
}

func stopFloating(w *components.World) {
	for snake, afloat := range floating.In(w) {
		if !snake.Body.Moved {
			continue
		}
		if afloat.moves--; afloat.moves == 0 || components.Singleton(w, ShoreType).Dry.contains(snake.Head.Position()) {
			components.Detach(w, snake.Head.Entity, AfloatType)
		}
	}
}
