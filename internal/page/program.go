package page

import (
	"bytes"
	"compress/gzip"
	"embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Program is the game for a browser.
type Program struct {
	Packed  []byte // WebAssembly, gzipped
	Runtime []byte // the script that runs it, from the same release of Go
}

// built is empty in a checkout. The packages' build lays a Program over it.
//
//go:embed all:built
var built embed.FS

// Source is the folder of the main package, as it was when this program was built.
var Source string

// Where in the checkout the packages' build lays the parts of a Program.
const (
	PackedPath  = "internal/page/built/game.bin"
	RuntimePath = "internal/page/built/go.js"
)

// Own is the Program that this one carries, or else one built from its Source.
func Own() (p Program, err error) {
	if p.Packed, err = built.ReadFile(strings.TrimPrefix(PackedPath, "internal/page/")); err != nil {
		return Build(checkout(Source))
	}
	p.Runtime, err = built.ReadFile(strings.TrimPrefix(RuntimePath, "internal/page/"))
	return p, err
}

// checkout is the main package's folder. Under -trimpath a program knows only that package's import path,
// which leads to the folder if the game was started from its checkout.
func checkout(source string) string {
	if source == "" || filepath.IsAbs(source) {
		return source
	}
	folder, _ := goTool("", "list", "-f", "{{.Dir}}", source) // Build refuses ""
	return folder
}

// ErrNoSource is a program that carries no page, and does not know the checkout that it was built from.
var ErrNoSource = errors.New("this copy of the game has no page for browsers: use a package, or run it from its checkout")

// inlined are the packages in which a frame spends its time. Inlining in the rest would add an eighth to the download.
var inlined = []string{
	"runtime", "internal/runtime/...", "internal/abi", "math/...", "image", "slices", "sync/...", "internal/sync", "syscall/js",
	"github.com/hajimehoshi/ebiten/v2/...",
	"snake/components", "snake/systems/...", "snake/internal/bot", "snake/internal/champion", "snake/scenes/ui",
}

// Build builds the main package in a folder, whose path must be absolute.
func Build(source string) (p Program, err error) {
	if !filepath.IsAbs(source) {
		return p, ErrNoSource
	}
	dir, err := os.MkdirTemp("", "raspberry-snake")
	if err != nil {
		return p, err
	}
	defer os.RemoveAll(dir)
	wasm := filepath.Join(dir, "game.wasm")
	build := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", wasm, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		build = append(build, "-gcflags="+pattern+"=")
	}
	if _, err := goTool(source, append(build, ".")...); err != nil {
		return p, err
	}
	root, err := goTool(source, "env", "GOROOT")
	if err != nil {
		return p, err
	}
	if p.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return p, err
	}
	data, err := os.ReadFile(wasm)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(data) // a Buffer never fails
	_ = packer.Close()
	p.Packed = packed.Bytes()
	return p, err
}

func goTool(dir string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Env = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	var problems strings.Builder
	command.Stderr = &problems
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w: %s", args[0], err, problems.String())
	}
	return strings.TrimSpace(string(out)), nil
}
