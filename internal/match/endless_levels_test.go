package match_test

import (
	"strings"
	"unicode"

	"snake/components"
)

// Levels in which snakes and food can end up apart. A capital is a one-way warp
// to its small letter, the two cells of a digit are a two-way warp, and ? leads anywhere.
const (
	oneWay = `
		......#.....
		......#.....
		..>...#.....
		......#..a..
		...A..#.....
		......#.....
		..>...#.....
		......#.....`
	roundTrip = `
		#############
		#.....#.....#
		#.>...#..a..#
		#.....#.....#
		#..A..#######
		#.....#.....#
		#.>...#..b..#
		#...B.#.....#
		#.....#...C.#
		#..c..#.....#
		#############`
	separateRooms = `
		.....#......
		.>...#..>...
		.....#......
		.....#......
		############
		...1..#.....
		.>....#..1..
		......#.....
		.>....#.....`
	warpsByWalls = `
		....#.......
		.>..#1......
		....#.......
		...1#....2..
		....#.......
		.>..#.######
		....#.#.....
		..A.#.#2..a.
		....#.#.....`
	rock = `
		..........
		.>........
		..........
		...####...
		...####...
		...####...
		...####...
		..........
		..........
		..........`
	sideRooms = `
		##########
		#.>....#.#
		#........#
		#.>....#.#
		#.######.#
		#......###
		#......#..
		######....`
	cross = `
		............
		.>..........
		.....#......
		.....#..1...
		..#######...
		.....#......
		..1..#...?..
		.....#......
		.>..........
		............`
)

var roomyLevels = []string{oneWay, roundTrip, separateRooms, warpsByWalls, rock, sideRooms, cross}

func drawnLevel(picture string) *components.Terrain {
	rows := strings.Fields(picture)
	cells := strings.Join(rows, "")
	level := &components.Terrain{Size: sized(len(rows[0]), len(rows))}
	for i, symbol := range cells {
		gate := components.Gate{At: level.Size.Position(i), Pair: 1}
		switch {
		case symbol == '#':
			level.Walls = append(level.Walls, gate.At)
		case symbol == '>':
			level.Starts = append(level.Starts, components.Pose{At: gate.At, Heading: components.Right})
		case symbol == '?':
			gate.Random = true
		case unicode.IsUpper(symbol):
			gate.Warp = new(components.WarpTo(level.Size.Position(strings.IndexRune(cells, unicode.ToLower(symbol)))))
		case unicode.IsDigit(symbol):
			other := strings.IndexRune(cells, symbol) + strings.LastIndexByte(cells, byte(symbol)) - i
			gate.Warp = new(components.WarpTo(level.Size.Position(other)))
			gate.Warp.Beyond = true
		}
		if gate.Warp != nil || gate.Random || unicode.IsLower(symbol) {
			level.Gates = append(level.Gates, gate)
		}
	}
	return level
}
