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

func TestRivalsNeedRoom(t *testing.T) {
	file := parsed(t, "a", "rivals:"+strings.Repeat(" easy", 20)+"\n"+field4)
	if err := file.Playable(); err == nil || err.Error() != "a:2:1: with its rivals, the 4x4 board has no room for 21 snakes" {
		t.Errorf("got %v", err)
	}
}
