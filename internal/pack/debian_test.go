package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"snake/internal/cli"
)

// A shared library that is loaded by name is in no table of the program, so this reads the source.
func TestTheDebianPackageNamesEveryLibraryThatIsLoaded(t *testing.T) {
	t.Chdir("../..")
	sources, err := target{"linux", "amd64"}.goTool("list", "-deps", "-f", "{{if .Module}}{{range .GoFiles}}{{$.Dir}}/{{.}}\n{{end}}{{end}}", ".")
	if err != nil {
		t.Fatal(err)
	}
	packageOf := map[string]string{
		"libdl": "libc", "libpthread": "libc", "libglesv2": "libgles",
		"libopengl": "libgl", "libglesv1_cm": "libgles", "libgles_cm": "libgles", // only for contexts that Ebitengine never asks for
	}
	soname, found := regexp.MustCompile(`"(lib[\w-]+)\.so\.\d`), 0
	for name := range strings.Lines(sources) {
		source, err := os.ReadFile(strings.TrimSpace(name))
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range soname.FindAllSubmatch(source, -1) {
			library := strings.ToLower(string(match[1]))
			if other, ok := packageOf[library]; ok {
				library = other
			}
			if found++; !regexp.MustCompile(`\b` + library + `-?\d`).MatchString(resource("nfpm.yaml")) {
				t.Errorf("nfpm.yaml lacks %s, for %s", library, name)
			}
		}
	}
	if found < 10 {
		t.Errorf("only %d libraries were found", found)
	}
}

func TestTheManPageHasEveryCommandAndFlagOfTheHelp(t *testing.T) {
	page, err := manPage("1.2.3")
	if err != nil {
		t.Fatal(err)
	}
	sections := strings.Split(string(page), `.SS "snake `)[1:]
	commands := cli.Grammar().Leaves(true)
	if len(sections) != len(commands) || len(commands) < 10 {
		t.Fatalf("%d sections for %d commands", len(sections), len(commands))
	}
	for i, command := range commands {
		var help strings.Builder
		cli.Run(append(strings.Fields(command.Path()), "--help"), cli.Streams{Out: &help})
		for _, want := range append(regexp.MustCompile(`--[a-z-]+\S*`).FindAllString(help.String(), -1), command.Help) {
			if want != "--help" && want != "--version" && !strings.Contains(sections[i], roff.Replace(want)) {
				t.Errorf("%s lacks %q", command.Path(), want)
			}
		}
	}
}
