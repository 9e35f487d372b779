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

func openLobby(h *scenetest.Harness, setup match.Setup) *lobby.Screen {
	l := lobby.New(h.App, h.Rounds, setup)
	h.Show(l)
	return l
}

func wantSeats(t *testing.T, l *lobby.Screen, want ...string) {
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
	h.Want("Gamepad 2", "At most four people can play")
	h.WantFits()

	h.Input(controls.PressPad(1, controls.PadStart))
	round := h.Playing()
	if got, want := round.Setup().Seats, []match.Seat{{}, {Color: 1}, {Color: 2}, {Color: 3}, {Bot: "normal", Color: 4}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got, want := round.People.Devices(), [][]controls.Device{{controls.WASD, controls.FirstHalf}, {controls.Arrows, controls.SecondHalf}, {controls.IJKL}, {controls.Gamepad(1)}}; !reflect.DeepEqual(got, want) {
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
	for range 8 {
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
	wantSeats(t, l, "wasd")
	h.Pad(controls.PadX)
	wantSeats(t, l, "wasd", "gamepad")
	h.Input(controls.Input{Unplugged: []controls.Device{controls.Gamepad(0)}})
	wantSeats(t, l, "wasd")
}

func TestTheMenusLobbyStartsAGameAgainstBots(t *testing.T) {
	h := scenetest.New(t)
	h.Click("Play with friends")
	h.Click("Bots and friends")
	h.Press(ebiten.KeyEnter)
	round := h.Playing()
	if got := round.People.Devices(); len(round.Setup().Seats) != 3 || !reflect.DeepEqual(got, [][]controls.Device{seats.AllDevices()}) {
		t.Errorf("got %v, steered by %v", round.Setup().Seats, got)
	}
}

func TestALonePlayerKeepsTheGamepadThatOpenedTheLobby(t *testing.T) {
	h := scenetest.New(t)
	l := lobby.NewParty(h.App, h.Rounds, match.Default(modes.Multi))
	h.Push(l)
	h.Input(controls.Input{Pads: []controls.Pad{{Held: controls.PadA}}})
	wantSeats(t, l, "gamepad", "empty", "easy", "easy")
}

func TestTheLastLobbyComesBack(t *testing.T) {
	h := scenetest.New(t)
	openLobby(h, match.Default(modes.Multi))
	h.Pad(controls.PadA, controls.PadY, controls.PadStart)
	h = h.Relaunch()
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
		if h.Shows("First to 3") != (setup.Humans() > 1) {
			t.Errorf("%s: %s", mode.ID, h.Text())
		} else if setup.Humans() > 1 {
			h.Press(ebiten.KeyTab, ebiten.KeyLeft, ebiten.KeyLeft, ebiten.KeyTab)
		}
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

func TestAFirstTimePairIsInASeriesInThreePresses(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyB, ebiten.KeyW, ebiten.KeyEnter)
	if round := h.Playing(); round.Series == nil || round.Series.Wins != 3 || len(round.Series.Setups) < 4 || round.Setup().Humans() != 2 {
		t.Fatalf("got %+v", round.Series)
	}
}

func TestPlayerOneHasTheSameKeysHoweverTheRoundBegan(t *testing.T) {
	want := [][]controls.Device{{controls.WASD, controls.FirstHalf}, {controls.Arrows, controls.SecondHalf}}
	for name, c := range map[string]struct {
		stored []string
		keys   []ebiten.Key
	}{
		"Multiplayer":                  {nil, []ebiten.Key{ebiten.KeyDigit2}},
		"joining by W":                 {nil, []ebiten.Key{ebiten.KeyB, ebiten.KeyW, ebiten.KeyEnter}},
		"joining by /":                 {nil, []ebiten.Key{ebiten.KeyB, ebiten.KeySlash, ebiten.KeyEnter}},
		"a stored lone person":         {[]string{"arrows", "easy"}, []ebiten.Key{ebiten.KeyB, ebiten.KeyW, ebiten.KeyEnter}},
		"stored with the arrows first": {[]string{"arrows", "easy", "wasd"}, []ebiten.Key{ebiten.KeyB, ebiten.KeyEnter}},
	} {
		h := scenetest.New(t)
		h.ChangeSettings(func(s *store.Settings) { s.Lobby = c.stored })
		if h.Press(c.keys...); !reflect.DeepEqual(h.Playing().People.Devices(), want) {
			t.Errorf("%s: %v", name, h.Playing().People.Devices())
		}
	}
}

func TestNamesAndColoursAreRememberedForEveryRound(t *testing.T) {
	const name = `%s "Bo" \x`
	h := scenetest.New(t)
	h.Press(ebiten.KeyB, ebiten.KeyW, ebiten.KeyDown, ebiten.KeyDown, ebiten.KeyC, ebiten.KeyN)
	h.Type(name + "\x1b")
	h.Press(ebiten.KeyEnter)
	h.WantFits()
	h = h.Relaunch()
	h.Press(ebiten.KeyDigit2)
	if got, want := h.Playing().Setup().Seats, []match.Seat{{}, {Name: name, Color: 2}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	h.Want(name)
}

func TestTheLobbyReachesModesLevelsTwistsAndTeams(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyB, ebiten.KeyW)
	h.Click("Level")
	h.WantFits()
	h.Click("1. First Bite")
	h.Click("Mode")
	h.WantFits()
	h.Click("Battlesnake")
	h.Click("Twists")
	h.WantFits()
	h.Press(ebiten.KeyR, ebiten.KeyEscape)
	h.Click("Series")
	h.Press(ebiten.KeyUp, ebiten.KeyDown, ebiten.KeyEnd, ebiten.KeyRight) // out of the column, back, and two teams
	h.WantFits()
	h.Click("Start")
	s := h.Playing().Series
	setup := s.Next()
	if len(s.Setups) != 1 || setup.Mode != "battlesnake" || setup.Level == nil || len(setup.Twists) < 6 || setup.TeamCount() < 2 || len(setup.Seats) != 4 || s.Wins != 4 {
		t.Errorf("first to %d in %s", s.Wins, setup.Key())
	}
	h.Home()
	h.Press(ebiten.KeyB)
	h.Want("First to 4")
}

func TestASeriesIsRefusedWithoutARival(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyB, ebiten.KeyX, ebiten.KeyX, ebiten.KeyEnter)
	h.Want("Who plays?", "A series needs two players or two teams.")
}

func TestACrowdIsOfferedOneRound(t *testing.T) {
	h := scenetest.New(t)
	openLobby(h, match.Default(modes.Arena))
	h.Want("Keyboard")
	h.Press(ebiten.KeyW, ebiten.KeyEnter)
	if round := h.Playing(); round.Series != nil || round.Setup().Humans() != 2 {
		t.Errorf("%d people play the series %+v", round.Setup().Humans(), round.Series)
	}
}

func TestTwoFriendsSetUpAGameByTouch(t *testing.T) {
	h := scenetest.New(t)
	keyboard := h.UsePhone()
	openLobby(h, match.Default(modes.Single))
	h.Tap("+ Add a friend")
	h.Tap("Top half")
	h.Tap("Name")
	keyboard.Text, keyboard.Entered = "Bob", true
	h.Input(controls.Input{})
	h.Tap("+ Add a bot")
	h.Tap("Normal bot")
	h.WantFits()
	h.Tap("Hard")
	h.WantFits()
	h.Tap("The game")
	h.Tap("Teams")
	h.WantFits()
	h.Tap("Players")
	h.Tap("Player 1")
	h.Tap("Move to Team 2")
	h.Tap("Start")

	round := h.Playing()
	if seats := round.Setup().Seats; len(seats) != 3 || seats[1].Name != "Bob" || seats[0].Team != 2 || seats[2].Bot != "hard" {
		t.Errorf("the seats are %v", seats)
	}
	if devices := round.People.Devices(); !slices.Contains(devices[0], controls.FirstHalf) || !slices.Contains(devices[1], controls.SecondHalf) {
		t.Errorf("they steer with %v", devices)
	}
}
