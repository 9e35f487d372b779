package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
)

// Columns is two lists side by side that share one focus. It runs from the end of one into the other.
type Columns struct {
	Left, Right List
	OnRight     bool // where the focus is
}

func (c *Columns) focused() *List {
	if c.OnRight {
		return &c.Right
	}
	return &c.Left
}

// Steer moves the focus to the other list when it leaves its own. Call it before Show, with each list's number of rows.
func (c *Columns) Steer(f *Frame, left, right int) {
	own, other := left, right
	if c.OnRight {
		own, other = right, left
	}
	cross := func(to int) {
		c.OnRight = !c.OnRight
		c.focused().Focus = to
	}
	switch focus := c.focused().Focus; {
	case f.In.Did(controls.Down) && focus == own-1:
		f.act(Moved, func() { cross(0) })
	case f.In.Did(controls.Up) && focus == 0:
		f.act(Moved, func() { cross(other - 1) })
	}
}

// Hint is the key that goes to the other list.
func (c *Columns) Hint(label string) Hint {
	return Key(ebiten.KeyTab, 0, label, func() { c.OnRight = !c.OnRight }).KeysOnly()
}

// Show shows both lists. The mouse takes the focus to the one that it is in.
func (c *Columns) Show(f *Frame, left Rect, leftRows []Row, right Rect, rightRows []Row) {
	c.OnRight = f.entered(right) || c.OnRight && !f.entered(left)
	c.Left.idle, c.Right.idle = c.OnRight, !c.OnRight
	c.Left.Show(f, left, leftRows...)
	c.Right.Show(f, right, rightRows...)
}

// Help is that of the row with the focus.
func (c *Columns) Help() string { return c.focused().Help() }
