package sprite

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"snake/assets"
	"snake/internal/theme"
)

func parse(text string) (*Sprite, error) {
	return load(fstest.MapFS{"s.toml": {Data: []byte(text)}}, "s.toml")
}

// sketch paints a sprite ten pixels wide, with # for each that is more than half covered.
func sketch(t *testing.T, text string, links Neighbours) string {
	t.Helper()
	s, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	picture := s.Paint(Options{Theme: theme.Default(), Size: 10, Links: links})
	var rows strings.Builder
	for y := range 10 {
		for x := range 10 {
			rows.WriteByte(".#"[picture.RGBAAt(x, y).A/128])
		}
		rows.WriteByte(' ')
	}
	return strings.TrimSpace(rows.String())
}

func TestShapes(t *testing.T) {
	const empty = ".......... "
	for shape, want := range map[string]string{
		"circles = [[50, 50, 20]]":          strings.Repeat(empty, 3) + "....##.... ...####... ...####... ....##.... ",
		"ovals = [[50, 20, 20, 9, 90]]":     "....##.... ....##.... ....##.... ....##.... ",
		"boxes = [[10, 0, 40, 20]]":         ".###...... .###...... ",
		"lines = [[5, 5, 35, 5, 35, 25]]":   "####...... ...#...... ...#...... ",
		"polygons = [[0, 0, 34, 0, 0, 34]]": "###....... ##........ #......... ",
		"arcs = [[25, 25, 20, 180, 270]]":   ".##....... ##........ #......... ",
	} {
		if strings.HasPrefix(shape, "lines") || strings.HasPrefix(shape, "arcs") {
			shape += ", grow = 6"
		}
		if strings.HasPrefix(shape, "ovals") {
			shape += ", grow = 1"
		}
		want += strings.Repeat(empty, 10-len(strings.Fields(want)))
		if got := sketch(t, `layers = [{ fill = "ink", `+shape+` }]`, 0); got != strings.TrimSpace(want) {
			t.Errorf("%s:\n%s", shape, strings.ReplaceAll(got, " ", "\n"))
		}
	}
}

func TestBoxesStretchIntoNeighbours(t *testing.T) {
	const up, right, upRight = 1, 4, 2
	wall := "joins = true\nlayers = [{ fill = 'wall', boxes = [[30, 30, 70, 70]] }]"
	for links, top := range map[Neighbours]string{up | right: "...####... ", up | right | upRight: "...####### "} {
		want := strings.Repeat(top, 3) + strings.Repeat("...####### ", 4) + strings.Repeat(".......... ", 3)
		if got := sketch(t, wall, links); got != strings.TrimSpace(want) {
			t.Errorf("links %08b:\n%s", links, strings.ReplaceAll(got, " ", "\n"))
		}
	}
	kinds := map[Neighbours]bool{}
	for n := range 256 {
		kinds[Neighbours(n).Joined()] = true
	}
	if len(kinds) != 47 {
		t.Errorf("%d kinds of wall", len(kinds))
	}
}

