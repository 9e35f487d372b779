package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

func TestAWindowsProgramGetsAnIconAndAVersion(t *testing.T) {
	r := sample(target{"windows", "amd64"})
	t.Chdir(t.TempDir())
	if err := writeFiles(".", []file{{name: "empty.go", data: []byte("package main\nfunc main() {}")}}); err != nil {
		t.Fatal(err)
	}
	if _, err := r.goTool("build", "-trimpath", "-ldflags=-s -w", "empty.go"); err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile("empty.exe")
	if err == nil {
		program, err = r.withResources(program)
	}
	if err != nil {
		t.Fatal(err)
	}
	set, err := winres.LoadFromEXE(bytes.NewReader(program))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := set.GetIcon(winres.ID(1)); err != nil {
		t.Error(err)
	}
	info, err := version.FromBytes(set.Get(winres.RT_VERSION, winres.ID(1), version.LangNeutral))
	if err != nil || info.ProductVersion != [4]uint16{1, 2, 3} {
		t.Errorf("got %+v, %v", info, err)
	}
}
