package scenetest

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"snake/internal/controls"
	"snake/internal/store"
)

// WriteFile writes a text, and makes its folders.
func WriteFile(t testing.TB, path, text string) {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

// DropFile drops a new file on the window.
func (h *Harness) DropFile(name, text string) {
	dir := h.T.TempDir()
	WriteFile(h.T, filepath.Join(dir, name), text)
	h.Input(controls.Input{Dropped: droppedDir{os.DirFS(dir), dir}})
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

// AfterPowerCut starts the game on what has reached the disk so far.
func (h *Harness) AfterPowerCut() *Harness {
	h.T.Helper()
	h.Store.Flush()
	disk := filepath.Join(h.T.TempDir(), "home")
	if err := os.CopyFS(disk, os.DirFS(h.Dir)); err != nil {
		h.T.Fatal(err)
	}
	return NewIn(h.T, disk)
}
