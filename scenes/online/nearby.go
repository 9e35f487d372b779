package online

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room"
	"snake/internal/room/nearby"
	"snake/scenes/play"
	"snake/scenes/preview"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/modes"
)

const maxLink = 200

// OnLocalNetwork is false in a browser, which can neither host a room nor look for one.
const OnLocalNetwork = runtime.GOOS != "js"

// Nearby lists the rooms on this network, and takes the link of any other.
type Nearby struct {
	// OnStop is given to the Session that it opens.
	OnStop func(*replay.Replay)

	app     *shell.App
	rounds  *play.Launcher
	inPage  bool           // of a browser, which cannot look
	finder  *nearby.Finder // nil while it is not looking
	typed   string
	list    ui.List
	preview preview.Preview
}

// NewNearby starts to look for rooms.
func NewNearby(app *shell.App, rounds *play.Launcher) *Nearby {
	n := &Nearby{app: app, rounds: rounds, inPage: !OnLocalNetwork}
	n.Resume()
	return n
}

// Resume implements shell.Resumer.
func (n *Nearby) Resume() {
	if OnLocalNetwork && !n.inPage && n.finder == nil {
		n.finder, _ = nearby.Find() // the screen says so if it cannot look
	}
}

// Leave implements shell.Leaver.
func (n *Nearby) Leave() {
	if n.finder != nil {
		n.finder.Close()
		n.finder = nil
	}
}

// Update implements shell.Scene.
func (n *Nearby) Update(f *ui.Frame) {
	var found []nearby.Room
	state := lang.T("This computer cannot look for rooms. Ask the host for the code.")
	if n.inPage {
		state = lang.T("Scan the QR code on the host's screen with the camera, or ask the host for the code.")
	}
	if n.finder != nil {
		found, state = n.finder.Rooms(), lang.T("Looking for rooms on this network… A friend opens one with Host.")
	}
	var rows []ui.Row
	for _, r := range found {
		rows = append(rows, n.roomRow(r))
	}
	rows = append(rows,
		ui.Button(lang.T("Type a code or a link"), func() { n.ask(f, lang.T("The room's code or link"), true) }).Key(ebiten.KeyT),
		ui.Button(lang.T("Make a room on a server"), func() { n.ask(f, lang.T("The server's address"), false) }).Key(ebiten.KeyS).
			Help(lang.T("To play over the internet, somebody runs a server with snake serve.")),
	)
	body := f.Page(lang.T("Join"), n.app.Pop, ui.ChooseHint(), ui.On(controls.Confirm, lang.T("Select"), nil))
	listShare := min(float64(len(rows))*ui.TouchRow/body.H, 0.55)
	n.list.Show(f, f.Split(&body, body.W*0.54, 1-listShare), rows...)
	help := body.CutBottom(ui.HelpHeight)
	pictured := modes.Party
	if n.list.Focus < len(found) {
		state = found[n.list.Focus].Link.Server
		if mode, err := modes.ByID(found[n.list.Focus].Mode); err == nil {
			pictured = mode
		}
	} else if n.list.Help() != "" {
		state = n.list.Help()
	}
	n.preview.Show(f, n.app, body.Pad(0, 8), match.Default(pictured))
	f.Paragraph(help, state, ui.Caption(f))
}

func (n *Nearby) roomRow(r nearby.Room) ui.Row {
	title, game := lang.T("Room %s", r.Link.Code), lang.T("Party modes") // the code on the host's screen ends so
	if r.Host != "" {
		title = lang.T("%s's room", r.Host)
	}
	if mode, err := modes.ByID(r.Mode); err == nil {
		game = lang.Of(mode.Name)
	}
	row := ui.Button(title, func() { n.join(r.Link) }).Detail(game + " · " + lang.T("People: %d", r.People))
	if r.Locked {
		return row.Detail(lang.T("Locked")).Refuse(lang.T("The room is locked."))
	}
	return row
}

func (n *Nearby) ask(f *ui.Frame, question string, needsCode bool) {
	f.Ask(question, n.typed, maxLink, func(text string) {
		link, err := room.ParseLink(text)
		if n.typed = text; err != nil || needsCode && link.Code == "" {
			n.app.Notify(lang.T("That is not a room's link or code."))
			return
		}
		if site := n.app.Site; site != nil && link.Server != site.Server {
			question := lang.T("This page cannot reach %s. Go to that server's own page?", link.Server)
			f.Offer(question, ui.Button(lang.T("Go there"), func() { site.Visit(link) }))
			return
		}
		n.join(link)
	})
}

func (n *Nearby) join(link room.Link) {
	n.Leave()
	session := Join(n.app, n.rounds, link)
	session.OnStop = n.OnStop
	n.app.Push(session)
}
