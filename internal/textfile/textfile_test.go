package textfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"snake/internal/textfile"
)

func TestEveryWayOfSavingGivesTheSameText(t *testing.T) {
	const want = "name = \"树莓\"\nspeed = 8\n"
	windows := strings.ReplaceAll(want, "\n", "\r\n")
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(want)
	for _, saved := range []string{want, windows, "\uFEFF" + want, strings.ReplaceAll(want, "\n", "\r"), little, big} {
		if got, err := textfile.Read(fileOf(t, saved), 100); got != want || err != nil {
			t.Errorf("%q gave %q, %v", saved, got, err)
		}
	}
}

func fileOf(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheLimit(t *testing.T) {
	if _, err := textfile.Read(fileOf(t, "four"), 4); err != nil {
		t.Error(err)
	}
	if _, err := textfile.Read(fileOf(t, strings.Repeat(" ", 1<<20+1)), 1<<20); err == nil || !strings.HasSuffix(err.Error(), "f.txt: the file is larger than 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAMissingFileIsNamedOnce(t *testing.T) {
	_, err := textfile.Read(filepath.Join(t.TempDir(), "maze.txt"), 10)
	if !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), "maze.txt") != 1 {
		t.Errorf("got %v", err)
	}
}

type mode struct {
	Name  string
	Speed int
	Board struct{ Width int }
	Seats []struct{ Bot string }
}

func TestDecodeTOMLInAnyLetterCase(t *testing.T) {
	const text = "NAME = 'a'\n\n Speed = 3 \n[BOARD]\nwidth = 9\n[[seats]]\nbot = 'x'\n[[seats]]\nbot = 'y'"
	var got mode
	if err := textfile.DecodeTOML("f", text, &got); err != nil || got.Name != "a" || got.Speed != 3 || got.Board.Width != 9 || len(got.Seats) != 2 {
		t.Errorf("got %+v, %v", got, err)
	}
	for key, want := range map[string]int{"speed": 3, "board.width": 5, "width": 0} {
		if got := textfile.KeyLine(text, key); got != want {
			t.Errorf("%s is on line %d, want %d", key, got, want)
		}
	}
}

func TestDecodeTOMLNamesTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"name = 'a'\nsped = 3":   `f:2:1: unknown key "sped"`,
		"\nspeed = 'fast'":       "f:2:9: a value of the wrong kind (string)",
		"\nspeed = [1]":          "f:2:9: a value of the wrong kind (array)",
		"speed = 1\nSpeed = 2":   "f:2: speed is given twice",
		"speed = 1\nspeed = 2":   "f:2:",
		"\n\nname = 'a":          "f:3:",
		"\"\\u001b[2J\" = 'esc'": `f:1:1: unknown key "\x1b[2J"`,
	} {
		if err := textfile.DecodeTOML("f", text, new(mode)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestPrintable(t *testing.T) {
	if got, want := textfile.Printable("小蛇\x1b[2J\u009b\u202e\xff\na\tb"), "小蛇\uFFFD[2J\uFFFD\uFFFD\uFFFD a b"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFileName(t *testing.T) {
	for name, want := range map[string]string{
		"My Maze!":               "my-maze",
		"../../up":               "up",
		`C:\Windows`:             "c-windows",
		"..":                     "untitled",
		"NUL":                    "nul_",
		"迷宫 2":                   "迷宫-2",
		strings.Repeat("蛇", 500): strings.Repeat("蛇", 48),
	} {
		if got := textfile.FileName(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}

func TestTidy(t *testing.T) {
	if got := textfile.Tidy(" Zoe\u0308 \u00a0\tB\x1b "); got != "Zoë B\uFFFD" {
		t.Errorf("got %q", got)
	}
}

func TestTOMLCopiedFromAWebPageOrAWordProcessor(t *testing.T) {
	var into struct{ Name string }
	const spaced = "\n\u00a0name\u00a0=\u00a0'Ada'"
	if err := textfile.DecodeTOML("f", spaced, &into); err != nil || into.Name != "Ada" || textfile.KeyLine(spaced, "name") != 2 {
		t.Errorf("got %q, %v", into.Name, err)
	}
	for _, text := range []string{"name = “Ada”", "name = Ada", "name = tom"} {
		if err := textfile.DecodeTOML("f", text, &into); err == nil || !strings.Contains(err.Error(), "f:1:8: this is not a value: put text in straight quotes") {
			t.Errorf("%s: %v", text, err)
		}
	}
}
