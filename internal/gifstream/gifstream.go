// Package gifstream writes an animated GIF a frame at a time, where image/gif
// needs all of them in memory. Each frame holds only what changed.
package gifstream

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"
)

// The parts of a GIF around its frames.
const (
	headerSize  = 13 // with no global colour table
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = "\x3b"
)

// Tick is a GIF's unit of time.
const Tick = 10 * time.Millisecond

// Writer writes one animation.
type Writer struct {
	to      io.Writer
	last    *image.RGBA
	scratch bytes.Buffer
}

// NewWriter starts an animation that loops.
func NewWriter(to io.Writer) *Writer { return &Writer{to: to} }

// Add shows a frame for a whole number of Ticks. All frames are opaque, have
// the same bounds, and start at the origin.
func (w *Writer) Add(frame *image.RGBA, shown time.Duration) error {
	first := w.last == nil
	if first {
		w.last = image.NewRGBA(frame.Rect) // transparent, so every pixel differs
	}
	w.scratch.Reset()
	err := gif.EncodeAll(&w.scratch, &gif.GIF{
		Image:    []*image.Paletted{changes(w.last, frame)},
		Delay:    []int{int(shown / Tick)},
		Disposal: []byte{gif.DisposalNone},
		Config:   image.Config{Width: frame.Rect.Dx(), Height: frame.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	copy(w.last.Pix, frame.Pix)

	// That was a whole GIF of one frame, of which only the frame is wanted.
	whole := w.scratch.Bytes()
	if first {
		if _, err := io.WriteString(w.to, string(whole[:headerSize])+loopForever); err != nil {
			return err
		}
	}
	_, err = w.to.Write(whole[headerSize : len(whole)-len(trailer)])
	return err
}

// Close ends the animation, which must have a frame.
func (w *Writer) Close() error {
	_, err := io.WriteString(w.to, trailer)
	return err
}

// changes is the smallest picture that turns before into after. It is clear where they agree.
func changes(before, after *image.RGBA) *image.Paletted {
	var changed []image.Point
	var bounds image.Rectangle
	counts := map[color.RGBA]int{}
	for y := range after.Rect.Dy() {
		from, to := after.PixOffset(0, y), after.PixOffset(0, y+1)
		if bytes.Equal(before.Pix[from:to], after.Pix[from:to]) {
			continue
		}
		for x := range after.Rect.Dx() {
			if at := from + 4*x; [4]byte(before.Pix[at:]) != [4]byte(after.Pix[at:]) {
				counts[after.RGBAAt(x, y)]++
				changed, bounds = append(changed, image.Pt(x, y)), bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if bounds.Empty() {
		bounds = image.Rect(0, 0, 1, 1)
	}
	palette, index := quantise(counts)
	picture := image.NewPaletted(bounds, palette)
	for _, at := range changed {
		picture.SetColorIndex(at.X, at.Y, index[after.RGBAAt(at.X, at.Y)])
	}
	return picture
}
