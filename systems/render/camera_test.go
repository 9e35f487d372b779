package render

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
	"snake/internal/windowtest"
	"snake/systems"
)

const testCell, framesAStep = 16, 8

var testPane = image.Rect(0, 0, 20*testCell, 14*testCell)

// outing is one snake on a large board, and a camera on it.
type outing struct {
	*components.World
	schedule *systems.Schedule
	view     *View
}

func newOuting(look *theme.Theme, reducedMotion bool, start components.Position, prepare func(*components.World)) outing {
	w := components.NewWorld(components.Size{Width: 100, Height: 80}, time.Second/8, 1)
	w.SpawnPlayer(components.Control{}, 0)
	w.Supply.Starts = []components.Pose{{At: start, Heading: components.Right}}
	prepare(w)
	o := outing{w, systems.NewSchedule(systems.Core(systems.EndlessLives)), NewView(look, reducedMotion)}
	o.schedule.Open(w, func() {})
	o.pane(1)
	return o
}

func (o outing) pane(progress float64) Pane {
	return o.view.Follow(o.Players[:1], []image.Rectangle{testPane}, testCell, Frame{World: o.World, Progress: progress})[0]
}

// film plays some steps, and gives how far the picture moves in each frame, in pixels.
// It fails if the head is out of view for longer than a pan.
func (o outing) film(t *testing.T, steps int) (moves []image.Point) {
	t.Helper()
	last, unseen := o.pane(1), 0
	for range steps {
		o.schedule.Step(o.World, nil)
		for frame := 1; frame <= framesAStep; frame++ {
			pane := o.pane(float64(frame) / framesAStep)
			way := shortestWay(o.Board, pane.inCells(testPane.Min).sub(last.inCells(testPane.Min)))
			moves, last = append(moves, way.times(testCell).point()), pane
			if snake := o.Players[0].Snake; snake == nil || pane.Around(snake.Head.Position()).Rect(snake.Head.Position()).In(testPane) {
				unseen = 0
			} else if unseen++; unseen > 2*framesAStep {
				t.Fatalf("step %d: the head is lost", o.Round.Step)
			}
		}
	}
	return moves
}

func TestTheCameraGlidesAcrossAJoinedEdge(t *testing.T) {
	o := newOuting(theme.Default(), false, components.Position{X: 70, Y: 40}, func(w *components.World) { w.Board.JoinEdges() })
	o.film(t, 20)
	for i, move := range o.film(t, 20) {
		if move.X < 1 || move.X > 3 || move.Y != 0 {
			t.Fatalf("frame %d moves by %v, and the snake by 2", i, move)
		}
	}
}

func warped(w *components.World) {
	w.SetWarp(w.SpawnItem(components.Position{X: 30, Y: 20}, components.SpriteWarp, 0), components.WarpTo(components.Position{X: 60, Y: 60}))
}

func TestTheCameraPansThroughAWarp(t *testing.T) {
	o, longest := newOuting(theme.Default(), false, components.Position{X: 20, Y: 20}, warped), 0
	for _, move := range o.film(t, 20) {
		longest = max(longest, move.Y)
	}
	if o.Snakes[0].Head.Position().Y != 60 || longest == 0 || longest > 40*testCell/8 {
		t.Errorf("the head is at %v, and the view moved by up to %d pixels a frame", o.Snakes[0].Head.Position(), longest)
	}
}

func TestTheCameraIsThereWhenASnakeReturnsElsewhere(t *testing.T) {
	o := newOuting(theme.Default(), false, components.Position{X: 95, Y: 20}, func(*components.World) {})
	o.film(t, 6)
	life := o.Players[0].Life
	life.Spot = components.Position{X: 20, Y: 60}
	o.film(t, life.ReturnAt-o.Round.Step-1)
	if life.Deaths != 1 || !o.pane(1).Rect(life.Spot).In(testPane.Inset(4*testCell)) {
		t.Errorf("after %d deaths the spot is at %v", life.Deaths, o.pane(1).Rect(life.Spot))
	}
}

