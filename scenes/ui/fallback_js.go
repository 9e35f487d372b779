package ui

import (
	"fmt"
	"image"
	"math"
	"syscall/js"
)

// A letter that the Go fonts lack is drawn by the browser, which spares the download a font of its own.

func pen(width, height int, size float64, bold bool) js.Value {
	canvas := js.Global().Get("document").Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	canvas.Set("lang", "zh-Hans")
	pen, weight := canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}), 400
	if bold {
		weight = 700
	}
	pen.Set("font", fmt.Sprintf("%d %.2fpx sans-serif", weight, size))
	return pen
}

func fallbackAdvance(r rune) float64 {
	const em = 100
	return pen(1, 1, em, false).Call("measureText", string(r)).Get("width").Float() / em
}

func bakeFallback(r rune, size, shift float64, bold bool) *image.Alpha {
	em := int(math.Ceil(size))
	mask := image.NewAlpha(image.Rect(-em/4, -em*5/4, em*3/2, em/2))
	width, height := mask.Rect.Dx(), mask.Rect.Dy()
	p := pen(width, height, size, bold)
	p.Call("fillText", string(r), shift-float64(mask.Rect.Min.X), -mask.Rect.Min.Y)
	pixels := make([]byte, 4*width*height)
	js.CopyBytesToGo(pixels, p.Call("getImageData", 0, 0, width, height).Get("data"))
	for i := range mask.Pix {
		mask.Pix[i] = pixels[4*i+3]
	}
	return mask
}
