// Package page is the web page of the game: its files, the program for it, and the ways in which they are served.
// The program is the game's own main package, built as WebAssembly. Package browser starts it.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"image/png"
	"maps"
	"slices"

	"snake/internal/sprite"
)

//go:embed files
var sources embed.FS

// Files are all that a browser is ever given, by name.
type Files map[string][]byte

// manifest tells the page what to load.
type manifest struct {
	Program string `json:"program"`
	Size    int    `json:"size"`
	Runtime string `json:"runtime"`
	Rooms   bool   `json:"rooms"` // the page's address may be a room's link
}

const manifestName = "game.json"

// source is one of the page's own files.
func source(name string) []byte {
	data, _ := sources.ReadFile("files/" + name) // the names are fixed
	return data
}

// workerName is the script that only the static folder has.
const workerName = "worker.js"

// shell is the files that do not depend on the program, and are at hand at once.
func shell() Files {
	files := Files{}
	entries, _ := sources.ReadDir("files") // it is embedded
	for _, entry := range entries {
		files[entry.Name()] = source(entry.Name())
	}
	delete(files, workerName)
	return files
}

const iconName = "icon.png"

// icon is for the tab, and for a phone's home screen.
func icon() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, sprite.Icon(512)) // a Buffer never fails
	return file.Bytes()
}

func digest(data []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(data)) }

// files names the program's after their content, so that a browser may keep them for ever.
func (p Program) files(rooms bool) Files {
	m := manifest{Program: "game-" + digest(p.Packed) + ".bin", Size: len(p.Packed), Runtime: "go-" + digest(p.Runtime) + ".js", Rooms: rooms}
	files := shell()
	files[m.Program], files[m.Runtime], files[iconName] = p.Packed, p.Runtime, icon()
	files[manifestName], _ = json.Marshal(m) // plain data always encodes
	return files
}

// Folder is the page for any web server. After a first visit over HTTPS it works offline.
func (p Program) Folder() Files {
	files := p.files(false)
	names, _ := json.Marshal(slices.Sorted(maps.Keys(files)))
	all, _ := json.Marshal(files)
	files[workerName] = fmt.Appendf(nil, "const names = %s, version = %q;\n%s", names, digest(all), source(workerName))
	return files
}
