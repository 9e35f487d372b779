// Package tiles holds the things that a level can lay out, and the goals that are about them.
// A tile brings the systems that it needs, so a round runs only those of the tiles on its level.
//
// The tiles here belong to no twist. A twist declares its own in its Tiles.
package tiles

import (
	"slices"

	"github.com/yohamta/donburi"

	"snake/components"
	"snake/systems"
)

// Tile is a kind of thing that a level's file and the editor can put on a cell.
type Tile struct {
	ID    string // what replays store
	Name  string
	About string // one line, for the editor
	// Symbols is the character that stands for the tile in a level's file, or four
	// for a tile that has a heading: up, right, down and left.
	Symbols string
	Sprite  components.Sprite // its picture in the editor's list
	// ToEat has the goal to eat everything wait until the thing is gone.
	ToEat bool
	// Most is how many a level may have, if its systems would be slow with thousands. 0 sets no limit of its own.
	Most int
	// Place puts one on the board, in phase Setup. The walls, the warps and this package's tiles are there by then.
	Place func(w *components.World, pose components.Pose) *components.Thing
}

// HasHeading reports whether the tile can be turned.
func (t Tile) HasHeading() bool { return len(t.Symbols) > 1 }

// Set is tiles that work together.
type Set struct {
	Tiles []Tile
	// Systems run on a level that has any of the tiles. They are left out
	// while the set's twist is on, so that twist must list them too.
	Systems []systems.System
	// Timeless is set if none of the systems asks how much time has passed.
	Timeless bool

	twist string // its ID, or "" for a set of this package
}

// Rules is the systems that lay a level's things out, work them and judge its task.
func Rules(level *components.Terrain, twistIsOn func(id string) bool) []systems.System {
	rules := []systems.System{layOut(level)}
	for _, set := range setsOf(level.Things) {
		if !twistIsOn(set.twist) {
			rules = append(rules, set.Systems...)
		}
	}
	return append(rules, taskRules(level.Task)...)
}

// OneTooMany finds the first thing that is past its tile's Most.
func OneTooMany(things []components.Placement) (components.Placement, bool) {
	counts := map[string]int{}
	for _, thing := range things {
		counts[thing.Tile]++
		if tile, _ := ByID(thing.Tile); tile.Most > 0 && counts[thing.Tile] > tile.Most {
			return thing, true
		}
	}
	return components.Placement{}, false
}

// Timeless reports whether no system of a level's things asks how much time has passed.
func Timeless(level *components.Terrain) bool {
	return !slices.ContainsFunc(setsOf(level.Things), func(set Set) bool { return !set.Timeless })
}

func layOut(level *components.Terrain) systems.System {
	return systems.System{Phase: systems.Setup, Run: func(w *components.World) {
		if level.Task.Puzzle {
			components.AttachTag(w, w.Singletons, puzzleTag)
		}
		for _, tile := range All() {
			for _, placement := range level.Things {
				if placement.Tile != tile.ID {
					continue
				}
				if thing := tile.Place(w, placement.Pose); tile.ToEat {
					components.AttachTag(w, thing.Entity, components.LaidTag)
				}
			}
		}
	}}
}

var puzzleTag = components.NewTag("Puzzle")

// InPuzzle reports whether the level is a puzzle, where a thing that moves had best move once for each key.
func InPuzzle(w *components.World) bool { return components.Has(w, w.Singletons, puzzleTag) }

// spawnTagged is the Place of an item that its systems know by a tag.
func spawnTagged(sprite components.Sprite, traits components.Traits, tag *donburi.ComponentType[components.Tag]) func(*components.World, components.Pose) *components.Thing {
	return func(w *components.World, pose components.Pose) *components.Thing {
		item := w.SpawnItem(pose.At, sprite, traits)
		components.AttachTag(w, item.Entity, tag)
		return item
	}
}

func setsOf(things []components.Placement) (used []Set) {
	for _, set := range catalogue {
		if slices.ContainsFunc(things, func(thing components.Placement) bool {
			return slices.ContainsFunc(set.Tiles, func(tile Tile) bool { return tile.ID == thing.Tile })
		}) {
			used = append(used, set)
		}
	}
	return used
}