func TestWithReducedMotionTheViewStandsStillAndCuts(t *testing.T) {
	o, cuts := newOuting(theme.Default(), true, components.Position{X: 20, Y: 20}, warped), 0
	for _, move := range o.film(t, 30) {
		if move != (image.Point{}) {
			cuts++
		}
	}
	if cuts == 0 || cuts > 5 {
		t.Errorf("the view moved in %d frames", cuts)
	}
}

func TestADottedViewMovesByWholeDots(t *testing.T) {
	for _, look := range theme.All() {
		if look.Style == theme.Smooth {
			continue
		}
		for _, move := range newOuting(look, false, components.Position{X: 20, Y: 20}, warped).film(t, 20) {
			if dot := testCell / sprite.DotsPerCell; move.X%dot != 0 || move.Y%dot != 0 {
				t.Fatalf("%s: moved by %v", look.ID, move)
			}
		}
	}
}

func TestTheCameraLeavesAPlayerWhoIsOut(t *testing.T) {
	w := coiled(components.Size{Width: 100, Height: 100}, 4, 5, 8)
	w.Snakes[2].Lengthen(3)
	w.RemoveSnake(w.Snakes[0])
	w.Players[0].Life.Left = 0
	o := outing{World: w, view: NewView(theme.Default(), false)}
	if o.pane(1).Player != w.Players[0] {
		t.Error("it left at once")
	}
	if w.Round.Step = 20; o.pane(1).Player != w.Players[2] {
		t.Errorf("it follows player %d, and not the longest", o.pane(1).Player.Slot)
	}
}

func shootPane(t *testing.T, size image.Point, draw func(*ebiten.Image)) *image.RGBA {
	t.Helper()
	picture := image.NewRGBA(image.Rectangle{Max: size})
	windowtest.Frame(t, func() {
		screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		defer screen.Deallocate()
		draw(screen)
		screen.ReadPixels(picture.Pix)
	})
	return picture
}

func TestLeavingOutWhatIsNotInViewChangesNoPixel(t *testing.T) {
	w := coiled(components.Size{Width: 60, Height: 60}, 4, 400, 21)
	for i := range 60 {
		w.SpawnItem(components.Position{X: i, Y: 29}, components.SpriteWall, components.IsSolid)
	}
	for _, look := range theme.All() {
		frame, view := Frame{World: w, Ghost: w, Progress: 0.4}, NewView(look, true)
		all := Pane{Area: image.Rect(0, 0, 960, 960), Geometry: Geometry{Size: w.Board.Size, Cell: testCell}}
		all.Board, all.Outer = all.Area, all.Area.Inset(-4)
		part := all
		part.Area = image.Rect(165, 300, 700, 590)
		want := shootPane(t, all.Area.Max, func(dst *ebiten.Image) { view.DrawPane(dst, all, frame) })
		got := shootPane(t, all.Area.Max, func(dst *ebiten.Image) { view.DrawPane(dst, part, frame) })
		// Eyes look at the nearest food that is in view.
		if cells := changed(photo{want, all.Geometry}, photo{got, all.Geometry}, part.Area); cells > 0.2 {
			t.Errorf("%s: %.1f cells differ", look.ID, cells)
		}
	}
}

func TestWhatIsBeyondAJoinedEdgeIsSeen(t *testing.T) {
	beyond := components.Position{X: 97, Y: 78}
	o := newOuting(theme.Default(), true, components.Position{X: 3, Y: 2}, func(w *components.World) { w.Board.JoinEdges() })
	pane := o.pane(1)
	shoot := func() photo {
		return photo{shootPane(t, testPane.Max, func(dst *ebiten.Image) { o.view.DrawPane(dst, pane, Frame{World: o.World, Progress: 1}) }), pane.Geometry}
	}
	empty := shoot()
	o.SpawnItem(beyond, components.SpriteBlock, components.IsSolid)
	if cells := changed(empty, shoot(), pane.Around(beyond).Rect(beyond)); cells < 0.4 {
		t.Errorf("%.1f of its cell changed", cells)
	}
}

