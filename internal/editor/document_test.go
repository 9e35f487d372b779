package editor

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snake/components"
	"snake/internal/level"
	"snake/internal/proptest"
	"snake/systems/tiles"
	"snake/systems/twists"
)

const empty = "...... ...... ...... ...... ......"

// open starts on rows that spaces part.
func open(t *testing.T, rows string) *Document {
	t.Helper()
	file, err := level.Parse("", strings.Join(strings.Fields(rows), "\n"))
	if err != nil {
		t.Fatal(err)
	}
	return newDocument(file.Level)
}

func rowsOf(d *Document) string {
	_, grid, _ := strings.Cut(d.Level().Text(), "\n\n")
	return strings.Join(strings.Fields(grid), " ")
}

// draw makes a stroke through the cells x, y, x, y and so on.
func draw(d *Document, brush Brush, through ...int) {
	d.Begin(brush, components.Position{X: through[0], Y: through[1]})
	for i := 2; i < len(through); i += 2 {
		d.Drag(components.Position{X: through[i], Y: through[i+1]})
	}
	d.End()
}

func TestStrokes(t *testing.T) {
	for _, c := range []struct {
		name, before string
		brush        Brush
		strokes      [][]int
		after        string
	}{
		{"a fast pencil leaves no gaps", empty, Brush{}, [][]int{{0, 0, 3, 0, 3, 2}}, "####.. ...#.. ...#.. ...... ......"},
		{"a drag stops at the edge", empty, Brush{}, [][]int{{3, 1, 40, 1}}, "...... ...### ...... ...... ......"},
		{"only a line's ends count", empty, Brush{Tool: Line}, [][]int{{0, 0, 5, 0, 3, 3}}, "#..... .#.... ..#... ...#.. ......"},
		{"a rectangle", empty, Brush{Tool: Rectangle}, [][]int{{4, 3, 1, 1}}, "...... .####. .#..#. .####. ......"},
		{"a fill", ".#.. .#.. ##.. ....", Brush{Tool: Fill}, [][]int{{0, 0}}, "##.. ##.. ##.. ...."},
		{"an erasing line", "#### #A## #### ####", Brush{Tool: Line, Erase: true}, [][]int{{0, 1, 3, 1}}, "#### .... #### ####"},
		{"the eraser", ">#.. .... .... ....", Brush{Tool: Eraser}, [][]int{{0, 0}}, ".#.. .... .... ...."},
		{"left and right", empty, Brush{Mirror: LeftRight}, [][]int{{1, 0}}, ".#..#. ...... ...... ...... ......"},
		{"top and bottom", empty, Brush{Mirror: TopBottom}, [][]int{{1, 0}}, ".#.... ...... ...... ...... .#...."},
		{"mirrored starts", empty, Brush{Tool: Start, Mirror: FourWays}, [][]int{{1, 1}}, "...... .>..<. ...... .>..<. ......"},
		{"a start on the axis", empty, Brush{Tool: Start, Mirror: TopBottom}, [][]int{{1, 2, 1, 0}}, "...... ...... .^.... ...... ......"},
		{"a click turns a start", empty, Brush{Tool: Start}, [][]int{{5, 1}, {5, 1}}, "...... .....^ ...... ...... ......"},
		{"a warp's ends are alike", empty, Brush{Tool: Warp}, [][]int{{0, 0, 1, 1}, {5, 4}, {3, 0}}, "AA.B.. AA.... ...... ....AA ....AA"},
		{"a mirror pairs a warp", empty, Brush{Tool: Warp, Mirror: FourWays}, [][]int{{0, 0, 0, 1}}, "A..... A..... ...... .....A .....A"},
		{"one way", empty, Brush{Tool: OneWay}, [][]int{{0, 0, 1, 0}, {4, 3}}, "AA.... ...... ...... ....a. ......"},
		{"a lone exit gets its mouth", "c... .... .... ....", Brush{Tool: OneWay}, [][]int{{2, 2}}, "c... .... ..C. ...."},
	} {
		d := open(t, c.before)
		for _, stroke := range c.strokes {
			draw(d, c.brush, stroke...)
		}
		if got := rowsOf(d); got != c.after {
			t.Errorf("%s: got %s, want %s", c.name, got, c.after)
		}
	}
}

