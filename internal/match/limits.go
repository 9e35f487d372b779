package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"snake/components"
	"snake/systems/revisions"
	"snake/systems/tiles"
	"snake/systems/twists"
)

// The limits of a setup.
const (
	MinSide        = 4
	MaxSide        = 512
	MaxSnakes      = 256
	MaxHumans      = 4  // at one computer
	MaxPeople      = 16 // over a network
	MinSpeed       = 1
	MaxSpeed       = 60
	MaxRaspberries = 1000
	MaxGates       = 4096 // cells of a level's warps and their exits
	MaxThings      = 4096 // that a level lays out
	MaxPuzzleSide  = 32   // undo plays a puzzle again from its start, within a frame
)

// Check refuses a setup that is past a limit or contradicts itself.
func (s Setup) Check() error {
	return cmp.Or(
		revisions.Check(s.revision()),
		within("the board's width", s.Size().Width, MinSide, MaxSide),
		within("the board's height", s.Size().Height, MinSide, MaxSide),
		within("the speed", s.Speed, MinSpeed, MaxSpeed),
		within("the number of snakes", len(s.Seats), 1, MaxSnakes),
		within("the number of people", s.Humans(), 0, MaxPeople),
		within("the number of raspberries", s.Raspberries, 0, MaxRaspberries),
		twists.Check(s.Twists),
		checkSeats(s.Seats),
		checkTerrain(s.Level),
	)
}

func checkSeats(seats []Seat) (err error) {
	for slot, seat := range seats {
		if seat.Vacant && (slot == 0 || !seat.Human()) || !seat.Vacant && slot > 0 && seats[slot-1].Vacant {
			return errors.New("vacant seats must be for people, and follow those that are taken")
		}
		err = cmp.Or(err, within("a seat's team", seat.Team, 0, twists.MaxTeams))
	}
	return err
}

func within(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, least, most, value)
	}
	return nil
}

func checkTerrain(terrain *components.Terrain) error {
	if terrain == nil {
		return nil
	}
	cells := slices.Clone(terrain.Walls)
	for _, start := range terrain.Starts {
		cells = append(cells, start.At)
	}
	for _, gate := range terrain.Gates {
		cells = append(cells, gate.At)
		if gate.Warp != nil {
			cells = append(cells, gate.Warp.Exits[:]...)
		}
	}
	for _, thing := range terrain.Things {
		if _, err := tiles.ByID(thing.Tile); err != nil {
			return err
		}
		cells = append(cells, thing.At)
	}
	for _, cell := range cells {
		if !terrain.Size.Contains(cell) {
			return fmt.Errorf("the level has something at %d,%d, off its %s board", cell.X, cell.Y, terrain.Size)
		}
	}
	things := len(terrain.Walls) + len(terrain.Starts) + len(terrain.Gates) + len(terrain.Things)
	if thing, found := tiles.OneTooMany(terrain.Things); found {
		return fmt.Errorf("the level has too many of the tile %q", thing.Tile)
	}
	if side := max(terrain.Size.Width, terrain.Size.Height); terrain.Task.Puzzle && side > MaxPuzzleSide {
		return within("a puzzle's side", side, MinSide, MaxPuzzleSide)
	}
	return cmp.Or(
		within("the number of things in the level", things, 0, terrain.Size.Cells()),
		within("the number of starts", len(terrain.Starts), 0, MaxSnakes),
		within("the number of warp cells", len(terrain.Gates), 0, MaxGates),
		within("the number of things laid out", len(terrain.Things), 0, MaxThings),
	)
}
