package cli_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"snake/internal/battlesnake"
)

const (
	coiledTurn = `{"note":1,"board":{"width":5,"height":4,"food":[{"x":1,"y":2}],"snakes":[` +
		`{"id":"a","health":7,"body":[{"x":1,"y":1},{"x":1,"y":1},{"x":1,"y":1}]},` +
		`{"id":"b","health":9,"body":[{"x":4,"y":0},{"x":3,"y":0}]}]},"moves":{"a":"up"}}`
	fedSnake   = `{"id":"a","health":100,"body":[{"x":1,"y":2},{"x":1,"y":1},{"x":1,"y":1},{"x":1,"y":1}]}`
	coiledNext = `{"width":5,"height":4,"food":[],"snakes":[` + fedSnake + "]}\n"
)

func TestStepPrintsTheNextBoard(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(coiledTurn + "\r\n")
	for name, input := range map[string]string{"clean": coiledTurn + "\n", "untidy": "\ufeff\r\n " + coiledTurn + " \r\n\r\n", "UTF-16": utf16} {
		if out, problems, _ := pipe(input, "step", "battlesnake"); out != coiledNext {
			t.Errorf("%s: got %s%s", name, out, problems)
		}
	}
}

func TestStepTakesTwistsAndSendsASnakeWithNoMoveStraightOn(t *testing.T) {
	want := `{"width":5,"height":4,"food":[],"snakes":[` + fedSnake + `,{"id":"b","health":8,"body":[{"x":0,"y":0},{"x":4,"y":0}]}]}` + "\n"
	if out, problems, _ := pipe(coiledTurn, "step", "battlesnake", "--twist", "wrap"); out != want {
		t.Errorf("got %s%s", out, problems)
	}
}

// asRequest adds to coiledTurn the other fields that a server is sent.
func asRequest(ruleset string) string {
	return strings.NewReplacer(
		`"note":1`, `"name":"a test","turn":3,"you":{"id":"a","body":[]},"game":{"id":"g","map":"standard","timeout":500,"source":"",`+
			`"ruleset":{"name":"`+ruleset+`","version":"cli","settings":{"hazardDamagePerTurn":14,"royale":{}}}}`,
		`"food"`, `"hazards":[],"food"`,
		`"id":"b"`, `"id":"b","name":"B","latency":"3","head":{"x":4,"y":0},"length":2,"shout":"","squad":"","customizations":{}`,
	).Replace(coiledTurn)
}

func TestStepTakesAWholeRequestAndFollowsItsRuleset(t *testing.T) {
	wrappedNext, _, _ := pipe(coiledTurn, "step", "battlesnake", "--twist", "wrap")
	noMoves := strings.Replace(asRequest("solo"), `,"moves":{"a":"up"}`, "", 1)
	out, problems, _ := pipe(asRequest("wrapped")+"\n"+asRequest("standard")+"\n"+noMoves, "step", "battlesnake")
	if out != wrappedNext+coiledNext+coiledNext {
		t.Errorf("got %s%s", out, problems)
	}
	if _, problems, _ := pipe(asRequest("standard"), "step", "battlesnake", "--twist", "wrap"); !strings.Contains(problems, `"standard" has walls`) {
		t.Errorf("against a twist: %q", problems)
	}
}

