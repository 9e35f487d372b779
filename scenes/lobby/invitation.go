package lobby

import (
	"image"
	"image/color"
	"strings"

	"rsc.io/qr"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/scenes/words"
)

// invitation shows how others get into a room. As a scene it does so at a size that can be scanned from a sofa.
type invitation struct {
	app    *shell.App
	client *client.Client
	link   room.Link
	code   *qr.Code // nil if the link is of no use on another device
}

func newInvitation(app *shell.App, c *client.Client, link room.Link) *invitation {
	i := &invitation{app: app, client: c, link: link}
	if !link.IsLoopback() {
		i.code, _ = qr.Encode(link.String(), qr.M) // it fails only for thousands of letters
	}
	return i
}

func (i *invitation) enlarge() { i.app.Push(i) }

// Update implements shell.Scene.
func (i *invitation) Update(f *ui.Frame) {
	body := f.Page(lang.T("Invite friends"), i.app.Pop)
	if i.client.Roster.Locked {
		i.showCard(f, body)
		return
	}
	var code ui.Rect
	switch {
	case i.code == nil:
	case f.Upright():
		code = body.CutTop(min(body.W, body.H*0.56))
	default:
		code = body.CutLeft(min(body.H, body.W*0.6))
		body.CutLeft(16)
	}
	showQR(f, code, i.code)
	text := body.CutTop(170)
	i.showLink(f, &text, ui.Medium)
	i.showWords(f, text, 1.25)
	if i.code != nil && i.link.Short() != "" {
		f.Text(body.CutTop(30), lang.T("Phones must be on the same Wi-Fi."), ui.Caption(f))
	}
	body.CutTop(8)
	i.showPeople(f, body)
}

// showCard is the invitation within the lobby. A click enlarges it.
func (i *invitation) showCard(f *ui.Frame, area ui.Rect) {
	f.Panel(area, f.Colors.Panel)
	if i.client.Roster.Locked {
		f.Text(area, lang.T("The room is locked."), ui.Style{Bold: true, Align: ui.Center})
		return
	}
	if f.Clicked(area) {
		f.In = controls.Input{}
		i.enlarge()
	}
	area = area.Pad(8, 6)
	area.CutTop(2)
	i.showLink(f, &area, ui.Small)
	area.CutBottom(2)
	if i.code != nil {
		showQR(f, area.CutLeft(min(area.H, area.W*0.47)), i.code)
		area.CutLeft(6)
	}
	i.showWords(f, area, 1)
}

// showWords says, in the middle of an area, what to do with the QR code and what to do without it.
func (i *invitation) showWords(f *ui.Frame, area ui.Rect, scale float64) {
	call, how, code := lang.T("Scan to play"), lang.T("Or choose Join. If asked, the code is"), i.link.Short()
	switch {
	case i.code == nil:
		call, how = lang.T("For this computer only"), lang.T("No other device can reach this link.")
	case code == "":
		how = lang.T("Or choose Join, and type the link below.")
	}
	quiet, line := ui.Style{Size: ui.Small * scale, Align: ui.Center, Color: f.Colors.Muted}, 32*scale
	height := 2*line + quiet.Height(how, area.W)
	area = area.Centered(area.W, min(height, area.H))
	f.Text(area.CutTop(line), call, ui.Style{Size: 22 * scale, Bold: true, Align: ui.Center})
	if code != "" {
		f.Text(area.CutBottom(line), code, ui.Style{Size: min(26*scale, area.W/9), Bold: true, Align: ui.Center, Color: f.Colors.Accent})
	}
	f.Paragraph(area, how, quiet)
}

// showLink cuts the link from the bottom of an area.
func (i *invitation) showLink(f *ui.Frame, area *ui.Rect, size float64) {
	link, style := strings.TrimPrefix(i.link.String(), "http://"), ui.Style{Size: size, Align: ui.Center}
	f.Paragraph(area.CutBottom(style.Height(link, area.W)), link, style)
}

// showPeople lists as many as fit of those who have come, the latest last.
func (i *invitation) showPeople(f *ui.Frame, area ui.Rect) {
	const height, columns = 30, 2
	setup := i.client.Roster.Seated(i.client.Plan).Setup
	count := setup.Humans()
	first := max(count-int(area.H/height)*columns, 0)
	for slot := first; slot < count; slot++ {
		cell := area.Column((slot-first)%columns, columns, 8)
		cell.Y, cell.H = cell.Y+float64((slot-first)/columns)*height, height
		icons.Badge(f, i.app.Theme, cell.CutLeft(32).Centered(22, 22), setup.Seats[slot].Color)
		style := ui.Style{Size: ui.Medium}
		f.Text(cell, style.Cut(words.SeatName(setup, slot), cell.W), style)
	}
}

// showQR draws a code, unless it is nil, as scanners want it in any theme: black on white,
// with a quiet zone, and with the same whole number of pixels to each module.
func showQR(f *ui.Frame, area ui.Rect, code *qr.Code) {
	const quietZone = 4
	if code == nil {
		return
	}
	within, modules := f.Pixels(area), code.Size+2*quietZone
	module := min(within.Dx(), within.Dy()) / modules
	corner := within.Min.Add(within.Size().Sub(image.Pt(modules, modules).Mul(module)).Div(2))
	fill := func(cells image.Rectangle, c color.Color) {
		f.Round(f.Units(image.Rectangle{Min: cells.Min.Mul(module), Max: cells.Max.Mul(module)}.Add(corner)), 0, c)
	}
	fill(image.Rect(0, 0, modules, modules), color.White)
	for y := range code.Size {
		for x, start := 0, 0; x <= code.Size; x++ {
			if !code.Black(x, y) {
				fill(image.Rect(start, y, x, y+1).Add(image.Pt(quietZone, quietZone)), color.Black)
				start = x + 1
			}
		}
	}
}
