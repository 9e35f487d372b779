package shell_test

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/store"
	"snake/internal/theme"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
	"snake/scenes/ui"
)

// witness is a scene that writes down what happens to it.
type witness struct {
	name string
	log  *[]string
}

func (w witness) Update(*ui.Frame) {}
func (w witness) Leave()           { *w.log = append(*w.log, w.name+" left") }
func (w witness) Resume()          { *w.log = append(*w.log, w.name+" resumed") }

func TestEverySceneLeavesOnceHoweverItGoes(t *testing.T) {
	h := scenetest.New(t)
	var log []string
	for _, name := range []string{"a", "b", "c"} {
		h.Push(witness{name, &log})
	}
	h.Replace(witness{"d", &log})
	h.Pop()
	h.Quit()
	h.Quit()
	if want := []string{"c left", "d left", "b resumed", "b left", "a left"}; !slices.Equal(log, want) {
		t.Errorf("got %q, want %q", log, want)
	}
}

func TestMuteAndFullscreenWorkOnAnyScreenAndAreRemembered(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyG, shell.MuteKey)
	h.Want("Sound off")
	h.Input(controls.Input{Pressed: []ebiten.Key{ebiten.KeyEnter}, Alt: true})
	h.Want("Game modes")
	h = h.Relaunch()
	if !h.Settings.Mute || !h.Settings.Fullscreen {
		t.Fatalf("the next start has %+v", h.Settings)
	}
	if h.Press(ebiten.KeyF11, shell.MuteKey); h.Settings.Mute || h.Settings.Fullscreen {
		t.Errorf("pressed again, they leave %+v", h.Settings)
	}
}

func TestTheMuteKeyYieldsToTypingAndSteering(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyDigit1)
	h.Frame.Ask("Name", "", 8, func(string) {})
	h.Press(shell.MuteKey, ebiten.KeyEnter)
	h.ChangeSettings(func(s *store.Settings) { s.Keys[controls.WASD][0] = shell.MuteKey.String() })
	if h.Settings.Mute {
		t.Error("typing muted the game")
	}
	if h.Press(shell.MuteKey); h.Settings.Mute {
		t.Error("steering muted the game")
	}
}

func TestAnUnknownThemeCostsOnlyTheTheme(t *testing.T) {
	dir := t.TempDir()
	scenetest.WriteFile(t, filepath.Join(dir, "settings.toml"), "theme = 'plaid'\nvolume = 30\n")
	h := scenetest.NewIn(t, dir)
	h.Want("settings.toml", "night")
	if h.Theme != theme.Default() || h.Settings.Volume != 30 {
		t.Errorf("theme %s, volume %d", h.Theme.ID, h.Settings.Volume)
	}
}

func TestTheWindowLeavesRoomForTheDesktopsBars(t *testing.T) {
	for _, test := range []struct {
		saved, monitor, want image.Point
		maximised            bool
	}{
		{monitor: image.Pt(1366, 768), want: shell.DefaultWindow},
		{monitor: image.Pt(1280, 720), want: image.Pt(1080, 632), maximised: true}, // 1920x1080 at 150%
		{monitor: image.Pt(960, 540), want: image.Pt(872, 452), maximised: true},   // and at 200%
		{saved: image.Pt(900, 650), monitor: image.Pt(1366, 768), want: image.Pt(900, 650)},
		{saved: image.Pt(2400, 1300), monitor: image.Pt(1366, 768), want: image.Pt(1278, 680), maximised: true},
		{saved: image.Pt(1, 1), monitor: image.Pt(1366, 768), want: shell.MinWindow},
	} {
		got, fits := shell.WindowSize(store.Settings{WindowWidth: test.saved.X, WindowHeight: test.saved.Y}, test.monitor)
		if got != test.want || fits == test.maximised {
			t.Errorf("%+v: got %v, %v", test, got, fits)
		}
	}
}

func TestADroppedFileOfAnUnknownKindIsNamed(t *testing.T) {
	h := scenetest.New(t)
	h.DropFile("photo.jpg", "")
	h.Want("Cannot open photo.jpg", ".toml")
}

func TestADroppedFilePausesTheRoundUnderIt(t *testing.T) {
	h := scenetest.New(t)
	h.Press(ebiten.KeyDigit1, ebiten.KeyArrowDown)
	h.DropFile("gift.toml", "version = 1\nmode = 'pocket'\n")
	h.Want("Gallery")
	h.Press(ebiten.KeyEscape)
	h.Want("Paused")
}

func TestABadSettingIsExplainedInThePlayersLanguage(t *testing.T) {
	dir := t.TempDir()
	scenetest.WriteFile(t, filepath.Join(dir, "settings.toml"), "volume = 500\nlanguage = 'zh-Hans'\n")
	scenetest.NewIn(t, dir).Want("settings.toml:1: volume 必须是 0 到 100 之间的整数")
}
