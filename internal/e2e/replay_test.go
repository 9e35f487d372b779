package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/match"
	"snake/internal/replay"
)

// checked is the result that another process finds in a replay.
func checked(t *testing.T, file string) (result match.Result) {
	t.Helper()
	output, err := command(t.TempDir(), "replay", file, "--check", "--json").Output()
	if err != nil || json.Unmarshal(output, &result) != nil {
		t.Fatalf("snake replay printed %q (%v)", output, err)
	}
	return result
}

func TestARoundPlayedWithKeysReplaysToItsHashInAnotherProcess(t *testing.T) {
	file := filepath.Join(t.TempDir(), "round.replay")
	g := start(t, t.TempDir(), "play", "--speed", "20", "--record", file)
	g.press(ebiten.KeyS)
	g.untilResult()
	g.press(ebiten.KeyV)
	g.untilRound(32, 24)
	g.press(ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyDigit3)
	g.wantExit()

	recorded, err := replay.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	got := checked(t, file)
	if got.Hash != fmt.Sprintf("%016x", recorded.Hash) || got.Outcome != components.Lost || got.Snakes[0].Head != (components.Position{X: 5, Y: 23}) {
		t.Errorf("got %+v, want the hash %016x and a crash below the start", got, recorded.Hash)
	}
}

func TestAKilledGameContinues(t *testing.T) {
	home := t.TempDir()
	g := start(t, home, "play", "--speed", "10")
	g.press(ebiten.KeyS)
	g.until("the round being saved", func() bool {
		saved, _ := filepath.Glob(filepath.Join(home, "unfinished", "*.json"))
		return len(saved) > 0
	})
	g.kill()

	g = start(t, home)
	g.untilMenu()
	g.press(ebiten.KeyEnter)
	g.untilPause()
	g.press(ebiten.KeyEnter)
	g.untilResult()
	g.press(ebiten.KeyEscape, ebiten.KeyDigit3)
	g.wantExit()

	files, _ := filepath.Glob(filepath.Join(home, "replays", "*.replay"))
	if len(files) != 1 || checked(t, files[0]).Snakes[0].Head != (components.Position{X: 5, Y: 23}) {
		t.Errorf("want one round, which went on downwards, in %v", files)
	}
}

func TestAGIFShowsTheSnakeMoving(t *testing.T) {
	needProgram(t)
	home := t.TempDir()
	out := filepath.Join(home, "out.gif")
	for _, args := range [][]string{
		{"sim", "--seed", "1", "--max-steps", "40", "--record", home},
		{"replay", filepath.Join(home, "single-1.replay"), "--gif", out, "--from", "1s", "--to", "2s"},
	} {
		if output, err := command(home, args...).CombinedOutput(); err != nil {
			t.Fatalf("%s%v", output, err)
		}
	}
	file, err := os.Open(out)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	animation, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	shown := &game{picture: image.NewRGBA(animation.Image[0].Rect)}
	var places []image.Rectangle
	for i, frame := range animation.Image {
		if draw.Draw(shown.picture, frame.Rect, frame, frame.Rect.Min, draw.Over); i%24 == 0 {
			places = append(places, shown.snake(0))
		}
	}
	if len(animation.Image) != 25 || places[0].Empty() || places[1].Empty() || places[0] == places[1] {
		t.Errorf("%d frames, with the snake at %v", len(animation.Image), places)
	}
}

func TestARoundThatNeverBeganReplacesNoRecording(t *testing.T) {
	needProgram(t)
	home := t.TempDir()
	if err := command(home, "sim", "--seed", "1", "--max-steps", "20", "--record", home).Run(); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(home, "single-1.replay")
	g := start(t, home, "play", "--record", file)
	g.untilRound(32, 24)
	if err := g.process.Process.Signal(os.Interrupt); err != nil {
		t.Skip(err)
	}
	g.wantExit()
	if steps := checked(t, file).Steps; steps != 20 {
		t.Errorf("the recording now has %d steps", steps)
	}
}
