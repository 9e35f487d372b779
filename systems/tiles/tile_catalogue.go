package tiles

import (
	"fmt"
	"slices"
	"strings"

	"snake/components"
)

// catalogue has this package's sets, then the twists' by ID. It is written only before the game starts.
var catalogue = []Set{Raspberries, Exits, Doors, Bodies}

// allowed is the characters that mean nothing else in a level's file.
const allowed = `UWXYZ0123456789!"$%&'()*+,-;=?[\]_{|}~`

// Add puts a twist's tiles in the catalogue, unless there is a mistake in them. Registering a twist calls it.
func Add(twist string, set Set) error {
	if len(set.Tiles) == 0 {
		return nil
	}
	known := All()
	for _, tile := range set.Tiles {
		if err := check(tile, known); err != nil {
			return fmt.Errorf("tile %q: %w", tile.ID, err)
		}
		known = append(known, tile)
	}
	set.twist = twist
	catalogue = append(catalogue, set)
	slices.SortStableFunc(catalogue, func(a, b Set) int { return strings.Compare(a.twist, b.twist) })
	return nil
}

func check(tile Tile, known []Tile) error {
	if tile.ID == "" || tile.Name == "" || tile.About == "" || tile.Sprite == "" || tile.Place == nil {
		return fmt.Errorf("it needs an ID, a Name, an About, a Sprite and Place")
	}
	if n := len(tile.Symbols); n != 1 && n != len(components.Directions) {
		return fmt.Errorf("it needs one symbol, or four for its headings, not %q", tile.Symbols)
	}
	free := allowed
	for _, other := range known {
		if other.ID == tile.ID {
			return fmt.Errorf("another tile has that ID")
		}
		for _, symbol := range other.Symbols {
			free = strings.ReplaceAll(free, string(symbol), "")
		}
	}
	for _, symbol := range tile.Symbols {
		if !strings.ContainsRune(free, symbol) {
			return fmt.Errorf("the symbol %q is not free: choose from %s", symbol, free)
		}
		free = strings.ReplaceAll(free, string(symbol), "")
	}
	return nil
}

// All lists the tiles, this package's first.
func All() (all []Tile) {
	for _, set := range catalogue {
		all = append(all, set.Tiles...)
	}
	return all
}

// ByID finds a tile.
func ByID(id string) (Tile, error) {
	for _, set := range catalogue {
		if i := slices.IndexFunc(set.Tiles, func(tile Tile) bool { return tile.ID == id }); i >= 0 {
			return set.Tiles[i], nil
		}
	}
	return Tile{}, fmt.Errorf("the level has a tile that this game does not know: %.40q", id)
}

// BySymbol finds the tile that a character stands for, and its heading.
func BySymbol(symbol byte) (Tile, components.Direction, bool) {
	for _, set := range catalogue {
		for _, tile := range set.Tiles {
			if i := strings.IndexByte(tile.Symbols, symbol); i >= 0 {
				return tile, components.Direction(i), true
			}
		}
	}
	return Tile{}, 0, false
}
