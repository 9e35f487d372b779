package levels_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/editor"
	"snake/internal/level"
	"snake/internal/match"
	"snake/scenes/levels"
	"snake/scenes/scenetest"
	"snake/systems/modes"
)

func TestADroppedLevelOpensOrSaysWhatIsWrong(t *testing.T) {
	h := scenetest.New(t)
	h.DropFile("bad.level", "....\n.?..\n")
	h.Want("is not a tile")
	h.DropFile("flawed.txt", ">#..\n....\n....\n....\n")
	h.Press(ebiten.KeyEnter)
	h.Want("This start faces a wall", "Rectangle")
	h.DropFile("worms.GNL", strings.Repeat("┃......┃\n", 8))
	h.Press(ebiten.KeyEnter)
	h.Want("worms", "Press a direction to start")
}

func withSavedLevels(t testing.TB, count int) *scenetest.Harness {
	h := scenetest.New(t)
	if err := os.Mkdir(h.Store.Path(level.Folder), 0o755); err != nil {
		t.Fatal(err)
	}
	for i := range count {
		if err := os.WriteFile(h.Store.Path(fmt.Sprintf("levels/%04d.level", i)), []byte(new(editor.Blank()).Text()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return h
}

func TestTheListReadsOnlyTheLevelsInView(t *testing.T) {
	h := withSavedLevels(t, 200)
	list := levels.New(h.App, h.Rounds)
	h.Show(list)
	read := list.LevelsRead()
	if read == 0 || read > 15 {
		t.Errorf("%d levels were read", read)
	}
	h.Press(ebiten.KeyDelete, ebiten.KeyArrowUp, ebiten.KeyEnter)
	if saved, _ := level.Saved(h.Store); len(saved) != 199 || saved[0].ID != "0001" {
		t.Errorf("%d levels are left after deleting the first", len(saved))
	}
}

func BenchmarkOpenLevelList(b *testing.B) {
	for _, count := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			h := withSavedLevels(b, count)
			for b.Loop() {
				h.Show(levels.New(h.App, h.Rounds))
				h.Pop()
			}
		})
	}
}

func TestALevelIsOfferedInEverySavedModeThatCanBeRead(t *testing.T) {
	h := scenetest.New(t)
	scenetest.WriteFile(t, h.Store.Path("modes/fine.toml"), "version = 1\nmode = 'pocket'\n")
	scenetest.WriteFile(t, h.Store.Path("modes/oops.toml"), "version = 1\nmode = 'singel'\n")
	h.Show(levels.New(h.App, h.Rounds))
	h.Press(ebiten.KeyArrowLeft)
	h.Want("Mode: fine")
	h.Press(ebiten.KeyArrowRight)
	h.Want("Mode: Single player")
}

func TestALevelsWarningsShowWhenItIsOpened(t *testing.T) {
	for header, want := range map[string]string{
		"goal: last snake":          "cannot be the last snake",
		"goal: 99 points":           "short of 99 points",
		"twists: lives=5\nlives: 2": "has no effect",
	} {
		h := scenetest.New(t)
		h.DropFile("odd.level", header+"\n>...\n....\n....\n....\n")
		h.Want("odd.level:1:1: warning", want)
	}
}

func TestALevelIsChosenAndPlayedInAnotherModeByTouch(t *testing.T) {
	h := withSavedLevels(t, 2)
	h.UsePhone()
	transfer := h.UseTransfer()
	h.Show(levels.New(h.App, h.Rounds))
	h.Tap("0001")
	h.WantFits()
	if h.Tap("Download"); len(transfer.Downloaded) != 1 || filepath.Base(transfer.Downloaded[0]) != "0001.level" {
		t.Errorf("%v were downloaded", transfer.Downloaded)
	}
	h.ScrollTo("9. Four Corners", image.Pt(100, 720))
	h.Tap("9. Four Corners")
	h.Tap("►")
	h.Tap("Play")
	h.Send(controls.Input{})
	if setup := h.Playing().Setup(); setup.Level.Name != "Four Corners" || setup.Mode == match.Default(modes.Single).Mode {
		t.Errorf("it plays %s in %v", setup.Level.Name, setup.Mode)
	}
}

func TestTheWordsAboutEveryLevelFit(t *testing.T) {
	h := scenetest.New(t)
	h.Show(levels.New(h.App, h.Rounds))
	for range len(level.BuiltIn()) + len(level.Puzzles()) {
		h.WantFits()
		h.Press(ebiten.KeyArrowDown)
	}
	h.Show(levels.NewPicker(h.App, h.Rounds, match.Default(modes.Multi), func(match.Setup) {}))
	h.WantFits()
}
