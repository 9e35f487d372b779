package scenes

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/store"
	"snake/internal/theme"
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
	h := newHarness(t)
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
	h := newHarness(t)
	h.press(ebiten.KeyG, muteKey)
	h.want("Sound off")
	h.input(controls.Input{Pressed: []ebiten.Key{ebiten.KeyEnter}, Alt: true})
	h.want("Game modes")
	h.close()

	h = harnessIn(t, h.dir)
	if !h.Settings.Mute || !h.Settings.Fullscreen {
		t.Fatalf("the next start has %+v", h.Settings)
	}
	if h.press(ebiten.KeyF11, muteKey); h.Settings.Mute || h.Settings.Fullscreen {
		t.Errorf("pressed again, they leave %+v", h.Settings)
	}
}

func TestTheMuteKeyYieldsToTypingAndSteering(t *testing.T) {
	h := newHarness(t)
	h.press(ebiten.KeyDigit1)
	h.frame.Ask("Name", "", 8, func(string) {})
	h.press(muteKey, ebiten.KeyEnter)
	h.ChangeSettings(func(s *store.Settings) { s.Keys[controls.WASD][0] = muteKey.String() })
	if h.Settings.Mute {
		t.Error("typing muted the game")
	}
	if h.press(muteKey); h.Settings.Mute {
		t.Error("steering muted the game")
	}
}

func TestAnUnknownThemeCostsOnlyTheTheme(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "settings.toml"), "theme = 'plaid'\nvolume = 30\n")
	h := harnessIn(t, dir)
	h.want("settings.toml", "night")
	if h.Theme != theme.Default() || h.Settings.Volume != 30 {
		t.Errorf("theme %s, volume %d", h.Theme.ID, h.Settings.Volume)
	}
}

func TestTheWindowFitsTheMonitor(t *testing.T) {
	for _, test := range []struct{ saved, monitor, want image.Point }{
		{monitor: image.Pt(1366, 768), want: usualWindow},
		{monitor: image.Pt(800, 600), want: image.Pt(800, 600)},
		{saved: image.Pt(900, 700), monitor: image.Pt(1366, 768), want: image.Pt(900, 700)},
		{saved: image.Pt(2400, 1300), monitor: image.Pt(1366, 768), want: image.Pt(1366, 768)},
		{saved: image.Pt(1, 1), monitor: image.Pt(1366, 768), want: leastWindow},
	} {
		if got := windowSize(store.Settings{WindowWidth: test.saved.X, WindowHeight: test.saved.Y}, test.monitor); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestADroppedFileOfAnUnknownKindIsNamed(t *testing.T) {
	h := newHarness(t)
	h.dropFile("photo.jpg", "")
	h.want("Cannot open photo.jpg", ".toml")
}

func TestADroppedFilePausesTheRoundUnderIt(t *testing.T) {
	h := newHarness(t)
	h.press(ebiten.KeyDigit1, ebiten.KeyArrowDown)
	h.dropFile("gift.toml", "version = 1\nmode = 'pocket'\n")
	h.want("Mixer")
	h.press(ebiten.KeyEscape)
	h.want("Paused")
}

func writeFile(t testing.TB, path, text string) {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// dropFile drops a new file on the window.
func (h *harness) dropFile(name, text string) {
	dir := h.t.TempDir()
	writeFile(h.t, filepath.Join(dir, name), text)
	h.input(controls.Input{Dropped: droppedDir{os.DirFS(dir), dir}})
}

// droppedDir knows the paths of its files, as Ebitengine's dropped files do.
type droppedDir struct {
	fs.FS
	dir string
}

type droppedEntry struct {
	fs.DirEntry
	dir string
}

func (e droppedEntry) AbsPath() string { return filepath.Join(e.dir, e.Name()) }

func (d droppedDir) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(d.FS, name)
	for i, entry := range entries {
		entries[i] = droppedEntry{entry, d.dir}
	}
	return entries, err
}

func TestABadSettingIsExplainedInThePlayersLanguage(t *testing.T) {
	dir := t.TempDir()
	if err := store.WriteFile(filepath.Join(dir, "settings.toml"), []byte("volume = 500\nlanguage = 'zh-Hans'\n")); err != nil {
		t.Fatal(err)
	}
	harnessIn(t, dir).want("settings.toml:1: volume 必须是 0 到 100 之间的整数")
}

func TestGoingFullScreenUnderTheMouseKeepsTheFocus(t *testing.T) {
	h := newHarness(t)
	list := &h.top().(*menu).list
	hover := controls.Input{Mouse: controls.Mouse{At: image.Pt(150, 400), Moved: true}}
	h.size = image.Pt(1366, 768)
	if h.input(hover); list.Focus != 0 {
		t.Fatalf("the focus went to row %d", list.Focus)
	}
	h.wait(time.Second)
	if h.input(hover); list.Focus == 0 {
		t.Error("the mouse no longer moves the focus")
	}
}

func TestTheClickThatFocusesTheWindowDoesNothingElse(t *testing.T) {
	gained := controls.Input{FocusGained: true}
	for order, inputs := range map[string]func(click controls.Input) []controls.Input{
		"focus first": func(click controls.Input) []controls.Input { return []controls.Input{gained, click} },
		"click first": func(click controls.Input) []controls.Input { return []controls.Input{click, gained} },
		"together": func(click controls.Input) []controls.Input {
			click.FocusGained = true
			return []controls.Input{click}
		},
	} {
		h := newHarness(t)
		h.press(ebiten.KeyDigit1, keyDown)
		round := h.playing()
		h.input(controls.Input{FocusLost: true})
		h.input(inputs(controls.Click(h.find("Restart")))...)
		if h.playing() != round || round.list.Focus != 0 {
			t.Fatalf("%s: the click reached the pause", order)
		}
		h.wait(time.Second)
		if h.click("Restart"); h.playing() == round {
			t.Errorf("%s: the next click did nothing", order)
		}
	}
}

func TestTheClickThatFocusesTheWindowDrawsNothingWhileItIsHeld(t *testing.T) {
	h, e := inEditor(t)
	h.input(controls.Input{FocusLost: true}, controls.Input{FocusGained: true})
	h.drag(e, 10, 10, 20, 10)
	if walls(e) != 0 {
		t.Errorf("it drew %d walls", walls(e))
	}
}
