package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/sprite"
	"snake/internal/theme"
)

// mapBudget is how many cells or dots of the map are painted afresh in a frame.
// So a frame costs the same on any board, and the largest map is two seconds old at most.
const mapBudget = 5000

// plentyOfFood is how much there must be for the map to show it faintly, so that snakes stand out.
const plentyOfFood = 50

// boardMap is a small picture of the whole board, with a pixel for each of its dots.
type boardMap struct {
	image  *ebiten.Image
	pixels *image.RGBA

	painted   bool // all of it, since the last jump in time
	concealed bool
	step      int
	row, due  int // the next row to paint, and how many are out of date
}

// MapSize is the size of the largest map of a board that fits in some room.
func MapSize(room image.Point, size components.Size) image.Point {
	scale := min(float64(room.X)/float64(size.Width), float64(room.Y)/float64(size.Height))
	return image.Pt(max(int(scale*float64(size.Width)), 1), max(int(scale*float64(size.Height)), 1))
}

// DrawMap fills an area with a map of the board, and marks what the panes show and whom
// they follow, and the longest snake if length is the score. Call it after drawing them, so that it hides what they hide.
func (v *View) DrawMap(dst *ebiten.Image, area image.Rectangle, panes []Pane, f Frame) {
	if area.Empty() {
		return
	}
	dot := 1
	if v.theme.Style != theme.Smooth {
		dot = max(1, min(area.Dx(), area.Dy())/64)
	}
	dots, m := area.Size().Div(dot), &v.boardMap
	m.update(f.World, dots, v.theme, v.concealed)
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(dot), float64(dot))
	op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	dst.DrawImage(m.image, &op)

	s := openStage(dst, image.Rectangle{Min: area.Min, Max: area.Min.Add(dots.Mul(dot))}, v.theme)
	defer s.close()
	s.solid = s.atlas.find(atlasKey{texture: solidTexture})
	marker := mapMarker{stage: s, board: f.World.Board, dots: dots, dot: dot, ink: m.ink(v.theme)}
	for _, pane := range panes {
		marker.frame(pane)
	}
	if f.World.ByLength() && len(f.World.Snakes) > 1 && !v.concealed {
		longest := slices.MaxFunc(f.World.Snakes, func(a, b *components.Snake) int { return a.Length() - b.Length() })
		marker.crown(centreOf(longest.Head.Position()))
	}
	for _, pane := range panes {
		if pane.Player != nil {
			at, _ := focusOn(f.World, pane.Player, clamp(float32(f.Progress)))
			marker.pin(wrapped(f.World.Board, at), v.theme.Player(int(*pane.Player.Color)).Main)
		}
	}
}

func (m *boardMap) update(w *components.World, dots image.Point, t *theme.Theme, concealed bool) {
	if m.pixels == nil || m.pixels.Rect.Size() != dots {
		*m = boardMap{image: ebiten.NewImage(dots.X, dots.Y), pixels: image.NewRGBA(image.Rectangle{Max: dots})}
	}
	rows := max(1, mapBudget/(max(dots.X, w.Board.Width)*max(1, w.Board.Height/dots.Y)))
	if !m.painted || concealed != m.concealed {
		rows, m.due = dots.Y, dots.Y
	} else if w.Round.Step != m.step {
		m.due = dots.Y
	}
	m.painted, m.concealed, m.step = true, concealed, w.Round.Step
	for rows = min(rows, m.due); rows > 0; {
		band := image.Rect(0, m.row, dots.X, min(m.row+rows, dots.Y))
		m.paint(w, band, t)
		// Writing pixels waits for the graphics card, so it is done once a pass.
		if m.row, m.due, rows = band.Max.Y%dots.Y, m.due-band.Dy(), rows-band.Dy(); m.row == 0 || m.due == 0 {
			m.image.WritePixels(m.pixels.Pix)
		}
	}
}

func (m *boardMap) floor(t *theme.Theme) color.RGBA {
	if m.concealed {
		return t.Board.Darkness
	}
	return t.Board.Floor
}

// ink is the colour of the marks.
func (m *boardMap) ink(t *theme.Theme) color.RGBA {
	figure, _ := t.Role("figure")
	if theme.Contrast(figure.Dark, m.floor(t)) > theme.Contrast(figure.Main, m.floor(t)) {
		return figure.Dark
	}
	return figure.Main
}

