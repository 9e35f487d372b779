package level

import (
	"slices"
	"strings"
	"testing"
)

func TestProblems(t *testing.T) {
	for _, c := range []struct {
		name, rows string
		want       []string
	}{
		{"none", ">... .... .A.A ....", nil},
		{"a start faces a wall", ">#.. .... .... ....", []string{"1:1: this start faces a wall"}},
		{"across the edge", "<..# .... .... ....", []string{"1:1: this start faces a wall"}},
		{"through a warp", ">A.. .... .A#. ....", []string{"1:1: this start faces a wall", "1:2: warning: this warp can throw a snake at a wall"}},
		{"a start is shut in", "#### #>.# #### ####", []string{"2:2: this start is shut in"}},
		{"no room", "#### #### #### ####", []string{"1:1: there is no room for a snake"}},
		{"a lone warp", ".... ..AA .... ....", []string{"2:3: this warp has no partner"}},
		{"a start faces a random warp", "##### #>@.# #...# #####", nil},
		{"a random warp is no door", "####### #>.#..# #..@..# #######", []string{"2:5: warning: no snake can reach this area"}},
		{"a lone exit", ".... .... b... ....", []string{"3:1: no warp leads to this exit"}},
		{"two exits", "A... ..a. .... .a..", []string{"4:2: this warp already has an exit"}},
		{"three ends", "A... ..A. .... .A..", []string{"4:2: this warp already has two ends"}},
		{"many mouths, one exit", "A... ..A. a... .A..", nil},
		{"unequal ends", "A... .... .AA. ....", []string{"3:2: a warp's two ends must be rectangles of one size"}},
		{"bent ends", "AA.... A..... ...AA. ...A..", []string{"1:1: a warp's two ends must be rectangles of one size"}},
		{"a sealed area", "####### #>.#..# #..#..# #######", []string{"2:5: warning: no snake can reach this area"}},
		{"the smaller area, with no start", "####### #.#...# #.#...# #######", []string{"2:2: warning: no snake can reach this area"}},
		{"joined by the edge", "####### .>.#... #..#..# #######", nil},
		{"joined by a warp", "####### #>.#..# #.A#a.# #######", nil},
		{"a warp that only leads out", "####### #>.#..# #.a#A.# #######", []string{"2:5: warning: no snake can reach this area"}},
	} {
		file := parsed(t, "a", strings.ReplaceAll(c.rows, " ", "\n"))
		var got []string
		for _, problem := range file.Problems() {
			got = append(got, strings.TrimPrefix(problem.Err.Error(), "a:"))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		if playable := len(c.want) == 0 || strings.Contains(c.want[0], "warning"); (file.Playable() == nil) != playable {
			t.Errorf("%s: Playable is %v", c.name, file.Playable())
		}
	}
}

func TestWarningsAboutTheHeader(t *testing.T) {
	for header, want := range map[string]string{
		"goal: last snake":                "a:1:1: warning: one player alone cannot be the last snake",
		"twists: survivor":                "a:1:1: warning: one player alone cannot be the last snake",
		"goal: last snake\nrivals: easy":  "",
		"goal: 13 points":                 "",
		"goal: 14 points":                 "a:1:1: warning: a snake fills this board after 13 raspberries, short of 14 points",
		"goal: 14\ntwists: flavours":      "",
		"goal: 5 points in 4 s\nspeed: 1": "a:1:1: warning: a snake makes 4 moves in this time, too few for 5 points",
		"goal: 90 s\ntwists: timer=30":    "a:2:1: warning: timer=30 has no effect, since another line asks for timer=90",
		"twists: lives=5\nlives: 2":       "a:1:1: warning: lives=5 has no effect",
		"speed: 5\nauthor: J\xfcrgen":     "a:2: warning: some characters cannot be read: save the file as UTF-8",
	} {
		file, got := parsed(t, "a", header+"\n"+field4), ""
		for _, problem := range file.Problems() {
			got += problem.Err.Error()
		}
		if !strings.HasPrefix(got, want) || (got == "") != (want == "") || file.Playable() != nil {
			t.Errorf("%q: got %q, want %q", header, got, want)
		}
	}
}

func TestRivalsNeedRoom(t *testing.T) {
	file := parsed(t, "a", "rivals:"+strings.Repeat(" easy", 20)+"\n"+field4)
	if err := file.Playable(); err == nil || err.Error() != "a:2:1: with its rivals, the 4x4 board has no room for 21 snakes" {
		t.Errorf("got %v", err)
	}
}