func TestEverySpriteShowsInEveryTheme(t *testing.T) {
	files, _ := fs.Glob(assets.FS, "sprites/*.toml")
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), ".toml")
		for _, th := range theme.All() {
			for _, size := range []int{0, 1, 4} {
				Named(name).Paint(Options{Theme: th, Size: size})
			}
			if picture := Named(name).Paint(Options{Theme: th, Size: 24}); !strings.ContainsFunc(string(picture.Pix), func(r rune) bool { return r != 0 }) {
				t.Errorf("%s is blank in %s", name, th.ID)
			}
		}
	}
	if Named("no-such-sprite") != nil || Named("../themes/garden") != nil {
		t.Error("found a sprite that has no file")
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		``:                              "neither layers nor dots",
		`layers = [{ fill = "mauve" }]`: `no role "mauve"`,
		`layers = [{ fill = "ink", lines = [[1, 2, 3]] }]`: "two or more points",
		"inks = ['ink']\ndots = '## #'":                    `"#" is not 2`,
		"inks = ['ink']\ndots = '#o#'":                     `"#o#" is not 3 of ".#"`,
		"inks = ['ink']\ndots = '#'\nmotion = 'hop'":       `motion "hop"`,
	} {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// greyCell is sprites on the floor, without their hues.
func greyCell(th *theme.Theme, slot int, names ...string) *image.Gray {
	const size = 24
	cell := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(cell, cell.Rect, image.NewUniform(th.Board.Floor), image.Point{}, draw.Src)
	for _, name := range names {
		draw.Draw(cell, cell.Rect, Named(name).Paint(Options{Theme: th, Size: size, Slot: slot}), image.Point{}, draw.Over)
	}
	grey := image.NewGray(cell.Rect)
	draw.Draw(grey, grey.Rect, cell, image.Point{}, draw.Src)
	return grey
}

func wantAllDifferent(t *testing.T, th *theme.Theme, cells map[string]*image.Gray) {
	t.Helper()
	for a, first := range cells {
		for b, second := range cells {
			differing := 0
			for i := range first.Pix {
				if max(first.Pix[i], second.Pix[i])-min(first.Pix[i], second.Pix[i]) > 40 {
					differing++
				}
			}
			if a < b && differing < len(first.Pix)/25 {
				t.Errorf("%s: in grey, %s and %s differ in only %d pixels", th.ID, a, b, differing)
			}
		}
	}
}

func TestNothingDiffersByHueAlone(t *testing.T) {
	for _, th := range theme.All() {
		things, players := map[string]*image.Gray{}, map[string]*image.Gray{}
		for name := range strings.FieldsSeq(`raspberry raspberry-pair raspberry-star golden poison scrap key wall block
			stone mine warning warp warp-exit halve double shield reverse crate crate-target gate gate-coin patrol patrol-next
			arrow arrow-fading rift rift-ghost rift-closing bridge bridge-star`) {
			things[name] = greyCell(th, 0, name)
		}
		for slot := range theme.Slots {
			pattern := string(th.Player(slot).Pattern)
			players[pattern] = greyCell(th, slot, "player", pattern)
		}
		wantAllDifferent(t, th, things)
		wantAllDifferent(t, th, players)
	}
}

// standsOut marks the pixels of a sprite that are plainly lighter or darker than the floor.
func standsOut(th *theme.Theme, name string) (marks []bool, count int) {
	floor := greyCell(th, 0).Pix[0]
	for _, grey := range greyCell(th, 0, name).Pix {
		mark := max(grey, floor)-min(grey, floor) > 70
		if marks = append(marks, mark); mark {
			count++
		}
	}
	return marks, count
}

func TestDangersAreNeverDim(t *testing.T) {
	for _, th := range theme.All() {
		for _, danger := range []string{"poison", "mine", "patrol", "rift"} {
			if marks, count := standsOut(th, danger); count < len(marks)/4 {
				t.Errorf("%s: only %d of the %d pixels of %s stand out", th.ID, count, len(marks), danger)
			}
		}
	}
}

func TestWithOneColourDangersHaveAnotherShapeThanFood(t *testing.T) {
	for _, th := range theme.All() {
		if th.Style != theme.Matrix {
			continue
		}
		food, foodCount := standsOut(th, "raspberry")
		for _, danger := range []string{"poison", "mine", "patrol"} {
			marks, count := standsOut(th, danger)
			shared := 0
			for i := range marks {
				if marks[i] && food[i] {
					shared++
				}
			}
			if percent := 100 * shared / (foodCount + count - shared); percent > 35 {
				t.Errorf("%s: %s and a raspberry have %d%% of their dots in common", th.ID, danger, percent)
			}
		}
	}
}

func TestIconFillsAnySize(t *testing.T) {
	for _, size := range []int{16, 100} {
		icon := Icon(size)
		if icon.Rect != image.Rect(0, 0, size, size) || icon.RGBAAt(0, 0) != (color.RGBA{}) || icon.RGBAAt(size/2, size/2).A != 255 {
			t.Errorf("the %d-pixel icon is not a rounded square of that size", size)
		}
	}
}

func TestTheManualsExampleLoads(t *testing.T) {
	page, err := os.ReadFile("../../docs/adding-a-theme.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```toml")
	example, _, _ = strings.Cut(example, "```")
	if _, err := parse(example); err != nil {
		t.Error(err)
	}
}

func BenchmarkPaint(b *testing.B) {
	for b.Loop() {
		Named("raspberry").Paint(Options{Theme: theme.Default(), Size: 96})
	}
}

// BenchmarkPaintWalls is what a level costs when it is first drawn at a size, at the worst.
func BenchmarkPaintWalls(b *testing.B) {
	for b.Loop() {
		for i := range 256 {
			if links := Neighbours(i); links == links.Joined() {
				Named("wall").Paint(Options{Theme: theme.Default(), Size: 38, Links: links})
			}
		}
	}
}
