package replay

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// changedRules has a setup for each row of the table in package revisions, named after the revision
// and the system. The change must decide its game; if seed 1 does not show it, set another.
func changedRules() map[string]match.Setup {
	at := func(x, y int) components.Position { return components.Position{X: x, Y: y} }
	size := components.Size{Width: 10, Height: 10}
	small := func(name bot.Bot, snakes int, with ...twists.Twist) match.Setup {
		setup := match.Default(modes.Multi).With(with...)
		setup.Board, setup.Speed, setup.Raspberries = size, 3, 2
		setup.Seats = match.Seats(0, slices.Repeat([]string{name.ID}, snakes)...)
		return setup
	}
	level := func(walled func(components.Position) bool, gates ...components.Gate) *components.Terrain {
		terrain := &components.Terrain{Size: size, Gates: gates, Starts: []components.Pose{{At: at(2, 1), Heading: components.Right}}}
		for i := range size.Cells() {
			if cell := size.Position(i); walled(cell) {
				terrain.Walls = append(terrain.Walls, cell)
			}
		}
		return terrain
	}
	rock := func(cell components.Position) bool { return min(cell.X, cell.Y) >= 3 && max(cell.X, cell.Y) <= 6 }
	halves := func(cell components.Position) bool { return cell.Y == 5 }
	warp := func(from, to components.Position) components.Gate {
		return components.Gate{At: from, Pair: 1, Warp: new(components.WarpTo(to))}
	}

	full := small(bot.Easy, 1)
	full.Raspberries = size.Cells()
	crushed := small(bot.Normal, 1, twists.Shrink.With(4, 4))
	crushed.Level = level(rock)
	stranded := small(bot.Normal, 1, twists.Portals)
	stranded.Level = level(halves, warp(at(7, 2), at(7, 8)))
	mirrored := small(bot.Normal, 1, twists.Mirror)
	mirrored.Level = level(rock, warp(at(3, 1), at(7, 8)))
	covered := small(bot.Normal, 1, twists.Mirror)
	covered.Raspberries = 40
	outlived := small(bot.Normal, 0, twists.Survivor)
	outlived.Seats = match.Seats(1, bot.Normal.ID, bot.Normal.ID)
	quick := small(bot.Normal, 1, twists.Mines)
	quick.Speed = 8
	touching := small(bot.Normal, 1, twists.Portals)
	touching.Raspberries = 6
	return map[string]match.Setup{
		"revision-2-spacing-portals":     touching,
		"revision-2-timing-fuses":        quick,
		"revision-2-overtime":            outlived,
		"revision-2-moving-food-aside":   covered,
		"revision-2-making-room":         full,
		"revision-2-giving-up":           crushed,
		"revision-2-stranding":           stranded,
		"revision-2-keeping-warps-clear": mirrored,
		"revision-2-crowding":            small(bot.Normal, 4, twists.Trail, twists.Phantom),
		"revision-2-burying":             small(bot.Normal, 1, twists.Trail, twists.Phantom, twists.Keys),
		"revision-2-giving-way":          small(bot.Easy, 4, twists.Peaceful),
		"revision-2-uncovering-locks":    small(bot.Normal, 1, twists.Keys),
	}
}

func TestTheGamesOfChangedRulesGoOtherwiseByTheRevisionBefore(t *testing.T) {
	for name := range changedRules() {
		r, err := ReadFile(filepath.Join(recordedGames, name+Extension))
		if err != nil {
			t.Errorf("%v\nRun %s", err, recordCommand)
			continue
		}
		r.Setup.Revision--
		if _, err := r.Check(nil); !errors.Is(err, ErrDiverged) {
			t.Errorf("%s does not show its change: %v", name, err)
		}
	}
}