func TestStepAppliesHazardsAndConstrictor(t *testing.T) {
	const ahead, aside = `{"x":2,"y":1}`, `{"x":0,"y":0}`
	const moved, grown = `{"x":2,"y":1},{"x":1,"y":1}`, `{"x":2,"y":1},{"x":1,"y":1},{"x":1,"y":1}`
	for name, c := range map[string]struct {
		ruleset, food, hazards string
		damage, health         int
		wantHealth             int // 0 if it is out
		wantBody               string
	}{
		"a hazard costs its damage":      {"royale", "", ahead, 14, 50, 35, moved},
		"once for each listing":          {"standard", "", ahead + "," + ahead, 14, 50, 21, moved},
		"one off the board is harmless":  {"standard", "", `{"x":2,"y":6}`, 14, 50, 49, moved},
		"the last of its health":         {"wrapped", "", ahead, 14, 15, 0, ""},
		"any damage past a full health":  {"standard", "", ahead, 1 << 16, 100, 0, ""},
		"food spares it":                 {"standard", ahead, ahead, 100, 1, 100, grown},
		"healing saves a starving snake": {"standard", "", ahead, -10, 1, 10, moved},
		"healing stops at 100":           {"standard", "", ahead, -10, 95, 100, moved},
		"constrictor feeds and clears":   {"constrictor", aside, "", 0, 7, 100, grown},
		"but does not save from hazards": {"wrapped_constrictor", "", ahead, 14, 7, 0, ""},
	} {
		line := fmt.Sprintf(`{"game":{"ruleset":{"name":%q,"settings":{"hazardDamagePerTurn":%d}}},"board":{"width":4,"height":4,`+
			`"food":[%s],"hazards":[%s],"snakes":[{"id":"a","health":%d,"body":[{"x":1,"y":1},{"x":0,"y":1}]}]}}`,
			c.ruleset, c.damage, c.food, c.hazards, c.health)
		snake := ""
		if c.wantHealth > 0 {
			snake = fmt.Sprintf(`{"id":"a","health":%d,"body":[%s]}`, c.wantHealth, c.wantBody)
		}
		if out, problems, _ := pipe(line, "step", "battlesnake"); out != `{"width":4,"height":4,"food":[],"snakes":[`+snake+"]}\n" {
			t.Errorf("%s: got %s%s", name, out, problems)
		}
	}
}

func TestStepLeavesABoardWithNoSnakesAlone(t *testing.T) {
	board := `{"width":11,"height":11,"food":[{"x":6,"y":5}],"snakes":[]}`
	if out, problems, _ := pipe(`{"board":`+board+`}`, "step"); out != board+"\n" {
		t.Errorf("got %s%s", out, problems)
	}
}

func TestStepNamesTheLineAndTheCause(t *testing.T) {
	for want, spoil := range map[string][2]string{
		`"width" cannot be a JSON string`:         {`"width":5`, `"width":"5"`},
		"invalid character":                       {`{"note"`, `{note`},
		`no "board"`:                              {`"board"`, `"bored"`},
		`"move", which may be a misspelt "moves"`: {`"moves"`, `"move"`},
		`"fodo", which may be`:                    {`"food"`, `"fodo"`},
		`"helth", which may be`:                   {`"health"`, `"helth"`},
		`"Hazard", which may be`:                  {`"food"`, `"Hazard":[{"x":1,"y":2}],"food"`},
		`key "turns" and no "moves"`:              {`"moves"`, `"turns"`},
		`key "go" and no "moves"`:                 {`"moves":`, `"go":"left","you":`},
		`key "apples" and no "food"`:              {`"food"`, `"apples"`},
		`a snake has an unknown key "move"`:       {`"id":"b"`, `"id":"b","move":"up"`},
		`"ruleset" does not belong`:               {`"note":1`, `"ruleset":"wrapped"`},
		`a cell has no "y"`:                       {`"x":4,"y":0`, `"x":4,"z":0`},
		`"y" cannot be null`:                      {`"x":4,"y":0`, `"x":4,"y":null`},
		`"a" cannot be null`:                      {`"up"`, `null`},
		`"a" cannot be a JSON number`:             {`"up"`, `2`},
		`"moves" must be a JSON object`:           {`{"a":"up"}`, `["up"]`},
		`"board" has "Width" twice`:               {`"width":5`, `"width":5,"Width":6`},
		`two moves for "a"`:                       {`"a":"up"`, `"a":"up","a":"left"`},
		"after top-level value":                   {`"up"}}`, `"up"}} {}`},
		`has hazards, but "game" has no`:          {`"food"`, `"hazards":[{"x":1,"y":2}],"food"`},
		`the ruleset "squad"`:                     {`"note":1`, `"game":{"ruleset":{"name":"squad"}}`},
		"from 4 to 512, not 9000":                 {`"width":5`, `"width":9000`},
		"food at 1,7 is off":                      {`"x":1,"y":2`, `"x":1,"y":7`},
		`"b" is off the board at 5,`:              {`"x":4,"y":0`, `"x":5,"y":0`},
		`"b" is broken at 1,0`:                    {`"x":3,"y":0`, `"x":1,"y":0`},
		`"b" has no body`:                         {`{"x":4,"y":0},{"x":3,"y":0}`, ``},
		`two snakes have the ID "a"`:              {`"id":"b"`, `"id":"a"`},
		"health of at least 1":                    {`"health":7`, `"health":0`},
		`"north" is not up`:                       {`"up"`, `"north"`},
		`a move for "\x1b[2J"`:                    {`"a":"up"`, `"\u001b[2J":"up"`},
		"longer than 16 MiB":                      {`"note":1`, strings.Repeat(" ", 16<<20)},
	} {
		out, problems, status := pipe(coiledTurn+"\n"+strings.Replace(coiledTurn, spoil[0], spoil[1], 1), "step", "battlesnake")
		if status == 0 || out != coiledNext || !strings.HasPrefix(problems, "snake: line 2: ") || !strings.Contains(problems, want) {
			t.Errorf("want %q; got status %d and %q", want, status, problems)
		}
	}
}

