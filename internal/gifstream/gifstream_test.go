package gifstream

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"
)

var grass = color.RGBA{40, 120, 60, 255}

func field(square image.Point) *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, 128, 64))
	draw.Draw(frame, frame.Rect, image.NewUniform(grass), image.Point{}, draw.Src)
	draw.Draw(frame, image.Rect(0, 0, 4, 4).Add(square), image.White, image.Point{}, draw.Src)
	return frame
}

// shown writes the frames, and gives them as a viewer would show them.
func shown(t *testing.T, frames ...*image.RGBA) (*gif.GIF, []*image.RGBA) {
	t.Helper()
	var file bytes.Buffer
	w := NewWriter(&file)
	for _, frame := range frames {
		if err := w.Add(frame, 40*time.Millisecond); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	canvas := image.NewRGBA(frames[0].Rect)
	var pictures []*image.RGBA
	for _, patch := range decoded.Image {
		draw.Draw(canvas, patch.Rect, patch, patch.Rect.Min, draw.Over)
		pictures = append(pictures, &image.RGBA{Pix: bytes.Clone(canvas.Pix), Stride: canvas.Stride, Rect: canvas.Rect})
	}
	return decoded, pictures
}

func TestFramesComeBackExactlyAndHoldOnlyWhatChanged(t *testing.T) {
	frames := []*image.RGBA{field(image.Pt(10, 10)), field(image.Pt(12, 10)), field(image.Pt(12, 10))}
	decoded, pictures := shown(t, frames...)
	if !slices.EqualFunc(pictures, frames, func(a, b *image.RGBA) bool { return bytes.Equal(a.Pix, b.Pix) }) {
		t.Error("the frames differ")
	}
	if got := decoded.Image[1].Rect; got != image.Rect(10, 10, 16, 14) {
		t.Errorf("the second frame covers %v", got)
	}
	if decoded.LoopCount != 0 || !slices.Equal(decoded.Delay, []int{4, 4, 4}) {
		t.Errorf("loop count %d, delays %v", decoded.LoopCount, decoded.Delay)
	}
}

func TestTooManyColoursStayCloseAndFlatAreasExact(t *testing.T) {
	frame := field(image.Point{})
	for i := range 64 * 64 {
		frame.SetRGBA(i%64, i/64, color.RGBA{uint8(i % 64 * 4), uint8(i / 64 * 4), 60, 255})
	}
	_, pictures := shown(t, frame)
	for i := range 64 * 64 {
		if got, want := pictures[0].RGBAAt(i%64, i/64), frame.RGBAAt(i%64, i/64); distance(got, want) > negligibleError {
			t.Fatalf("%v became %v", want, got)
		}
	}
	if got := pictures[0].RGBAAt(100, 30); got != grass {
		t.Errorf("the grass became %v", got)
	}
}
