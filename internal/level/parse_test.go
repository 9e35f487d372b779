package level

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"snake/internal/lang"
	"snake/internal/textfile"
	"snake/systems/twists"
)

const sample = `version: 1
name: Café: 迷宫
author: Kim
about: Mind the gap.
goal: 15 points, 90 seconds
twists: phantom wrap
rivals: easy hard
lives: 2
speed: 9
raspberries: 4
par: 40 seconds

###..###
#>..A..#
..B..b..
#.A...<#
###..###
`

const nibblesSample = `┏━━━━━━━━┛..┗┓
┃▶..........a┃
┃.++..++..++.┃
┃.+Q..+Q..+Z.┃
┃.m..z.....◀.┃
bcdefghijk..l╋
`

const field4 = "....\n....\n....\n....\n"

func parsed(t testing.TB, path, text string) *File {
	t.Helper()
	file, err := Parse(path, text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestAHeaderIsReadAndWrittenWhole(t *testing.T) {
	file := parsed(t, "a.level", sample)
	if file.Text() != sample {
		t.Errorf("written as:\n%s", file.Text())
	}
	file.Twists = nil
	want := Header{
		Name: "Café: 迷宫", Author: "Kim", About: "Mind the gap.", Goal: Goal{Points: 15, Seconds: 90},
		Rivals: []string{"easy", "hard"}, Lives: 2, Speed: 9, Raspberries: 4, Par: 40 * time.Second,
	}
	if !reflect.DeepEqual(file.Header, want) {
		t.Errorf("read as %+v", file.Header)
	}
}

func TestALevelWithNoHeaderIsNamedAfterItsFile(t *testing.T) {
	if name := parsed(t, "some/My maze.txt", field4).Name; name != "My maze" {
		t.Errorf("named %q", name)
	}
}

func TestGoalsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Goal{
		"12":                             {Points: 12},
		"1 Point":                        {Points: 1},
		"60s":                            {Seconds: 60},
		"20 points in  45 SECONDS":       {Points: 20, Seconds: 45},
		"1,500 points":                   {Points: 1500},
		"1,500 points, 1,200s":           {Points: 1500, Seconds: 1200},
		"15, 90 seconds":                 {Points: 15, Seconds: 90},
		"2 minutes":                      {Seconds: 120},
		"1.5 min":                        {Seconds: 90},
		"1 minute, 30 seconds":           {Seconds: 90},
		"9 pts within 1:05":              {Points: 9, Seconds: 65},
		"9 points or last snake // hard": {Points: 9, LastSnake: true},
		"Last snake standing":            {LastSnake: true},
	} {
		if got := parsed(t, "a.level", "goal："+text+"\n"+field4).Goal; got != want {
			t.Errorf("%q is %+v", text, got)
		}
	}
}

func TestOtherLinesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"par: 45":                    "par: 45 seconds",
		"par: 1 min 5 s":             "par: 65 seconds",
		"raspberries: 1,000":         "raspberries: 1000",
		"twists: None\nrivals: none": "",
	} {
		if got := parsed(t, "a.level", typed+"\n"+field4).Text(); got != parsed(t, "a.level", want+"\n"+field4).Text() {
			t.Errorf("%q is read as:\n%s", typed, got)
		}
	}
}

func TestCommentsAreKeptAndChangeNothing(t *testing.T) {
	file := parsed(t, "a.level", `
		# My first level
		#speed: 20
		// todo: more walls
		name: A // B
		lives: 2 // or 3
		#ab#
		.AB. // two mouths
		// the start:
		>...
		....`)
	want := "# My first level\n#speed: 20\n// todo: more walls\n// or 3\n// two mouths\n// the start:\n" +
		"version: 1\nname: A // B\nlives: 2\n\n#ab#\n.AB.\n>...\n....\n"
	if file.Text() != want || parsed(t, "a.level", want).Text() != want {
		t.Errorf("written as:\n%s", file.Text())
	}
}

func TestSpacesAreFloor(t *testing.T) {
	for name, c := range map[string]struct{ typed, want string }{
		"between walls":  {"#####\n#>  #\n # \u00a0 # \n#####", "#####\n#>..#\n#...#\n#####"},
		"at open edges":  {"  ## ##\n   >  #\n  #    \n  ## ##", "##.##\n.>..#\n#....\n##.##"},
		"in a whole row": {"     \n## ##\n#>  #\n     \n \n## ##\n     ", "##.##\n#>..#\n.....\n##.##"},
	} {
		if file := parsed(t, "a.level", c.typed); !file.Equal(parsed(t, "a.level", c.want).Grid) {
			t.Errorf("%s: read as:\n%s", name, file.Text())
		}
	}
}