// The turns were recorded from Battlesnake's own engine, and are no part of the project.
func TestStepReproducesRecordedTurns(t *testing.T) {
	folder := os.Getenv("SNAKE_BATTLESNAKE_TURNS")
	if folder == "" {
		t.Skip("SNAKE_BATTLESNAKE_TURNS names no folder")
	}
	for name, flags := range map[string][]string{"standard": nil, "wrapped": {"--twist", "wrap"}, "hazards": nil, "constrictor": nil} {
		t.Run(name, func(t *testing.T) {
			recorded := gunzip(t, filepath.Join(folder, name+".jsonl.gz"))
			out, problems, _ := pipe(recorded, append([]string{"step", "battlesnake"}, flags...)...)
			turns, boards := slices.Collect(strings.Lines(recorded)), slices.Collect(strings.Lines(out))
			if len(turns) == 0 || len(boards) != len(turns) {
				t.Fatalf("%d boards for %d turns: %s", len(boards), len(turns), problems)
			}
			for i, line := range turns {
				var turn struct{ Want battlesnake.Board }
				var got battlesnake.Board
				if err := cmp.Or(json.Unmarshal([]byte(line), &turn), json.Unmarshal([]byte(boards[i]), &got)); err != nil {
					t.Fatal(err)
				}
				if !reflect.DeepEqual(sorted(got), sorted(turn.Want)) {
					t.Fatalf("line %d: %sgave %s", i+1, line, boards[i])
				}
			}
			t.Logf("%d turns agree", len(turns))
		})
	}
}

func gunzip(t *testing.T, path string) string {
	t.Helper()
	packed, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func sorted(board battlesnake.Board) battlesnake.Board {
	board.Food = slices.SortedFunc(slices.Values(board.Food), func(a, b battlesnake.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	board.Snakes = slices.SortedFunc(slices.Values(board.Snakes), func(a, b battlesnake.Snake) int { return strings.Compare(a.ID, b.ID) })
	return board
}

func TestStepRefusesAPileThatNoGameCouldMake(t *testing.T) {
	const there, back = `{"x":1,"y":2},`, `{"x":2,"y":2},`
	for _, things := range []string{
		`"food":[` + strings.Repeat(there, 65) + `{"x":0,"y":0}]`,
		`"snakes":[{"id":"a","body":[` + strings.Repeat(there+back, 65) + `{"x":2,"y":2}]}]`,
	} {
		if _, problems, _ := pipe(`{"board":{"width":5,"height":5,`+things+`}}`, "step"); !strings.Contains(problems, "line 1: more than 64 things lie on 1,2") {
			t.Errorf("%.9s: %s", things, problems)
		}
	}
}
