package mix

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"snake/internal/match"
	"snake/systems/modes"
	"snake/systems/twists"
)

// challenges are twists that are fun together. They take turns, one a day, so a
// change to this list changes every day's challenge. A new twist changes none.
var challenges = [][]twists.Twist{
	{twists.Portals, twists.Walls},
	{twists.Dark, twists.Bonus},
	{twists.Winged, twists.Wrap, twists.Speedup},
	{twists.Mines, twists.Magnet},
	{twists.Twin, twists.Flavours},
	{twists.Cheese, twists.Walls, twists.Wrap},
	{twists.Keys, twists.Poison},
	{twists.Statue, twists.Bonus},
	{twists.Mirror, twists.Flavours},
	{twists.Shrink, twists.Powerups},
	{twists.Phantom, twists.Mines, twists.Speedup},
	{twists.Portals, twists.Wrap, twists.Bonus},
	{twists.Dark, twists.Walls},
	{twists.Winged, twists.Poison},
	{twists.Twin, twists.Portals},
	{twists.Hunger, twists.Keys, twists.Wrap},
	{twists.Statue, twists.Wrap, twists.Magnet},
	{twists.Cheese, twists.Speedup},
	{twists.Mirror, twists.Wrap, twists.Bonus},
	{twists.Mines, twists.Powerups},
	{twists.Dark, twists.Winged, twists.Flavours},
	{twists.Walls, twists.Magnet, twists.Speedup},
	{twists.Keys, twists.Portals},
	{twists.Shrink, twists.Bonus, twists.Poison},
	{twists.Twin, twists.Walls},
	{twists.Phantom, twists.Statue, twists.Hunger},
	{twists.Cheese, twists.Mirror},
	{twists.Hunger, twists.Winged, twists.Powerups},
	{twists.Dark, twists.Mines, twists.Wrap},
	{twists.Poison, twists.Portals, twists.Flavours},
	{twists.Statue, twists.Twin, twists.Bonus},
	{twists.Keys, twists.Walls, twists.Magnet},
	{twists.Shrink, twists.Cheese},
	{twists.Phantom, twists.Walls, twists.Speedup},
	{twists.Mirror, twists.Magnet, twists.Powerups},
	{twists.Hunger, twists.Mines, twists.Bonus},
	{twists.Dark, twists.Keys, twists.Wrap},
}

// Daily is the challenge of a calendar date, in that date's own time zone.
func Daily(today time.Time) match.Setup {
	year, month, day := today.Date()
	const secondsADay = 24 * 60 * 60
	number := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)

	setup := match.Default(modes.Daily).With(challenges[number%uint64(len(challenges))]...)
	setup.Day = today.Format(time.DateOnly)
	sum := sha256.Sum256([]byte(setup.Day))
	setup.Seed = uint64(binary.BigEndian.Uint32(sum[:]))
	return setup
}
