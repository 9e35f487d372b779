package components_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"snake/components"
)

var (
	countType = components.NewType[int]()
	redTag    = components.NewTag("Red")

	counted     = components.ThingsWith(countType)
	countedPale = components.ThingsWith(countType, filter.Not(filter.Contains(redTag)))
)

// row spawns an item on each cell of the top row, counted by its column.
func row(w *components.World) (items []*components.Thing) {
	for x := range w.Board.Width {
		items = append(items, w.SpawnItem(at(x, 0), components.SpriteKey, 0))
		components.Attach(w, items[x].Entity, countType, x)
	}
	return items
}

func counts(w *components.World, query components.ValueQuery[components.Thing, int]) string {
	var all []int
	for _, count := range query.In(w) {
		all = append(all, *count)
	}
	return fmt.Sprint(all)
}

func TestAQueryFollowsComponentsAndKeepsSpawnOrder(t *testing.T) {
	w := newWorld(5, 4)
	items := row(w)
	components.AttachTag(w, items[0].Entity, redTag)
	components.AttachTag(w, items[2].Entity, redTag)
	equal(t, "after tagging", counts(w, countedPale), "[1 3 4]")

	components.Detach(w, items[0].Entity, redTag)
	components.Detach(w, items[3].Entity, countType)
	w.RemoveItem(items[1])
	equal(t, "after detaching and removing", counts(w, countedPale), "[0 4]")
	equal(t, "another query", counts(w, counted), "[0 2 4]")
	equal(t, "the count", counted.Count(w), 3)
	equal(t, "the first", counted.First(w), items[0])
	equal(t, "in another world", counted.First(newWorld(4, 4)), nil)
}

func TestALoopMayChangeWhatItRangesOver(t *testing.T) {
	w := newWorld(8, 4)
	items := row(w)
	var visited []int
	for item, count := range counted.In(w) {
		visited = append(visited, *count)
		switch *count {
		case 1:
			w.RemoveItem(item)
			w.RemoveItem(items[0])
			w.RemoveItem(items[2])
		case 4:
			components.Detach(w, items[7].Entity, countType)
		}
		components.Attach(w, w.SpawnItem(at(0, 1), components.SpriteKey, 0).Entity, countType, 99)
	}
	equal(t, "visited", fmt.Sprint(visited), "[0 1 3 4 5 6]")
}

func TestEachViewSelectsItsOwnEntities(t *testing.T) {
	w := newWorld(4, 4)
	snake := lay(w, at(1, 0), at(0, 0))
	w.SpawnRaspberry(at(3, 3))
	coloured := filter.Contains(components.ColorType)
	equal(t, "things", components.NewQuery[components.Thing](coloured).Count(w), 3)
	equal(t, "segments", components.NewQuery[components.Thing](filter.Contains(components.SegmentTag)).First(w), snake.Tail())
	equal(t, "snakes", slices.Equal(slices.Collect(components.NewQuery[components.Snake](coloured).In(w)), w.Snakes), true)
	equal(t, "players", slices.Equal(slices.Collect(components.NewQuery[components.Player](coloured).In(w)), w.Players), true)
}

func TestAnEntityLeadsToItsViewUntilItIsRemoved(t *testing.T) {
	w := newWorld(4, 4)
	snake, item := lay(w, at(1, 0), at(0, 0)), w.SpawnRaspberry(at(3, 3))
	equal(t, "thing", w.Thing(item.Entity), item)
	equal(t, "snake", w.Snake(snake.Tail().Entity), snake)
	equal(t, "player", w.Player(snake.Player.Entity), snake.Player)
	equal(t, "an item's snake", w.Snake(item.Entity), nil)

	w.RemoveItem(item)
	equal(t, "removed", w.Thing(item.Entity), nil)
	w.Sweep()
	w.SpawnRaspberry(at(2, 2)) // donburi gives it the same ID
	equal(t, "swept", w.Thing(item.Entity) == nil && w.Player(item.Entity) == nil && w.Snake(donburi.Null) == nil, true)
}

func TestAttachingEdibleMakesFood(t *testing.T) {
	w := newWorld(4, 4)
	item := w.SpawnItem(at(1, 1), components.SpriteKey, components.IsEdible)
	components.Attach(w, item.Entity, components.EdibleType, components.Edible{Points: 5})
	equal(t, "attached", len(w.Food) == 1 && item.Edible.Points == 5, true)
	components.Detach(w, item.Entity, components.EdibleType)
	equal(t, "detached", len(w.Food) == 0 && item.Edible == nil, true)
}

func TestACachedQueryAgreesWithDonburisOwn(t *testing.T) {
	dice, w := rand.New(rand.NewPCG(1, 2)), newWorld(8, 8)
	theirs := donburi.NewQuery(filter.And(filter.Contains(countType), filter.Not(filter.Contains(redTag))))
	w.SpawnItem(at(0, 0), components.SpriteKey, 0)
	for change := range 3000 {
		switch item := w.Items[dice.IntN(len(w.Items))]; dice.IntN(6) {
		case 0:
			components.Attach(w, item.Entity, countType, change)
		case 1:
			components.Detach(w, item.Entity, countType)
		case 2:
			components.AttachTag(w, item.Entity, redTag)
		case 3:
			components.Detach(w, item.Entity, redTag)
		case 4:
			w.RemoveItem(item)
			fallthrough
		default:
			w.SpawnItem(at(dice.IntN(8), dice.IntN(8)), components.SpriteKey, 0)
		}
		w.Sweep()
		selected := map[donburi.Entity]bool{}
		theirs.Each(w.ECS, func(entry *donburi.Entry) { selected[entry.Entity()] = true })
		want := slices.DeleteFunc(slices.Clone(w.Items), func(item *components.Thing) bool { return !selected[item.Entity] })
		if !slices.Equal(slices.Collect(countedPale.Query.In(w)), want) {
			t.Fatalf("they differ after change %d", change)
		}
	}
}

func TestAQueryAllocatesNothing(t *testing.T) {
	w, sum := newWorld(8, 4), 0
	row(w)
	equal(t, "allocations", testing.AllocsPerRun(10, func() {
		for _, count := range counted.In(w) {
			sum += *count
		}
	}), 0)
}
