// Package sprite reads the pictures in assets/sprites and paints them at any
// size in any theme. It needs no display.
package sprite

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"snake/assets"
	"snake/internal/theme"
	"snake/internal/yield"
)

// Sprite is a picture of one cell, which it may overhang. Sprites are shared: do not change one.
type Sprite struct {
	Motion Motion
	Behind bool // as a badge, it goes under what it marks
	Turns  bool // it is drawn facing up, and turns with its thing's Direction
	Joins  bool // it merges with neighbours of its own kind

	Layers []layer  // for the smooth style
	Dots   string   // for the others
	Inks   []string // the roles of the symbols in Dots; the first is the sprite's own colour
}

// Motion is what a sprite does while it lies on the board.
type Motion string

// The motions.
const (
	Wiggle Motion = "wiggle"
	Spin   Motion = "spin"
	Pulse  Motion = "pulse"
)

var loaded sync.Map // name to *Sprite, nil if there is no such file

// Named is the sprite in assets/sprites/NAME.toml, or the one that was added by that name, or nil.
func Named(name string) *Sprite {
	if sprite, ok := loaded.Load(name); ok {
		return sprite.(*Sprite)
	}
	sprite, err := load(assets.FS, "sprites/"+name+".toml")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		panic(fmt.Sprintf("assets/sprites/%s.toml: %v", name, err)) // embedded, so the tests find it
	}
	first, _ := loaded.LoadOrStore(name, sprite)
	return first.(*Sprite)
}

// LoadAll reads every sprite, so that no frame has to. Run it in the background.
func LoadAll() {
	files, _ := fs.ReadDir(assets.FS, "sprites") // it is built in
	for _, file := range files {
		Named(strings.TrimSuffix(file.Name(), ".toml"))
		yield.IfDue()
	}
}

// Add reads a sprite from another module, and gives it a name that no other has. Call it before the game starts.
func Add(name string, source io.Reader) error {
	if Named(name) != nil {
		return fmt.Errorf("another sprite is named %q", name)
	}
	sprite, err := decode(source)
	if err == nil {
		loaded.Store(name, sprite)
	}
	return err
}

func load(files fs.FS, name string) (*Sprite, error) {
	source, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return decode(source)
}

func decode(source io.Reader) (*Sprite, error) {
	var sprite Sprite
	if err := toml.NewDecoder(source).DisallowUnknownFields().Decode(&sprite); err != nil {
		return nil, err
	}
	if err := sprite.check(); err != nil {
		return nil, err
	}
	return &sprite, nil
}

// Options say how to paint a sprite.
type Options struct {
	Theme *theme.Theme
	Size  int        // of the cell, in pixels
	Slot  int        // the player colours that the role "own" stands for
	Pale  bool       // "own" is washed out
	Links Neighbours // the cells that a joining sprite merges with
}

// Paint draws the sprite. The cell is the square from (0,0) to (Size,Size);
// the image's bounds are as much as the sprite covers.
func (s *Sprite) Paint(o Options) *image.RGBA {
	if s.Dots != "" && (o.Theme.Style != theme.Smooth || len(s.Layers) == 0) {
		return s.paintDots(o)
	}
	return s.paintLayers(o)
}

// Color is the one colour that stands for the sprite, in its particles and on tiny cells.
func (s *Sprite) Color(t *theme.Theme, slot int) color.RGBA {
	o := Options{Theme: t, Slot: slot}
	if len(s.Inks) > 0 {
		return o.color(s.Inks[0])
	}
	return o.color(s.Layers[0].Fill)
}

// Own is the colours that the role "own" stands for.
func (o Options) Own() theme.Tones {
	tones := o.Theme.Player(o.Slot).Tones
	// Not in a theme of one colour, where pale already means that a thing can be crossed.
	if o.Pale && o.Theme.Style != theme.Matrix {
		paper, ink := o.color("paper"), o.color("ink-dark")
		tones.Main, tones.Light = theme.Mix(tones.Main, paper, 0.7), theme.Mix(tones.Main, ink, 0.25)
	}
	return tones
}

func (o Options) color(role string) color.RGBA {
	c, _ := o.lookUp(role)
	return c
}

// lookUp resolves a role such as "berry", "berry-dark" or "own-light".
func (o Options) lookUp(role string) (color.RGBA, bool) {
	if role == "shadow" {
		return o.Theme.Board.Shadow, true
	}
	name, shade, _ := strings.Cut(role, "-")
	tones, known := o.Theme.Role(name)
	if name == "own" {
		tones, known = o.Own(), true
	}
	switch shade {
	case "dark":
		return tones.Dark, known
	case "light":
		return tones.Light, known
	}
	return tones.Main, known && shade == ""
}
