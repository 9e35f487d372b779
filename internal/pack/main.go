// Command pack builds the release packages into .dist. Run it from the top of
// the checkout:
//
//	go run ./internal/pack 0.2.0
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/alecthomas/kong"

	"snake/internal/page"
)

const (
	product = "raspberry-snake"
	outDir  = ".dist"
)

type options struct {
	Version     string   `arg:"" optional:"" help:"The release, such as 0.2.0."`
	Only        []string `placeholder:"TARGET" help:"Build only these, such as linux_amd64,windows_amd64."`
	CompileOnly bool     `help:"Check that every target compiles, and write nothing."`
}

// Validate admits only what Debian and macOS both take as a version.
func (o options) Validate() error {
	if !o.CompileOnly && !regexp.MustCompile(`^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}$`).MatchString(o.Version) {
		return errors.New("give a version of three numbers, such as 0.2.0")
	}
	for _, name := range o.Only {
		if !slices.ContainsFunc(targets, func(t target) bool { return t.String() == name }) {
			return fmt.Errorf("--only: %q is not one of %v", name, targets)
		}
	}
	return nil
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("pack"), kong.Description("Build the release packages into "+outDir+"."))
	command.FatalIfErrorf(run(o))
}

func run(o options) error {
	if _, err := os.Stat("go.mod"); err != nil {
		return errors.New("run this from the top of the checkout")
	}
	fmt.Fprintln(os.Stderr, "Building for browsers")
	checkout, _ := filepath.Abs(".") // go.mod has been found there
	web, err := page.Build(checkout)
	if err != nil {
		return err
	}
	var packages []file
	for _, t := range targets {
		if o.Only != nil && !slices.Contains(o.Only, t.String()) {
			continue
		}
		fmt.Fprintln(os.Stderr, "Building", t)
		if o.CompileOnly {
			if _, err := t.compile(o.Version, web); err != nil {
				return err
			}
			continue
		}
		built, err := t.packages(o.Version, web)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		packages = append(packages, built...)
	}
	if o.CompileOnly {
		return nil
	}
	folder, err := webFolder(o.Version, web)
	if err != nil {
		return err
	}
	packages = append(packages, folder...)
	packages = append(packages, file{name: product + "_" + o.Version + "_checksums.txt", data: checksums(packages)})
	if err := writeFiles(outDir, packages); err != nil {
		return err
	}
	for _, p := range packages {
		fmt.Println(filepath.Join(outDir, p.name))
	}
	return nil
}

// checksums is in the form that sha256sum -c reads.
func checksums(files []file) (sums []byte) {
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	return sums
}
