package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.md|\.txt|-\w+)?$`)

// fontNotices names, by module, the file that holds the terms of its fonts.
var fontNotices = map[string]string{
	"golang.org/x/image":                   "font/gofont/ttfs/README",
	"github.com/hajimehoshi/bitmapfont/v4": "README.md",
}

// A library is a module that is linked into the game.
type library struct {
	path, version, dir string
	packages           []string // the folders of those that are linked
}

// notices gathers the terms of Go, of each library in the target's program, and of the fonts.
func (t target) notices() ([]byte, error) {
	libraries, err := t.libraries()
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	out.WriteString("Raspberry Snake contains the following software and fonts.\n")
	section := func(title, text string) {
		fmt.Fprintf(&out, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), title, strings.TrimSpace(text))
	}
	for _, l := range libraries {
		names, err := l.noticeFiles()
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			text, err := os.ReadFile(filepath.Join(l.dir, name))
			if err != nil {
				return nil, err
			}
			section(fmt.Sprintf("%s %s: %s", l.path, l.version, name), string(text))
		}
	}
	section("Open fonts", resource("open-fonts.txt"))
	return out.Bytes(), nil
}

func (t target) libraries() ([]library, error) {
	toolchain, err := t.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	linked, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(toolchain), "\n")
	byPath := map[string]library{"Go": {path: "Go", version: version, dir: root}}
	for line := range strings.Lines(linked) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		byPath[fields[0]] = library{fields[0], fields[1], fields[2], append(byPath[fields[0]].packages, fields[3])}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b library) int { return strings.Compare(a.path, b.path) }), nil
}

// noticeFiles lists the notices at the library's top and beside its linked
// packages. A library with none may not be shipped.
func (l library) noticeFiles() (names []string, err error) {
	for _, dir := range append([]string{l.dir}, l.packages...) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
				name := strings.TrimPrefix(filepath.Join(dir, entry.Name()), l.dir+string(filepath.Separator))
				names = append(names, filepath.ToSlash(name))
			}
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has no licence file in %s", l.path, l.dir)
	}
	if fonts, ok := fontNotices[l.path]; ok {
		names = append(names, fonts)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