func TestPointersShowTheWayToFoodOutOfView(t *testing.T) {
	for _, look := range theme.All() {
		o := newOuting(look, true, components.Position{X: 50, Y: 40}, func(*components.World) {})
		pane := o.pane(1)
		shoot := func() photo {
			return photo{shootPane(t, testPane.Max, func(dst *ebiten.Image) { o.view.DrawPane(dst, pane, Frame{World: o.World, Progress: 1}) }), pane.Geometry}
		}
		left, right := image.Rect(0, 0, 3*testCell, testPane.Max.Y), image.Rect(17*testCell, 0, testPane.Max.X, testPane.Max.Y)
		empty := shoot()
		o.SpawnRaspberry(components.Position{X: 90, Y: 40})
		o.SpawnFood(components.Position{X: 10, Y: 40}, components.SpritePoison, components.Edible{Growth: -1})
		if got := shoot(); changed(empty, got, right) < 0.5 || changed(empty, got, left) > 0 {
			t.Errorf("%s: want a pointer to the raspberry, and none to the poison", look.ID)
		}
		if tip := image.Rect(19*testCell, 0, testPane.Max.X, testPane.Max.Y); changed(empty, shoot(), tip) == 0 {
			t.Errorf("%s: with no arrow past it, the pointer looks like the raspberry itself", look.ID)
		}
		for x := range wantedFood {
			o.SpawnRaspberry(components.Position{X: 48 + x, Y: 37})
		}
		if changed(empty, shoot(), right) > 0 {
			t.Errorf("%s: it points away from plenty", look.ID)
		}
	}
}

func TestTheMapCatchesUpWithTheLargestBoard(t *testing.T) {
	w := components.NewWorld(components.Size{Width: 512, Height: 512}, time.Second/8, 1)
	view, area := NewView(theme.Default(), false), image.Rect(0, 0, 128, 128)
	shoot := func(frames int) *image.RGBA {
		return shootPane(t, area.Max, func(dst *ebiten.Image) {
			for range frames {
				view.DrawMap(dst, area, nil, Frame{World: w})
			}
		})
	}
	floor := shoot(1).RGBAAt(127, 127)
	w.SpawnItem(components.Position{X: 511, Y: 511}, components.SpriteWall, components.IsSolid)
	w.Round.Step++
	if floor != view.theme.Board.Floor || shoot(1).RGBAAt(127, 127) != floor || shoot(64).RGBAAt(127, 127) == floor {
		t.Error("want all of the map at first, then a band a frame, and the new wall in a second")
	}
}

func TestTheMapCrownsTheLongestSnakeWhereLengthIsTheScore(t *testing.T) {
	w := components.NewWorld(components.Size{Width: 128, Height: 128}, time.Second/8, 1)
	for slot, at := range []int{30, 90} {
		player := w.SpawnPlayer(components.Control{}, components.Color(slot))
		w.SpawnSnake(player, []components.Pose{{At: components.Position{X: at, Y: at}}}, 2+slot)
	}
	area := image.Rect(0, 0, 128, 128)
	shoot := func() *image.RGBA {
		return shootPane(t, area.Max, func(dst *ebiten.Image) { NewView(theme.Default(), false).DrawMap(dst, area, nil, Frame{World: w}) })
	}
	plain := shoot()
	components.AttachTag(w, w.Singletons, components.ByLengthTag)
	if crowned := shoot(); crowned.RGBAAt(32, 30) != plain.RGBAAt(32, 30) || crowned.RGBAAt(92, 90) == plain.RGBAAt(92, 90) {
		t.Error("want a crown on the second snake alone")
	}
}
