package typeface

import (
	"fmt"
	"image"
	"image/color"
	"iter"
	"math"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// A page cannot read the system's fonts, so the browser sets each line. That also spares the download a shaper.

// fonts is what a Typeface draws with.
type fonts struct {
	pen    js.Value // a canvas's context
	size   float64  // the pen's
	images map[lineKey]*ebiten.Image
	older  map[lineKey]*ebiten.Image // go at the next turnover, unless they are drawn before it
}

type lineKey struct {
	line string
	size float64
	ink  color.NRGBA
}

// maxImages are drawn between two turnovers. It is more lines than any screen has.
const maxImages = 200

// UseSystemFonts hands the Go fonts to the browser, which has the system's already. It must not be called during a frame, as it waits.
func UseSystemFonts(string) {
	for _, t := range []*Typeface{Regular, Bold} {
		bytes := js.Global().Get("Uint8Array").New(len(t.ttf))
		js.CopyBytesToJS(bytes, t.ttf)
		face := js.Global().Get("FontFace").New("Go", bytes, map[string]any{"weight": fmt.Sprint(t.weight)})
		js.Global().Get("document").Get("fonts").Call("add", face)
		loaded := make(chan struct{})
		done := js.FuncOf(func(js.Value, []js.Value) any { close(loaded); return nil })
		face.Call("load").Call("finally", done)
		<-loaded
		done.Release()
	}
}

// Refresh reports whether any text may look different now, which in a page it never does.
func Refresh() bool { return false }

// Unpainted is the work of a line's first drawing, as so many letters on a desktop. It is 0 if the line is ready.
func (t *Typeface) Unpainted(line string, size float64) (count int) {
	const forAnImage = 4
	for part := range t.parts(withoutControls(line)) {
		if key := (lineKey{part, size, white}); t.images[key] == nil && t.older[key] == nil && !strings.ContainsFunc(part, mayBeEmoji) {
			count += forAnImage + len(part)/4
		}
	}
	return count
}

// penAt is the context, set to a size, on a canvas of at least so many pixels.
func (t *Typeface) penAt(size float64, room image.Point) js.Value {
	if t.pen.IsUndefined() {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		canvas.Set("lang", "zh-Hans")
		t.pen = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	if canvas := t.pen.Get("canvas"); canvas.Get("width").Int() < room.X || canvas.Get("height").Int() < room.Y {
		canvas.Set("width", max(canvas.Get("width").Int(), room.X))
		canvas.Set("height", max(canvas.Get("height").Int(), room.Y))
		t.size = 0 // a new size resets the context
	}
	if t.size != size {
		t.size = size
		t.pen.Set("font", fmt.Sprintf("%d %.2fpx Go, sans-serif", t.weight, size))
		t.pen.Set("textRendering", "geometricPrecision") // so that a line is as wide as its measured letters
	}
	return t.pen
}

func (t *Typeface) measure(line string) (ems float64) {
	return t.penAt(measuredSize, image.Point{}).Call("measureText", line).Get("width").Float() / measuredSize
}

func (t *Typeface) draw(dst *ebiten.Image, line string, at image.Point, size float64, ink color.RGBA) {
	x := 0.0
	for part := range t.parts(line) {
		t.drawPart(dst, part, at.Add(image.Pt(int(math.Round(x)), 0)), size, ink)
		x += t.Width(part) * size
	}
}

// parts are what has an image each. A digit is one, so that a figure that changes needs no new image. A line that is shaped stays whole.
func (t *Typeface) parts(line string) iter.Seq[string] {
	const digits = "0123456789"
	return func(yield func(string) bool) {
		whole := !strings.ContainsAny(line, digits) || strings.ContainsFunc(line, func(r rune) bool { return t.letter(r).shaped })
		for line != "" {
			end := strings.IndexAny(line, digits)
			if whole || end < 0 {
				end = len(line)
			}
			if end = max(end, 1); !yield(line[:end]) {
				return
			}
			line = line[end:]
		}
	}
}

var white = color.NRGBA{255, 255, 255, 255}

func (t *Typeface) drawPart(dst *ebiten.Image, line string, at image.Point, size float64, ink color.RGBA) {
	em := int(math.Ceil(size))
	origin := image.Pt(em/8, em*9/8)
	if len(t.images) >= maxImages {
		for _, img := range t.older {
			img.Deallocate()
		}
		t.older, t.images = t.images, nil
	}
	// A line is baked white and tinted, except that a tint would darken an emoji.
	key := lineKey{line, size, white}
	if strings.ContainsFunc(line, mayBeEmoji) {
		key.ink, _ = color.NRGBAModel.Convert(ink).(color.NRGBA)
		key.ink.A, ink = 255, color.RGBA{ink.A, ink.A, ink.A, ink.A}
	}
	img := kept(&t.images, key, func() *ebiten.Image {
		if img := t.older[key]; img != nil {
			delete(t.older, key)
			return img
		}
		return t.bake(key, origin, image.Pt(int(t.Width(line)*size)+em/2+1, em*3/2))
	})
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(at.X-origin.X), float64(at.Y-origin.Y))
	op.ColorScale.ScaleWithColor(ink)
	dst.DrawImage(img, &op)
}

func mayBeEmoji(r rune) bool { return r >= firstEmoji || '☀' <= r && r <= '⭕' }

func (t *Typeface) bake(key lineKey, origin, room image.Point) *ebiten.Image {
	pen := t.penAt(key.size, room)
	pen.Set("fillStyle", fmt.Sprintf("#%02x%02x%02x", key.ink.R, key.ink.G, key.ink.B))
	pen.Call("clearRect", 0, 0, room.X, room.Y)
	pen.Call("fillText", key.line, origin.X, origin.Y)
	pixels := make([]byte, 4*room.X*room.Y)
	js.CopyBytesToGo(pixels, pen.Call("getImageData", 0, 0, room.X, room.Y).Get("data"))
	for i := 0; i < len(pixels); i += 4 {
		if p := pixels[i : i+4 : i+4]; p[3] != 0 { // Ebitengine wants colours multiplied by their alpha
			alpha := uint(p[3]) + 1
			p[0], p[1], p[2] = byte(uint(p[0])*alpha>>8), byte(uint(p[1])*alpha>>8), byte(uint(p[2])*alpha>>8)
		}
	}
	img := ebiten.NewImage(room.X, room.Y)
	img.WritePixels(pixels)
	return img
}
