package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// nfpm is run by version, which keeps it out of the game's dependencies.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

// installed is what the Debian package puts under /usr.
func (r release) installed() []file {
	files := append(inFolder("share/doc/"+product, r.manual),
		file{name: "bin/snake", data: r.program, executable: true}, // bsdgames owns games/snake
		file{name: "share/applications/" + product + ".desktop", data: r.expandResource(product + ".desktop")},
		file{name: "share/doc/" + product + "/copyright", data: r.notices},
	)
	for _, size := range []int{32, 48, 64, 128, 256} {
		files = append(files, file{name: fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/%s.png", size, product), data: iconPNG(size)})
	}
	return files
}

func (r release) debian() (file, error) {
	dir, err := os.MkdirTemp("", product)
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	if err := writeFiles(dir, append(inFolder("usr", r.installed()), file{name: "nfpm.yaml", data: r.expandResource("nfpm.yaml")})); err != nil {
		return file{}, err
	}
	name := fmt.Sprintf("%s_%s_%s.deb", product, r.version, r.arch)
	command := exec.Command("go", "run", nfpm, "package", "--target", name)
	command.Dir, command.Stderr = dir, os.Stderr
	if err := command.Run(); err != nil {
		return file{}, fmt.Errorf("nfpm: %w", err)
	}
	data, err := os.ReadFile(filepath.Join(dir, name))
	return file{name: name, data: data}, err
}