func TestTwistsArePartedBySpacesOrCommas(t *testing.T) {
	want := twists.Merge([]twists.Twist{twists.Wrap, twists.Timer.With(30), twists.Phantom})
	for _, list := range []string{"wrap timer=30 phantom", "Wrap, TIMER = 30,phantom,", "timer=30, wrap  phantom wrap"} {
		if got := parsed(t, "a.level", "twists: "+list+"\n"+field4).Header; showTwists(got) != showTwists(Header{Twists: want}) {
			t.Errorf("%q is %s", list, showTwists(got))
		}
	}
}

func TestUntidyFilesGiveTheSameLevel(t *testing.T) {
	ending := func(end string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, "\n", end) }
	}
	untidy := map[string]func(string) string{
		"CRLF":             ending("\r\n"),
		"trailing spaces":  ending(" \t\n"),
		"indented":         ending("\n  "),
		"double spaced":    ending("\n\n"),
		"BOM":              func(s string) string { return "\ufeff" + s },
		"blank lines":      func(s string) string { return "\n \n" + s + "\n\n" },
		"in a code fence":  func(s string) string { return "```text\n" + s + "```\n" },
		"no final newline": strings.TrimSpace,
		"capital keys":     strings.NewReplacer("name:", "NAME :", "goal: ", "Goal:").Replace,
		"UTF-16": func(s string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(ending("\r\n")(s))
			return encoded
		},
	}
	for name, clean := range map[string]string{"a.level": sample, "a.GNL": nibblesSample} {
		for how, spoil := range untidy {
			path := filepath.Join(t.TempDir(), name)
			if err := os.WriteFile(path, []byte(spoil(clean)), 0o644); err != nil {
				t.Fatal(err)
			}
			if file, err := Read(path); err != nil || file.Text() != parsed(t, name, clean).Text() {
				t.Errorf("%s, %s: it differs (%v)", name, how, err)
			}
		}
	}
}