func TestResizeKeepsTheSurroundingWall(t *testing.T) {
	const before = "##### #>#.# #...# #####"
	for size, want := range map[components.Size]string{
		{Width: 6, Height: 5}: "###### #>#..# #....# #....# ######",
		{Width: 0, Height: 0}: "#### #>## #..# ####",
	} {
		d := open(t, before)
		if d.Resize(size); rowsOf(d) != want {
			t.Errorf("%s: got %s, want %s", size, rowsOf(d), want)
		}
	}
}

func TestIssuesFollowTheStrokeInProgress(t *testing.T) {
	d := open(t, ">... .... .... ....")
	d.Begin(Brush{}, components.Position{X: 1})
	if found := d.Issues(); len(found) != 1 || found[0].Kind != level.FacesWall {
		t.Errorf("while drawing: %v", found)
	}
	if d.Cancel(); len(d.Issues()) != 0 || len(d.undo) > 0 {
		t.Errorf("after cancelling: %v", d.Issues())
	}
}

func TestAHeaderThatContradictsItselfIsRefused(t *testing.T) {
	d := open(t, empty)
	if err := d.SetHeader(level.Header{Goal: level.Goal{LastSnake: true}, Twists: []twists.Twist{twists.Peaceful}}); err == nil || len(d.undo) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestEveryStepCanBeUndoneAndRedone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		d := newDocument(Blank())
		states := []string{d.Level().Text()}
		number := func(most int) int { return rapid.IntRange(0, most).Draw(t, "number") }
		for range number(12) {
			switch size := d.Level().Size; number(6) {
			case 0:
				d.Resize(components.Size{Width: number(12), Height: number(12)})
			case 1:
				_ = d.SetHeader(level.Header{Speed: number(9)})
			default:
				kinds := tiles.All()
				brush := Brush{Tool(number(int(Thing))), kinds[number(len(kinds)-1)], Mirror(number(int(FourWays))), number(5) == 5}
				draw(d, brush, number(size.Width-1), number(size.Height-1), number(40)-4, number(40)-4)
			}
			if text := d.Level().Text(); text != states[len(states)-1] {
				states = append(states, text)
			}
		}
		for i := len(states) - 2; i >= 0; i-- {
			if d.Undo(); d.Level().Text() != states[i] {
				t.Fatalf("undoing to step %d gives\n%s", i, d.Level().Text())
			}
		}
		for i, state := range states[1:] {
			if d.Redo(); d.Level().Text() != state {
				t.Fatalf("redoing step %d gives\n%s", i+1, d.Level().Text())
			}
		}
		if len(d.redo) > 0 {
			t.Fatal("a step that changed nothing can be redone")
		}
	})
}

func TestOnALargeBoardAStrokeSettlesWhenItEnds(t *testing.T) {
	d := newDocument(Blank())
	d.Resize(components.Size{Width: 200, Height: 200})
	revision, ahead := d.Revision(), components.Position{X: 6, Y: 5}
	d.Begin(Brush{Tool: Line}, components.Position{X: 6, Y: 3})
	d.Drag(ahead)
	if d.Revision() != revision || len(d.Issues()) != 0 || d.Displayed().At(ahead) != level.Floor || d.Level().At(ahead) != level.Wall {
		t.Errorf("while drawing: revision %d, %v", d.Revision(), d.Issues())
	}
	if d.End(); len(d.Issues()) != 1 || d.Displayed().At(ahead) != level.Wall {
		t.Errorf("afterwards: %v", d.Issues())
	}
}