// paint colours each dot of a band by what matters most on its cells: a snake, food, anything solid, or harmful ground.
func (m *boardMap) paint(w *components.World, band image.Rectangle, t *theme.Theme) {
	const snake = components.IsHead | components.IsSegment
	board, floor, dots := w.Board, m.floor(t), m.pixels.Rect.Size()
	wall, _ := t.Role("wall")
	berry, _ := t.Role("berry")
	magic, _ := t.Role("magic")
	venom, _ := t.Role("venom")
	ground, harmful := w.Ground(), theme.Mix(floor, venom.Main, 0.35)
	solid, food := theme.Mix(floor, wall.Main, 0.7), berry.Main
	if len(w.Food) > plentyOfFood {
		food = theme.Mix(floor, food, 0.3)
	}
	for y := band.Min.Y; y < band.Max.Y; y++ {
		top := y * board.Height / dots.Y
		bottom := max((y+1)*board.Height/dots.Y, top+1)
		for x, left := 0, 0; x < dots.X; x++ {
			next := (x + 1) * board.Width / dots.X
			var found components.Traits
			var owner components.Color
			for row := top; row < bottom; row++ {
				for column := left; column < max(next, left+1); column++ {
					at := components.Position{X: column, Y: row}
					traits := board.TraitsAt(board.Index(at))
					if traits == 0 || m.concealed && !glows(board, at) {
						continue
					}
					if found |= traits; traits.Has(snake) {
						owner = *board.Find(at, snake).Color
					}
				}
			}
			c := floor
			switch {
			case found != 0 && m.concealed && t.Style == theme.Matrix:
				c = t.Board.Floor // its one ink is the darkness
			case found.Has(snake):
				c = t.Player(int(owner)).Main
			case found.Has(components.IsEdible):
				c = food
			case found.Has(components.IsWarp):
				c = magic.Main
			case found.Has(components.IsSolid):
				c = solid
			case ground != nil && !m.concealed && ground.Damage[top*board.Width+left] > 0:
				c = harmful
			}
			m.pixels.SetRGBA(x, y, c)
			left = next
		}
	}
}

func glows(board *components.Board, at components.Position) bool {
	for thing := range board.Things(at) {
		if thing.Look.Glow > 0 {
			return true
		}
	}
	return false
}

// mapMarker draws over a map, in its dots.
type mapMarker struct {
	*stage
	board *components.Board
	dots  image.Point
	dot   int
	ink   color.RGBA
}

func (m mapMarker) dotOf(at vec) image.Point {
	return vec{at.x * float32(m.dots.X) / float32(m.board.Width), at.y * float32(m.dots.Y) / float32(m.board.Height)}.point()
}

func (m mapMarker) mark(dots image.Rectangle, c color.RGBA) {
	m.fill(image.Rectangle{Min: dots.Min.Mul(m.dot), Max: dots.Max.Mul(m.dot)}.Add(m.area.Min), c)
}

// frame outlines what a pane shows, in pieces where it lies across a joined edge.
func (m mapMarker) frame(pane Pane) {
	ink := faded(m.ink, 0.6)
	for g := range pane.copies() {
		r := image.Rectangle{Min: m.dotOf(g.inCells(pane.Area.Min)), Max: m.dotOf(g.inCells(pane.Area.Max))}
		m.mark(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), ink)
		m.mark(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), ink)
		m.mark(image.Rect(r.Min.X, r.Min.Y+1, r.Min.X+1, r.Max.Y-1), ink)
		m.mark(image.Rect(r.Max.X-1, r.Min.Y+1, r.Max.X, r.Max.Y-1), ink)
	}
}

// pin marks a head.
func (m mapMarker) pin(at vec, c color.RGBA) {
	centre := image.Rectangle{Min: m.dotOf(at), Max: m.dotOf(at)}
	radius := max(1, max(m.dots.X, m.dots.Y)/64)
	m.mark(centre.Inset(-radius-1), m.ink)
	m.mark(centre.Inset(-radius), c)
}

func (m mapMarker) crown(at vec) {
	options := m.options(max(m.area.Dx()/8, sprite.DotsPerCell), 0)
	place := m.dotOf(at).Mul(m.dot).Add(m.area.Min)
	m.stamp(m.atlas.find(atlasKey{sprite: spriteNamed("crown"), Options: options}), vec{float32(place.X), float32(place.Y)}, upright, opaque)
}
