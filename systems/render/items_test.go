package render

import (
	"fmt"
	"image"
	"image/draw"
	"testing"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
	"snake/systems"
	"snake/systems/systemstest"
)

func withItem(sprite components.Sprite, traits components.Traits, change func(*components.Thing)) *components.World {
	w := components.NewWorld(components.Size{Width: 5, Height: 5}, systemstest.Interval, 0)
	change(w.SpawnItem(w.Board.Centre(), sprite, traits))
	return w
}

func asItIs(*components.Thing) {}

func TestAnUnknownSpriteIsDrawnByItsTraits(t *testing.T) {
	for traits, like := range map[components.Traits]components.Sprite{
		components.IsSolid: components.SpriteBlock, components.IsHazard: components.SpriteWarning,
		components.IsWarp: components.SpriteWarp, 0: "unknown",
	} {
		got := still(t, theme.Default(), withItem("from-a-new-twist", traits, asItIs))
		if want := still(t, theme.Default(), withItem(like, traits, asItIs)); changed(got, want, got.Board) > 0 {
			t.Errorf("traits %b do not look like %s", traits, like)
		}
	}
}

func TestEveryBadgeAndNumberShows(t *testing.T) {
	for _, th := range theme.All() {
		photos := map[string]photo{"plain": still(t, th, withItem(components.SpriteStone, 0, asItIs))}
		for badge := components.Winged; badge <= components.Hungry; badge <<= 1 {
			photos[fmt.Sprintf("badge %b", badge)] = still(t, th, withItem(components.SpriteStone, 0, func(item *components.Thing) { item.Look.Badges = badge }))
		}
		for _, pair := range []int{1, 2, 12} {
			photos[fmt.Sprint("warp ", pair)] = still(t, th, withItem(components.SpriteWarp, 0, func(item *components.Thing) { item.Look.Number = pair }))
		}
		for a, first := range photos {
			for b, second := range photos {
				if a < b && changed(first, second, first.Board) < 0.03 {
					t.Errorf("%s: %s looks like %s", th.ID, a, b)
				}
			}
		}
	}
}

func TestAMovedItemGlides(t *testing.T) {
	th, w := theme.Default(), withItem(components.SpriteBlock, 0, asItIs)
	before := still(t, th, w)
	w.Round.Step++
	w.MoveItem(w.Items[0], components.Position{X: 3, Y: 2})
	if start := shoot(t, NewView(th, true), Frame{World: w}); changed(before, start, start.Board) > 0 {
		t.Error("it does not start from where it was")
	}
	if end := still(t, th, w); changed(before, end, end.cell(3, 2)) < 0.5 {
		t.Error("it does not arrive")
	}
}

func TestFoodIsSeenUntilTheHeadGetsThere(t *testing.T) {
	th, g := theme.Default(), systemstest.New(t, "......\n>>A*..\n......\n......", systems.Core()...)
	g.Step()
	p := shoot(t, NewView(th, true), Frame{World: g.World})
	if changed(p, blank(t, th, g.World), p.cell(3, 1)) < 0.4 {
		t.Error("the raspberry is gone as the beat begins")
	}
}

func TestWallsJoin(t *testing.T) {
	th := theme.Default()
	p := still(t, th, systemstest.New(t, ".....\n.##..\n.....\n.#...").World)
	joint := edgeOf(p, components.Position{X: 1, Y: 1}, components.Right)
	end := edgeOf(p, components.Position{X: 1, Y: 3}, components.Right)
	wall, _ := th.Role("wall")
	if p.RGBAAt(joint.X, joint.Y-2) != wall.Main || p.RGBAAt(end.X, end.Y-2) == wall.Main {
		t.Error("a wall should run on into the next, and stop short of an empty cell")
	}
}

func TestAWallInQuartersLooksAsItWouldWhole(t *testing.T) {
	th, size := theme.Default(), components.Size{Width: 5, Height: 5}
	for n := range 256 {
		joined := sprite.Neighbours(n)
		if joined != joined.Joined() {
			continue
		}
		w, side := components.NewWorld(size, systemstest.Interval, 0), 170+n%2*5 // for odd cells too
		want := photograph(t, NewView(th, true), side, side, Frame{World: w})
		w.SpawnItem(size.Centre(), components.SpriteWall, components.IsSolid)
		for i, by := range sprite.Around {
			if n&(1<<i) != 0 {
				w.SpawnItem(components.Position{X: 2 + by.X, Y: 2 + by.Y}, components.SpriteWall, components.IsSolid)
			}
		}
		got := photograph(t, NewView(th, true), side, side, Frame{World: w})
		whole := sprite.Named("wall").Paint(sprite.Options{Theme: th, Size: int(got.Cell), Links: joined})
		if draw.Draw(want, want.cell(2, 2), whole, image.Point{}, draw.Over); changed(got, want, got.cell(2, 2)) > 0 {
			t.Errorf("links %08b on cells of %v", joined, got.Cell)
		}
	}
}

func TestWallsShowOnTinyCells(t *testing.T) {
	th, w := theme.Default(), walled(64)
	p := photograph(t, NewView(th, true), 170, 170, Frame{World: w})
	for i := range w.Board.Cells() {
		if at := w.Board.Position(i); (p.at(at.X, at.Y) == th.Board.Floor) != w.Board.Free(at) {
			t.Fatalf("%v is %v", at, p.at(at.X, at.Y))
		}
	}
}

func TestANumberLeavesASmallSpriteInView(t *testing.T) {
	small := func(pair int) photo {
		w := withItem(components.SpriteWarp, 0, func(item *components.Thing) { item.Look.Number = pair })
		return photograph(t, NewView(theme.Default(), true), 54, 54, Frame{World: w, Progress: 1})
	}
	for _, pair := range []int{8, 12} {
		plain, numbered := small(0), small(pair)
		if hidden := changed(plain, numbered, plain.cell(2, 2)); hidden > 0.2 || changed(plain, numbered, plain.Board) < 0.3 {
			t.Errorf("%d hides %.2f of its warp, or does not show", pair, hidden)
		}
	}
}
