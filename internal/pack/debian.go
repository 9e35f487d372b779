package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

// nfpm is run by version, which keeps it out of the game's dependencies.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

// maintainer has an address because Debian's format needs one. No mail can reach a name that ends in .invalid.
const maintainer = "Raspberry Snake <no-mail@raspberry-snake.invalid>"

// apacheTerms matches the whole of the Apache License, which Debian keeps once for all packages.
var apacheTerms = regexp.MustCompile(`(?s)Apache License\s+Version 2\.0, January 2004.*?END OF TERMS AND CONDITIONS`)

// installed is what the Debian package puts under /usr.
func (r release) installed() ([]file, error) {
	man, err := manPage(r.version)
	files := append(inFolder("share/doc/"+product, r.manual),
		file{name: "bin/snake", data: r.program, executable: true}, // bsdgames owns games/snake, and snake(6)
		file{name: "share/man/man1/snake.1.gz", data: gzipped(man)},
		file{name: "share/applications/" + product + ".desktop", data: r.expandResource(product + ".desktop")},
		file{name: "share/doc/" + product + "/changelog.gz", data: gzipped(r.expandResource("changelog"))},
		file{name: "share/doc/" + product + "/copyright", data: apacheTerms.ReplaceAll(r.notices, []byte("The Apache License 2.0 is in /usr/share/common-licenses/Apache-2.0."))},
		file{name: "share/lintian/overrides/" + product, data: r.expandResource("lintian-overrides")},
	)
	for _, size := range []int{32, 48, 64, 128, 256} {
		files = append(files, file{name: fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/%s.png", size, product), data: iconPNG(size)})
	}
	return files, err
}

func gzipped(data []byte) []byte {
	var out bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid, and a Buffer never fails
	_, _ = compressor.Write(data)
	_ = compressor.Close()
	return out.Bytes()
}

func (r release) debian() (file, error) {
	installed, err := r.installed()
	if err != nil {
		return file{}, err
	}
	dir, err := os.MkdirTemp("", product)
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	if err := writeFiles(dir, append(inFolder("usr", installed), file{name: "nfpm.yaml", data: r.expandResource("nfpm.yaml")})); err != nil {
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