func TestErrorsAreInThePlayersLanguage(t *testing.T) {
	_, err := Parse("a.level", "speed: fast\n....\n")
	lang.Use("zh-Hans")
	defer lang.Use(lang.English)
	if want := `a.level:1:8: speed：必须是 1 到 60 的整数，不能是 "fast"`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestErrorsNameTheLineTheColumnAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", "a.level:1:1: there is no grid"},
		{"\n....\n  ..?.\n", "a.level:3:5: '?' is not a tile"},
		{"....\n.\t..\n", `a.level:2:2: '\t' is not a tile`},
		{"....\n.\xb7..\n", "a.level:2:2: this character cannot be read: save the file as UTF-8"},
		{"# # # #\n# > . #\n# . . #\n# # # #\n", "a.level:1:2: these spaces may be floor or only separate the tiles"},
		{"#####\n#>  #\n#  #\n#####\n", "a.level:3:5: this row has 4 cells, but the one on line 1 has 5: write . for floor"},
		{"#####\n# oops.é\n", "a.level:2:8: 'é' is not a tile"},
		{"....\n..\u012e.\n", "a.level:2:3: 'Į' is not a tile"},
		{"....\n...\n", "a.level:2:4: this row has 3 cells, but the one on line 1 has 4"},
		{"...\n...\n...\n...\n", "a.level:1:1: the board is 3x4"},
		{strings.Repeat(".", 513), "a.level:1:513: a board has at most 512 columns"},
		{strings.Repeat("....\n", 513), "a.level:513:1: a board has at most 512 rows"},
		{"colour: red\n", `a.level:1:1: unknown key "colour": choose from version, name`},
		{"name: a\nName: b\n", "a.level:2:1: name is already given on line 1"},
		{"version: 3\n", "a.level:1:10: version: this level needs a newer game"},
		{"speed:  0\n", "a.level:1:9: speed: it must be a whole number from 1 to 60"},
		{"goal: win\n", `a.level:1:7: goal: write it like "15 points"`},
		{"goal: 10 points in 60\n", `a.level:1:7: goal: the time needs a unit, as in "in 60 seconds"`},
		{"goal: last snake in 60\n", "a.level:1:7: goal: the time needs a unit"},
		{"goal: 1,5 s\n", `a.level:1:7: goal: "1,5" may be one number or two`},
		{"goal: 1,5000 points\n", `a.level:1:7: goal: "1,5000" may be one number or two`},
		{"goal: 1.500 points\n", "a.level:1:7: goal: write it like"},
		{"goal: 1, 500 points\n", "a.level:1:7: goal: the points are given twice, as 1 and as 500"},
		{"goal: 30 s, 60 s\n", "a.level:1:7: goal: the time is given twice"},
		{"goal: 0.01 minutes\n", "a.level:1:7: goal: it must be a whole number of seconds"},
		{"goal: 99999999999999 minutes\n", "a.level:1:7: goal: it must be a whole number of seconds from 1 to 3600"},
		{"goal: 5 points and last snake\n", "a.level:1:7: goal: write it like"},
		{"twists: timer=30 timer=60\n", "a.level:1:9: twists: timer is given twice, as timer=30 and as timer=60"},
		{"lives: 3 4\n", "a.level:1:8: lives: it must be a whole number"},
		{"....\n.Q.Q\n....\n....\n", "a.gnl:2:4: the two ends of a warp must not touch"},
		{"par: 3 weeks\n", `a.level:1:6: par: write it like "45 seconds"`},
		{"twists: wrap nope\n", `a.level:1:9: twists: unknown twist "nope"`},
		{"twists: peaceful\ngoal: last snake\n", "a.level:2:7: goal: twists peaceful and survivor cannot be combined"},
		{"rivals: http://localhost:8000\n", "a.level:1:9: rivals: unknown bot"},
		{"name: " + strings.Repeat("x", 41), "a.level:1:7: name: it may have at most 40 characters"},
		{"....\n.#..\n", "a.gnl:2:2: '#' is not a tile"},
		{"Q...\n....\n....\n....\n", "a.gnl:1:1: a warp needs the three cells"},
		{"b...\n.R..\n....\n....\n", "a.gnl:2:2: a warp needs the three cells"},
	} {
		path, _, _ := strings.Cut(c.want, ":")
		if _, err := Parse(path, c.text); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big.level")
	if err := os.WriteFile(path, []byte(field4+strings.Repeat("\n", MaxFileSize)), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path); err == nil || !strings.Contains(err.Error(), "larger than 4 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestNibblesLevelsBecomeOurOwnTiles(t *testing.T) {
	want := `
		##########..##
		#>...........#
		#.AA..AA..JJ.#
		#.AA..AA..JJ.#
		#.^..j.....<.#
		##########..##`
	if file := parsed(t, "a.gnl", nibblesSample); !file.Equal(parsed(t, "a.level", want).Grid) {
		t.Errorf("read as:\n%s", file.Text())
	}
	if file := parsed(t, "a.gnl", "p...\n....\n..Q.\n....\n"); !strings.HasSuffix(file.Text(), ">...\n.@@.\n.@@.\n....\n") {
		t.Errorf("a lone warp is read as:\n%s", file.Text())
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{sample, field4, "name: \x1b[2J\n" + field4, "# a b\n// c\n#> @#\n     \n#####\n#A@A#", "AB.A\nBA.a\n^.CC\n#CC.\n", "twists: timer=5, wrap\ngoal: 3\n" + field4} {
		f.Add(seed, false)
	}
	f.Add(nibblesSample, true)
	f.Add("....\n.R.R\n.r..\n.o.p\n", true)
	f.Fuzz(func(t *testing.T, text string, nibbles bool) {
		file, err := Parse(map[bool]string{false: "a.level", true: "a.gnl"}[nibbles], text)
		if err != nil {
			return
		}
		written := file.Text()
		if again := parsed(t, "a.level", written).Text(); again != written {
			t.Fatalf("written as %q, then as %q", written, again)
		}
		if slices.ContainsFunc([]string{file.Name, file.Author, file.About}, func(s string) bool { return s != textfile.Printable(s) }) {
			t.Fatalf("the header is not plain text: %q", written)
		}
		if file.Playable() == nil {
			file.Rivals = nil
			playOn(t, &file.Level, 1, 20)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	usual, err := BuiltIn()[29].Read()
	if err != nil {
		b.Fatal(err)
	}
	tiled := func(across, down int) string {
		var rows strings.Builder
		for y := range down {
			row := []string{"#.......", "....#...", "........"}[y%3]
			rows.WriteString(strings.Repeat(row, 64)[:across] + "\n")
		}
		return rows.String()
	}
	for name, text := range map[string]string{"39x25": usual.Text(), "92x66": tiled(92, 66), "512x512": tiled(512, 512)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := parsed(b, "a.level", text).Playable(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
