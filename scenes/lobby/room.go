package lobby

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/lobby"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/scenes/play"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// Room is the lobby of a room on a network. It has this computer's own choices as any lobby does, tells
// the server of them, and shows everybody's. Only the room's owner chooses the game and its bots.
type Room struct {
	// Invite is the link to give to others.
	Invite room.Link

	app    *shell.App
	client *client.Client
	state  *lobby.Lobby

	joining    joining
	members    memberColumn
	game       gameColumn
	columns    ui.Columns
	invitation *invitation

	sitting room.Sitting // as the server was last told
	plans   int          // the client's, when one was last looked at
	chosen  fingerprint  // of the plan that both ends have
	shown   bool         // since the last Sync
}

// FirstSitting is who joins a room: the one player whom the settings know.
func FirstSitting(app *shell.App) room.Sitting {
	name := app.Profile.Name(0)
	return room.Sitting{Name: name, People: []lobby.Person{{Name: name, Color: app.Profile.Colors()[0]}}}
}

// NewRoom makes the lobby of a client that has joined with the FirstSitting.
func NewRoom(app *shell.App, rounds *play.Launcher, c *client.Client, invite room.Link) *Room {
	r := &Room{app: app, client: c, Invite: invite, state: lobby.New(room.PartyPlan().Setup), sitting: FirstSitting(app)}
	r.state.Seats = lobby.Seats{personAt(controls.WASD)}
	r.members = memberColumn{client: c, own: playerColumn{app: app, state: r.state, joining: &r.joining, setTeam: r.state.SetTeam}}
	r.game = gameColumn{app: app, rounds: rounds, state: r.state, onWins: func() {}}
	r.invitation = newInvitation(app, c, invite)
	r.Resume()
	return r
}

// Resume reads the keys, names and colours again.
func (r *Room) Resume() {
	r.members.own.nameKeys()
	recallPeople(r.app, r.state)
}

// Devices is what each person at this computer steers with.
func (r *Room) Devices() [][]controls.Device { return devicesOf(&r.state.Seats) }

// Sitters is the device by which each person at this computer has a seat. There are none if it only watches.
func (r *Room) Sitters() (devices []controls.Device) {
	for _, who := range r.state.Seats {
		if who.IsPerson && !r.members.watching {
			devices = append(devices, deviceOf(who))
		}
	}
	return devices
}

// Reseat seats the Sitters of an earlier lobby. Call it before the client's first Poll, or the server would free their seats.
func (r *Room) Reseat(devices []controls.Device) {
	if r.members.watching = len(devices) == 0; !r.members.watching {
		r.state.Seats = lobby.Seats{}
	}
	for _, device := range devices {
		r.state.Seats.Join(lobby.Device(device))
	}
	r.syncSitting()
}

func (r *Room) syncSitting() {
	sitting := room.Sitting{Name: r.state.People[0].Name, People: slices.Clone(r.state.People[:r.state.Seats.People()])}
	if r.members.watching {
		sitting.People = nil
	}
	if sitting.Name != r.sitting.Name || !slices.Equal(sitting.People, r.sitting.People) {
		r.sitting = sitting
		r.client.Sit(sitting)
	}
}

// Sync tells the server what has been changed here, and takes over what has been changed there.
func (r *Room) Sync() {
	c := r.client
	for _, reason := range c.Refusals() {
		r.app.Notify(lang.Of(reason.Text()))
	}
	r.syncSitting()
	mayHaveChosen := c.IsOwner() && r.plans > 0 && (r.shown || !c.Roster.Playing) // a round's frames have no time to spare
	if r.shown = false; mayHaveChosen && !fingerprintOf(r.state).equal(r.chosen) {
		r.chosen = fingerprintOf(r.state)
		c.Choose(r.state.Plan())
	} else if r.plans != c.Plans {
		r.state.SetPlan(c.Plan)
		r.chosen = fingerprintOf(r.state)
	}
	r.plans = c.Plans
}

