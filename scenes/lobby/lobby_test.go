package lobby_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/store"
	"snake/scenes/lobby"
	"snake/scenes/options"
	"snake/scenes/scenetest"
	"snake/scenes/seats"
	"snake/systems/modes"
)

func openLobby(h *scenetest.Harness, setup match.Setup) *lobby.Lobby {
	l := lobby.New(h.App, h.Rounds, setup)
	h.Show(l)
	return l
}

func wantSeats(t *testing.T, l *lobby.Lobby, want ...string) {
	t.Helper()
	if got := l.SeatNames(); !slices.Equal(got, want) {
		t.Errorf("got seats %q, want %q", got, want)
	}
}

func TestPeopleJoinByPressingSomething(t *testing.T) {
	h := scenetest.New(t)
	l := openLobby(h, match.Default(modes.Multi))
	h.Press(ebiten.KeyB, ebiten.KeyJ, ebiten.KeyK)
	h.Input(controls.PressPad(1, controls.PadA))
	h.Press(ebiten.KeyNumpad8) // a fifth
	wantSeats(t, l, "wasd", "arrows", "normal", "ijkl", "gamepad")
	h.Want("Gamepad 2", "Four people is the most")
	h.WantFits()

	h.Input(controls.PressPad(1, controls.PadStart))
	round := h.Playing()
	if got, want := round.Setup().Seats, []match.Seat{{}, {Color: 1}, {Color: 2}, {Color: 3}, {Bot: "normal", Color: 4}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := round.People.Devices(), [][]controls.Device{{controls.WASD}, {controls.Arrows}, {controls.IJKL}, {controls.Gamepad(1)}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnySeatTakesABotOrAFreeDevice(t *testing.T) {
	h := scenetest.New(t)
	l := openLobby(h, match.Default(modes.Multi))
	h.Press(ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	wantSeats(t, l, "champion", "arrows")
	h.Press(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
	wantSeats(t, l, "champion", "arrows", "ijkl")
	for range lobby.Seats {
		h.Press(ebiten.KeyB)
	}
	h.Press(ebiten.KeyW)
	wantSeats(t, l, "wasd", "arrows", "ijkl", "champion", "champion", "champion", "champion", "champion")
	h.Press(ebiten.KeyArrowDown)
	h.WantFits()
}

func TestSomebodyMustPlay(t *testing.T) {
	h := scenetest.New(t)
	l := openLobby(h, match.Default(modes.Multi))
	h.Press(ebiten.KeyX, ebiten.KeyX, ebiten.KeyX, ebiten.KeyEnter)
	wantSeats(t, l)
	h.Want("Who plays?", "At least one person must play.")
}

func TestAnUnpluggedGamepadLeavesItsSeat(t *testing.T) {
	h := scenetest.New(t)
	l := openLobby(h, match.Default(modes.Single))
	h.Pad(controls.PadDown)
	wantSeats(t, l, "arrows")
	h.Pad(controls.PadX)
	wantSeats(t, l, "arrows", "gamepad")
	h.Input(controls.Input{Unplugged: []controls.Device{controls.Gamepad(0)}})
	wantSeats(t, l, "arrows")
}

func TestTheMenusLobbyStartsAGameAgainstBots(t *testing.T) {
	h := scenetest.New(t)
	h.Click("Bots and friends")
	h.Press(ebiten.KeyEnter)
	round := h.Playing()
	if got := round.People.Devices(); len(round.Setup().Seats) != 4 || !reflect.DeepEqual(got, [][]controls.Device{seats.AllDevices()}) {
		t.Errorf("got %v, steered by %v", round.Setup().Seats, got)
	}
}

func TestALonePlayerKeepsTheGamepadThatOpenedTheLobby(t *testing.T) {
	h := scenetest.New(t)
	l := lobby.NewAgainstBots(h.App, h.Rounds, match.Default(modes.Multi))
	h.Push(l)
	h.Input(controls.Input{Pads: []controls.Pad{{Held: controls.PadA}}})
	wantSeats(t, l, "gamepad", "easy", "normal", "normal")
}

func TestTheLastLobbyComesBack(t *testing.T) {
	h := scenetest.New(t)
	openLobby(h, match.Default(modes.Multi))
	h.Pad(controls.PadA, controls.PadY, controls.PadStart)
	h.Close()

	h = scenetest.NewIn(t, h.Dir)
	wantSeats(t, openLobby(h, match.Default(modes.Multi)), "wasd", "arrows", "empty", "normal")
	withPad := lobby.New(h.App, h.Rounds, match.Default(modes.Multi))
	h.Push(withPad)
	h.Input(controls.PressPad(5, 0))
	wantSeats(t, withPad, "wasd", "arrows", "gamepad", "normal")
}

func TestAHandEditedLobbySeatsOnlyWhatItCan(t *testing.T) {
	h := scenetest.New(t)
	h.ChangeSettings(func(s *store.Settings) { s.Lobby = []string{"ijkl", "ijkl", "http://127.0.0.1:1", "easy"} })
	wantSeats(t, openLobby(h, match.Default(modes.Multi)), "ijkl", "empty", "empty", "easy")
}

func TestEveryModeKeepsItsOwnSnakesInTheLobby(t *testing.T) {
	for _, mode := range modes.All() {
		h, setup := scenetest.New(t), match.Default(mode)
		if setup.Humans() == 0 {
			continue
		}
		openLobby(h, setup)
		h.WantFits()
		h.Press(ebiten.KeyEnter)
		if got := h.Playing().Setup().Key(); got != setup.Key() {
			t.Errorf("got %s, want %s", got, setup.Key())
		}
	}
}

func TestTheLobbyNamesKeysThatWereChangedInThePause(t *testing.T) {
	h := scenetest.New(t)
	h.Show(lobby.New(h.App, h.Rounds, match.Default(modes.Multi)))
	h.Show(options.New(h.App))
	h.Keys.Bind(controls.WASD, components.Up, ebiten.KeyE)
	h.Press(ebiten.KeyEscape)
	h.Want("E A S D")
}
