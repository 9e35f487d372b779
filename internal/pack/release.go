package main

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"snake/internal/page"
)

//go:embed files
var resources embed.FS

// A release is what goes into one target's packages.
type release struct {
	target
	version          string
	web              page.Program
	program, notices []byte
	manual           []file
}

func (t target) packages(version string, web page.Program) ([]file, error) {
	r := release{target: t, version: version, web: web}
	var err error
	if r.program, err = t.compile(version, web); err != nil {
		return nil, err
	}
	if r.notices, err = t.notices(); err != nil {
		return nil, err
	}
	if r.manual, err = readManual(os.DirFS(".")); err != nil {
		return nil, err
	}
	switch t.os {
	case "windows":
		return r.forWindows()
	case "darwin":
		return r.archive(zipFormat, r.macApp()...)
	default:
		return r.forLinux()
	}
}

// webFolder is the page for any web server.
func webFolder(version string, web page.Program) ([]file, error) {
	notices, err := target{"js", "wasm"}.notices()
	files, folder := []file{{name: "NOTICES.txt", data: notices}}, web.Folder()
	for _, name := range slices.Sorted(maps.Keys(folder)) {
		files = append(files, file{name: name, data: folder[name]})
	}
	return inFolder(product+"_"+version+"_web", files), err
}

func (r release) forLinux() ([]file, error) {
	archive, err := r.archive(tarFormat,
		file{name: "snake", data: r.program, executable: true},
		file{name: product + ".png", data: iconPNG(256)},
	)
	if err != nil {
		return nil, err
	}
	deb, err := r.debian()
	return append(archive, deb), err
}

// macApp has the program twice. In a bundle, Ebitengine changes to the bundle's folder as it starts,
// so the command line needs a copy outside for relative paths to work.
func (r release) macApp() []file {
	return append(inFolder("Raspberry Snake.app/Contents", []file{
		{name: "Info.plist", data: r.expandResource("Info.plist")},
		{name: "MacOS/snake", data: r.program, executable: true},
		{name: "Resources/icon.icns", data: iconICNS()},
		{name: "Resources/NOTICES.txt", data: r.notices},
	}), file{name: "snake", data: r.program, executable: true})
}

// archive packs files with the manual and the notices, in one folder.
func (r release) archive(format format, files ...file) ([]file, error) {
	folder := fmt.Sprintf("%s_%s_%s", product, r.version, r.target)
	files = slices.Concat(files, r.manual, []file{{name: "NOTICES.txt", data: r.notices}})
	data, err := format.pack(inFolder(folder, files))
	return []file{{name: folder + format.extension, data: data}}, err
}

// expandResource returns a resource with the facts of the release in it.
func (r release) expandResource(name string) []byte {
	facts := strings.NewReplacer("$VERSION", r.version, "$ARCH", r.arch, "$MAINTAINER", maintainer, "$DATE", time.Now().Format(time.RFC1123Z))
	return []byte(facts.Replace(resource(name)))
}

func resource(name string) string {
	data, err := resources.ReadFile("files/" + name)
	if err != nil {
		panic(err) // the names are fixed
	}
	return string(data)
}

// readManual reads the README and the docs, less the docs' tests.
func readManual(checkout fs.FS) (manual []file, err error) {
	for _, root := range []string{"README.md", "docs"} {
		err = fs.WalkDir(checkout, root, func(name string, entry fs.DirEntry, err error) error {
			if path.Base(name) == "testdata" {
				return fs.SkipDir
			}
			if err != nil || entry.IsDir() || isDocsTest(name) {
				return err
			}
			data, err := fs.ReadFile(checkout, name)
			manual = append(manual, file{name: name, data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return manual, nil
}

// isDocsTest leaves in the example module, which the manual links to.
func isDocsTest(name string) bool { return path.Dir(name) == "docs" && path.Ext(name) == ".go" }