// fingerprint tells plans apart, and is quick to take on any level.
type fingerprint struct {
	level *components.Terrain
	rest  []byte
}

func fingerprintOf(state *lobby.Lobby) (f fingerprint) {
	plan := room.PlanOf(state.Plan())
	f.level, plan.Setup.Level = plan.Setup.Level, nil
	for i := range plan.Setup.Seats {
		plan.Setup.Seats[i].Color = 0 // the server deals them anew
	}
	f.rest, _ = json.Marshal(plan) // plain data always encodes
	return f
}

func (f fingerprint) equal(other fingerprint) bool {
	return f.level == other.level && bytes.Equal(f.rest, other.rest)
}

// Show shows the lobby. Back is the way out of it.
func (r *Room) Show(f *ui.Frame, back func()) {
	c := r.client
	r.shown = true
	if r.joining.followPads(f.In, r.state); !r.members.watching && r.joining.listen(r.app, f.In, &r.state.Seats) {
		f.In = controls.Input{}
	}
	if r.state.Seats.People() == 0 {
		r.state.Seats.Join(lobby.Device(controls.WASD))
	}
	plan := c.Plan
	if c.IsOwner() {
		plan = room.PlanOf(r.state.Plan())
	}
	setup := c.Roster.Seated(plan).Setup
	seatRows, gameRows := r.members.rows(f, setup), r.game.rows(r.state.Setup())
	hints := []ui.Hint{ui.ChooseHint(), r.columns.Hint(lang.T("Other side")), ui.Key(ebiten.KeyV, controls.PadX, lang.T("Invite"), r.invitation.enlarge)}
	if c.IsOwner() {
		hints = append(hints, r.members.own.addBotHint())
	} else {
		for i, row := range gameRows {
			gameRows[i] = row.Refuse(lang.T("The host chooses the game."))
		}
	}
	r.columns.Steer(f, len(seatRows), len(gameRows))
	picture := func(area ui.Rect) { r.game.showPreview(f, area, setup) }
	if f.Touch() {
		body := f.Page(r.title(), back, append(hints, r.members.mainButton())...)
		card := func(area ui.Rect) { r.invitation.showCard(f, area) }
		showByTouch(f, &r.columns, body, side{seatRows, card}, side{gameRows, picture}, r.members.waitingFor())
		return
	}
	body := f.Page(r.title(), back, hints...)
	body = body.Centered(body.W, min(body.H, 560))

	left := f.Split(&body, body.W*0.54, 0.45)
	help := left.CutBottom(ui.HelpHeight - 6)
	left.CutBottom(8)
	r.columns.Left.RowHeight, r.columns.Right.RowHeight = 42, 40
	right := body.CutBottom(r.columns.Right.RowHeight*float64(len(gameRows)) - 6)
	body.CutBottom(10)
	body.Y, body.H = body.Y-ui.TitleHeight, body.H+ui.TitleHeight
	r.invitation.showCard(f, body.CutTop(176))
	body.CutTop(10)
	r.columns.Show(f, left, seatRows, right, gameRows)
	picture(body)
	advice := r.members.own.invitation()
	if r.members.watching {
		advice = lang.T("Friends who scan the code can use their phones as controllers for this screen.")
	}
	f.Paragraph(help, cmp.Or(r.columns.Help(), advice), ui.Style{Size: ui.Small, Align: ui.Center, Color: f.Colors.Muted})
}

func (r *Room) title() string {
	c := r.client
	switch owner := c.Roster.Member(c.Roster.Owner); {
	case !c.Online():
		return lang.T("Reconnecting…")
	case c.IsOwner():
		return lang.T("Your room")
	case owner.Name == "":
		return lang.T("Room %s", r.invitation.link.Code) // as Join lists it
	default:
		return lang.T("%s's room", owner.Name)
	}
}
