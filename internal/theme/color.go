package theme

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"
)

// Mix is the colour a share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Contrast is the WCAG ratio between two opaque colours, from 1 to 21.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// hexColor is a colour written as #rrggbb or #rrggbbaa.
type hexColor struct{ color.RGBA }

func (h *hexColor) UnmarshalText(text []byte) error {
	channels, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(channels) < 3 || len(channels) > 4 {
		return fmt.Errorf("%q is not #rrggbb or #rrggbbaa", text)
	}
	channels = append(channels, 0xff)
	h.RGBA = color.RGBAModel.Convert(color.NRGBA{channels[0], channels[1], channels[2], channels[3]}).(color.RGBA)
	return nil
}
