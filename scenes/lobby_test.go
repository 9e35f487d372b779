package scenes

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/systems/modes"
)

func (h *harness) openLobby(setup match.Setup) *lobby {
	l := newLobby(h.App, setup)
	h.show(l)
	return l
}

func wantSeats(t *testing.T, l *lobby, want ...string) {
	t.Helper()
	if got := l.seats.names(); !slices.Equal(got, want) {
		t.Errorf("got seats %q, want %q", got, want)
	}
}

func TestPeopleJoinByPressingSomething(t *testing.T) {
	h := newHarness(t)
	l := h.openLobby(match.Default(modes.Multi))
	h.press(ebiten.KeyB, ebiten.KeyJ, ebiten.KeyK)
	h.input(controls.PressPad(1, controls.PadA))
	h.press(ebiten.KeyNumpad8) // a fifth
	wantSeats(t, l, "wasd", "arrows", "normal", "ijkl", "gamepad")
	h.want("Gamepad 2", "Four people is the most")
	h.wantFits()

	h.input(controls.PressPad(1, controls.PadStart))
	round := h.playing()
	if got, want := round.setup().Seats, []match.Seat{{}, {Color: 1}, {Color: 3}, {Color: 4}, {Bot: "normal", Color: 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := round.steering.devices(), [][]controls.Device{{controls.WASD}, {controls.Arrows}, {controls.IJKL}, {controls.Gamepad(1)}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnySeatTakesABotOrAFreeDevice(t *testing.T) {
	h := newHarness(t)
	l := h.openLobby(match.Default(modes.Multi))
	h.press(keyDown, keyLeft)
	wantSeats(t, l, "hard", "arrows")
	h.press(keyDown, keyDown, keyRight, keyRight, keyRight, keyRight, keyRight)
	wantSeats(t, l, "hard", "arrows", "ijkl")
	for range lobbySeats {
		h.press(ebiten.KeyB)
	}
	h.press(ebiten.KeyW)
	wantSeats(t, l, "wasd", "arrows", "ijkl", "hard", "hard", "hard", "hard", "hard")
	h.press(keyDown)
	h.wantFits()
}

func TestSomebodyMustPlay(t *testing.T) {
	h := newHarness(t)
	l := h.openLobby(match.Default(modes.Multi))
	h.press(ebiten.KeyX, ebiten.KeyX, ebiten.KeyX, ebiten.KeyEnter)
	wantSeats(t, l)
	h.want("Who plays?", "At least one person must play.")
}

func TestAnUnpluggedGamepadLeavesItsSeat(t *testing.T) {
	h := newHarness(t)
	l := h.openLobby(match.Default(modes.Single))
	h.pad(controls.PadDown)
	wantSeats(t, l, "arrows")
	h.pad(controls.PadX)
	wantSeats(t, l, "arrows", "gamepad")
	h.input(controls.Input{Unplugged: []controls.Device{controls.Gamepad(0)}})
	wantSeats(t, l, "arrows")
}

func TestTheMenusLobbyStartsAGameAgainstBots(t *testing.T) {
	h := newHarness(t)
	h.click("Bots and friends")
	h.press(ebiten.KeyEnter)
	round := h.playing()
	if got := round.steering.devices(); len(round.setup().Seats) != 4 || !reflect.DeepEqual(got, [][]controls.Device{loneDevices()}) {
		t.Errorf("got %v, steered by %v", round.setup().Seats, got)
	}
}

func TestALonePlayerKeepsTheGamepadThatOpenedTheLobby(t *testing.T) {
	h := newHarness(t)
	l := newOpenLobby(h.App, match.Default(modes.Multi))
	h.Push(l)
	h.input(controls.Input{Pads: []controls.Pad{{Held: controls.PadA}}})
	wantSeats(t, l, "gamepad", "easy", "normal", "normal")
}

func TestTheLastLobbyComesBack(t *testing.T) {
	h := newHarness(t)
	h.openLobby(match.Default(modes.Multi))
	h.pad(controls.PadA, controls.PadY, controls.PadStart)
	h.close()

	h = harnessIn(t, h.dir)
	wantSeats(t, h.openLobby(match.Default(modes.Multi)), "wasd", "arrows", "empty", "normal")
	withPad := newLobby(h.App, match.Default(modes.Multi))
	h.Push(withPad)
	h.input(controls.PressPad(5, 0))
	wantSeats(t, withPad, "wasd", "arrows", "gamepad", "normal")
}

func TestAHandEditedLobbySeatsOnlyWhatItCan(t *testing.T) {
	h := newHarness(t)
	h.ChangeSettings(func(s *store.Settings) { s.Lobby = []string{"ijkl", "ijkl", "http://127.0.0.1:1", "easy"} })
	wantSeats(t, h.openLobby(match.Default(modes.Multi)), "ijkl", "empty", "empty", "easy")
}

func TestEveryModeKeepsItsOwnSnakesInTheLobby(t *testing.T) {
	for _, mode := range modes.All() {
		h, setup := newHarness(t), match.Default(mode)
		if setup.Humans() == 0 {
			continue
		}
		h.openLobby(setup)
		h.wantFits()
		h.press(ebiten.KeyEnter)
		if got := h.playing().setup().Key(); got != setup.Key() {
			t.Errorf("got %s, want %s", got, setup.Key())
		}
	}
}
