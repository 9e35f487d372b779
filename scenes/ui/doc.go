// Package ui holds the widgets. A screen describes itself anew in every tick,
// and each call both answers the input and lays out the picture:
//
//	type options struct {
//		app    *shell.App
//		list   ui.List
//		wrap   bool
//		volume int
//	}
//
//	func (s *options) Update(f *ui.Frame) {
//		body := f.Page(lang.T("Options"), s.app.Pop)
//		s.list.Show(f, body.CutLeft(420),
//			ui.Toggle(lang.T("Wrap"), s.wrap, func(on bool) { s.wrap = on }),
//			ui.Slider(lang.T("Volume"), s.volume, 0, 100, 10, func(v int) { s.volume = v }),
//			ui.Button(lang.T("Play"), s.play).Key(ebiten.KeyP).Help(lang.T("Start a round.")),
//		)
//		f.Paragraph(body.Inset(20), s.list.Help(), ui.Style{Color: f.Colors.Muted})
//	}
//
// The window is redrawn only when the picture differs from the last one, so a
// screen keeps no dirty flag. Callbacks run after the screen has returned, and
// at most one a tick, so they may change anything.
//
// Lengths are in units, not pixels. The screen is always at least MinWidth by
// MinHeight units, and one of the two exactly, except on a touchscreen. There
// the widgets grow to a finger's size, hints become buttons, and a screen asks
// [Frame.Upright] and [Frame.Low] what shape it has.
package ui
