package level

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"snake/assets"
	"snake/internal/store"
	"snake/internal/textfile"
)

// Folder is where levels are kept, in the game's assets and in the player's folder.
const Folder = "levels"

// Extensions are those of levels' files. The game writes the first.
var Extensions = []string{".level", ".txt", ".gnl"}

// Entry is a level that has been found but not read, so that a long list costs little.
type Entry struct {
	ID     string
	Number int  // its place in the campaign or among the puzzles, or 0 for a player's own
	Puzzle bool // it is one of Puzzles
	Path   string
}

// Read opens the level.
func (e Entry) Read() (*File, error) {
	if e.Number == 0 {
		return Read(e.Path)
	}
	text, err := fs.ReadFile(assets.FS, e.Path)
	if err != nil {
		return nil, err
	}
	return Parse(e.Path, string(text))
}

// BuiltIn lists the campaign's levels in order. Their files are named like 07-crossroads.level.
func BuiltIn() []Entry { return listAssets(Folder) }

// Puzzles lists the game's puzzles in order. Their IDs have a prefix, so that they take no name from a player's level.
func Puzzles() []Entry {
	entries := listAssets("puzzles")
	for i := range entries {
		entries[i].ID, entries[i].Puzzle = puzzlePrefix+entries[i].ID, true
	}
	return entries
}

const puzzlePrefix = "puzzle-"

// Shipped lists all levels that come with the game.
func Shipped() []Entry { return append(BuiltIn(), Puzzles()...) }

func listAssets(folder string) []Entry {
	paths, _ := fs.Glob(assets.FS, folder+"/*") // the pattern is valid
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		_, id, _ := strings.Cut(stem(path), "-")
		entries[i] = Entry{ID: id, Number: i + 1, Path: path}
	}
	return entries
}

// Saved lists the levels in the player's folder. An ID is the file's name without its
// extension, or with it if another level has that ID.
func Saved(home *store.Store) ([]Entry, error) {
	files, err := home.List(Folder, Extensions...)
	taken := make(map[string]bool, len(files))
	for _, entry := range Shipped() {
		taken[entry.ID] = true
	}
	for _, entry := range BuiltIn() {
		taken[strconv.Itoa(entry.Number)] = true
	}
	entries := make([]Entry, len(files))
	for i, file := range files {
		id := stem(file.Name)
		if taken[strings.ToLower(id)] {
			id = file.Name
		}
		taken[strings.ToLower(id)] = true
		entries[i] = Entry{ID: textfile.Printable(id), Path: file.Path}
	}
	return entries, err
}

// Find is the level with an ID or a campaign number, or else the file at a path.
func Find(name string, saved []Entry) (Entry, error) {
	entries := append(Shipped(), saved...)
	number, _ := strconv.Atoi(name)
	file, missing := os.Stat(name)
	// A file that is named with its extension comes before a saved level of that name.
	if missing == nil && !file.IsDir() && stem(name) != name {
		return Entry{Path: name}, nil
	}
	if i := slices.IndexFunc(entries, func(e Entry) bool {
		return strings.EqualFold(e.ID, name) || e.Number > 0 && e.Number == number && !e.Puzzle
	}); i >= 0 {
		return entries[i], nil
	}
	if errors.Is(missing, fs.ErrNotExist) {
		return Entry{}, fmt.Errorf("no level or file is called %q: see 'snake list levels'", name)
	}
	return Entry{Path: name}, nil
}
