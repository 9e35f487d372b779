package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func sample(t target) release {
	return release{target: t, version: "1.2.3", program: []byte("program"), notices: []byte("terms"), manual: []file{{name: "docs/a.md"}}}
}

func TestNoticesCoverWhatEachTargetLinks(t *testing.T) {
	t.Chdir("../..")
	for _, target := range []target{{"linux", "arm64"}, {"windows", "amd64"}} {
		notices, err := target.notices()
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range map[string]bool{
			"\nGo go1.": true, "yohamta/donburi": true, "Apache License": true, "GLFW": true,
			"Bigelow & Holmes": true, "Baekmuk Gulim": true, "SIL OPEN FONT LICENSE": true,
			"pgregory.net/rapid": false, // only tests use it
		} {
			if got := bytes.Contains(notices, []byte(text)); got != want {
				t.Errorf("%s: %q is in the notices: %t", target, text, got)
			}
		}
	}
}

func TestALibraryWithNoLicenceIsRefused(t *testing.T) {
	if _, err := (library{path: "bare", dir: t.TempDir()}).noticeFiles(); err == nil || !strings.Contains(err.Error(), "bare") {
		t.Errorf("got %v", err)
	}
}

func TestTheMacArchiveHoldsARunnableApp(t *testing.T) {
	r := sample(target{"darwin", "arm64"})
	packed, err := r.archive(zipFormat, r.macApp()...)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed[0].data), int64(len(packed[0].data)))
	if err != nil {
		t.Fatal(err)
	}
	const contents = "raspberry-snake_1.2.3_macos_arm64/Raspberry Snake.app/Contents/"
	if info, err := fs.Stat(archive, contents+"MacOS/snake"); err != nil || info.Mode() != 0o755 {
		t.Errorf("the program is %v, %v", info, err)
	}
	if info, err := fs.Stat(archive, "raspberry-snake_1.2.3_macos_arm64/snake"); err != nil || info.Mode() != 0o755 {
		t.Errorf("the program for the command line is %v, %v", info, err)
	}
	if plist, _ := fs.ReadFile(archive, contents+"Info.plist"); !bytes.Contains(plist, []byte("<string>1.2.3</string>")) {
		t.Errorf("no version in %s", plist)
	}
	icns, _ := fs.ReadFile(archive, contents+"Resources/icon.icns")
	if int(binary.BigEndian.Uint32(icns[4:])) != len(icns) {
		t.Error("the icon misstates its length")
	}
	for rest := icns[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest[4:]):] {
		if _, err := png.DecodeConfig(bytes.NewReader(rest[8:])); err != nil {
			t.Fatalf("icon %s: %v", rest[:4], err)
		}
	}
}

func TestATarArchiveKeepsModesAndNamesNoOwner(t *testing.T) {
	packed, err := sample(target{"linux", "amd64"}).archive(tarFormat, file{name: "snake", executable: true})
	if err != nil {
		t.Fatal(err)
	}
	plain, err := gzip.NewReader(bytes.NewReader(packed[0].data))
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(plain)
	for _, want := range []file{{name: "snake", executable: true}, {name: "docs/a.md"}, {name: "NOTICES.txt"}} {
		got, err := archive.Next()
		if err != nil || got.Name != "raspberry-snake_1.2.3_linux_amd64/"+want.name || got.FileInfo().Mode() != want.mode() || got.Uname != "" {
			t.Fatalf("for %s got %+v, %v", want.name, got, err)
		}
	}
}

func TestTheManualLeavesOutTests(t *testing.T) {
	manual, err := readManual(fstest.MapFS{"README.md": {}, "docs/a_test.go": {}, "docs/example/main.go": {}, "docs/testdata/a.md": {}, "go.mod": {}})
	if err != nil || len(manual) != 2 || manual[0].name != "README.md" || manual[1].name != "docs/example/main.go" {
		t.Errorf("got %+v, %v", manual, err)
	}
}

func TestAVersionIsThreeNumbers(t *testing.T) {
	for version, want := range map[string]bool{"0.1.0": true, "10.20.30": true, "": false, "v1.0.0": false, "1.0": false, "1.02.0": false, "../1.0.0": false} {
		if err := (options{Version: version}).Validate(); (err == nil) != want {
			t.Errorf("%q: %v", version, err)
		}
	}
}

func TestAnUnknownTargetIsRefused(t *testing.T) {
	for name, want := range map[string]bool{"macos_arm64": true, "linux": false} {
		if err := (options{Version: "1.2.3", Only: []string{name}}).Validate(); (err == nil) != want {
			t.Errorf("%q: %v", name, err)
		}
	}
}
