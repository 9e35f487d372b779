package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"snake/internal/page"
)

// A target is a platform that the game is built for.
type target struct{ os, arch string }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
}

func (t target) String() string { return strings.Replace(t.os, "darwin", "macos", 1) + "_" + t.arch }

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}

// compile returns the game's executable, which carries the program for browsers.
func (t target) compile(version string, web page.Program, linkerFlags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", product)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {
		page.PackedPath: filepath.Join(dir, "packed"), page.RuntimePath: filepath.Join(dir, "runtime"),
	}})
	if err == nil {
		err = writeFiles(dir, []file{{name: "packed", data: web.Packed}, {name: "runtime", data: web.Runtime}, {name: "overlay", data: overlay}})
	}
	if err != nil {
		return nil, err
	}
	program := filepath.Join(dir, "snake")
	linkerFlags = append(linkerFlags, "-s", "-w", "-X", "snake/internal/cli.version="+version)
	if _, err := t.goTool("build", "-trimpath", "-overlay", filepath.Join(dir, "overlay"), "-ldflags", strings.Join(linkerFlags, " "), "-o", program, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}
