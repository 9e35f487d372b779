package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/sprite"
)

const (
	pageSide = 510 // with Ebitengine's padding, four fill one of its own textures
	// maxPages bounds the atlas while a window is dragged through many sizes.
	maxPages = 6
	// gutter is clear pixels round each picture, which smoothing reads.
	gutter = 1
)

// region is a picture in the atlas.
type region struct {
	page     *ebiten.Image
	src      vec // the top left in the page
	size     vec
	fromCell vec // from the middle of the sprite's cell to the top left
}

// atlasKey is a sprite or a texture, and all that its pixels depend on.
type atlasKey struct {
	sprite  *sprite.Sprite
	texture *texture
	sprite.Options
}

// atlas packs pictures into shelves, so that a frame is a few draw calls.
type atlas struct {
	regions map[atlasKey]*region
	page    *ebiten.Image
	pages   int
	next    image.Point
	shelf   int // the bottom of the tallest picture in this row
}

func (a *atlas) find(key atlasKey) *region {
	if r, ok := a.regions[key]; ok {
		return r
	}
	if a.regions == nil {
		a.regions = map[atlasKey]*region{}
	}
	var picture *image.RGBA
	if key.sprite != nil {
		picture = key.sprite.Paint(key.Options)
	} else {
		picture = key.texture.paint(key.Options)
	}
	r := a.pack(picture)
	middle := float32(key.Size) / 2
	r.fromCell = vec{float32(picture.Rect.Min.X) - middle, float32(picture.Rect.Min.Y) - middle}
	a.regions[key] = r
	return r
}

func (a *atlas) pack(picture *image.RGBA) *region {
	size := picture.Rect.Size()
	room := size.Add(image.Pt(2*gutter, 2*gutter))
	fits := func() bool {
		return a.page != nil && image.Rectangle{Min: a.next, Max: a.next.Add(room)}.In(a.page.Bounds())
	}
	if !fits() {
		a.next = image.Pt(0, a.shelf)
	}
	if !fits() {
		a.page = ebiten.NewImage(max(pageSide, room.X), max(pageSide, room.Y))
		a.pages, a.next, a.shelf = a.pages+1, image.Point{}, 0
	}
	at := a.next.Add(image.Pt(gutter, gutter))
	if !picture.Rect.Empty() {
		a.page.SubImage(image.Rectangle{Min: at, Max: at.Add(size)}).(*ebiten.Image).WritePixels(picture.Pix)
	}
	a.next.X, a.shelf = a.next.X+room.X, max(a.shelf, a.next.Y+room.Y)
	return &region{page: a.page, src: vec{float32(at.X), float32(at.Y)}, size: vec{float32(size.X), float32(size.Y)}}
}

// makeRoom starts afresh if the atlas has grown large. It is called only when
// the cell size changes, so a frame that needs many pages keeps them.
func (a *atlas) makeRoom() {
	if a.pages > maxPages {
		*a = atlas{}
	}
}
