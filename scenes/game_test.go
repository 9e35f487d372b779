package scenes_test

import (
	"testing"

	"snake/internal/level"
	"snake/scenes/editor"
	"snake/scenes/gallery"
	"snake/scenes/levels"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/shell"
)

func TestAFileThatIsNotUTF8OpensWithAWarning(t *testing.T) {
	const grid = "\n>...\n....\n....\n....\n"
	for _, c := range []struct {
		file, text string
		open       func(*shell.App, *play.Launcher, string) (shell.Scene, error)
	}{
		{"played.level", "\nname: Z\xfcrich" + grid, levels.OpenFile},
		{"edited.level", "\nname: Z\xfcrich" + grid, func(app *shell.App, rounds *play.Launcher, path string) (shell.Scene, error) {
			return editor.Open(app, rounds, level.Entry{Path: path})
		}},
		{"mode.toml", "\nname = 'Z\xfcrich'\nversion = 1", gallery.OpenFile},
	} {
		h := scenetest.New(t)
		scenetest.WriteFile(t, h.Store.Path(c.file), c.text)
		scene, err := c.open(h.App, h.Rounds, h.Store.Path(c.file))
		if err != nil {
			t.Fatal(err)
		}
		h.Show(scene)
		h.Want(":2: warning", "UTF-8")
	}
}
