package lobby_test

import (
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
	"snake/internal/store"
	"snake/internal/theme"
	"snake/internal/windowtest"
	"snake/scenes/lobby"
	"snake/scenes/online"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestMain(m *testing.M) { os.Exit(windowtest.Main(m)) }

// inviting opens a room whose lobby gives out a link to a server. Nothing goes to that address.
func inviting(t *testing.T, address string) (*scenetest.Harness, room.Link) {
	h, s := scenetest.New(t), roomtest.OnLoopback(t, server.Options{Hosted: true}, roomtest.Playing(match.Default(modes.Multi), 2))
	invite := room.Link{Server: address, Code: s.Link.Code}
	h.Show(online.Stay(h.App, h.Rounds, client.Join(s.Link, client.Options{Sitting: lobby.FirstSitting(h.App)}), invite))
	h.UntilShown("Your room")
	return h, invite
}

// scan reads a QR code from the pixels of the screen, and gives the distance between its corner marks.
func scan(h *scenetest.Harness) (text string, side int) {
	h.T.Helper()
	pixels, screen := image.NewRGBA(image.Rectangle{Max: h.Size}), ebiten.NewImage(h.Size.X, h.Size.Y)
	defer screen.Deallocate()
	windowtest.Frame(h.T, func() {
		h.Send(controls.Input{})
		h.Frame.Draw(screen)
		screen.ReadPixels(pixels.Pix)
	})
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(pixels)
	found, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	if err != nil {
		h.T.Fatalf("in %s at %v: %v", h.Theme.ID, h.Size, err)
	}
	corners := found.GetResultPoints()
	return found.GetText(), int(corners[2].GetX() - corners[1].GetX())
}

func TestTheLobbysQRCodeScansAsItsLinkInEveryTheme(t *testing.T) {
	windowtest.Need(t)
	h, invite := inviting(t, "http://192.168.100.200:7425")
	for _, look := range theme.All() {
		h.ChangeSettings(func(s *store.Settings) { s.Theme = look.ID })
		if text, _ := scan(h); text != invite.String() {
			t.Errorf("in %s it reads %q", look.ID, text)
		}
	}
	h.Size = image.Pt(1280, 720)
	h.Press(ebiten.KeyV)
	if text, side := scan(h); text != invite.String() || side < 300 {
		t.Errorf("enlarged, it reads %q, and its corner marks are %d pixels apart", text, side)
	}
	h.Press(ebiten.KeyEscape)
	h.UsePhone()
	for range 2 {
		if text, _ := scan(h); text != invite.String() {
			t.Errorf("on a phone it reads %q", text)
		}
		h.WantFits()
		h.Tap("Scan to play")
	}
	h.Want("Invite friends")
}

func TestALinkThatNoOtherDeviceCanOpenIsNotOfferedForScanning(t *testing.T) {
	for _, address := range []string{"http://127.0.0.1:7425", "http://localhost:7425", "http://[::1]:7425"} {
		h, _ := inviting(t, address)
		if h.Want("No other device can reach this link."); h.Shows("Scan") {
			t.Errorf("%s: %s", address, h.Text())
		}
		h.WantFits()
	}
}
