package replays

import (
	"math"

	"snake/components"
	"snake/scenes/hud"
	"snake/scenes/ui"
)

func (v *Viewer) follow(slot int) {
	v.camera, v.crashOnly = hud.Camera{Chosen: true, Slot: slot}, false
}

// chooseOnePane spares a touchscreen a pane for each person: it shows the whole board, or on a wide one the first snake.
func (v *Viewer) chooseOnePane() {
	const widestWhole = 64
	if setup := v.playback.Replay.Setup; setup.Humans() > 1 {
		whole := v.playback.World().Board.Width <= widestWhole
		v.camera = hud.Camera{Whole: whole, Chosen: !whole}
	}
}

// followNext follows the player so many seats on, or else the first or the last.
func (v *Viewer) followNext(by int) {
	players, slot := len(v.playback.World().Players), min(by, 0)
	if len(v.board.Panes) == 1 && v.board.Follows() {
		slot = by + v.board.Panes[0].Player.Slot
		if v.camera.Chosen { // who may be out, and no longer in the pane
			slot = by + v.camera.Slot
		}
	}
	v.follow((slot + players) % players)
}

// toggleWhole shows the whole board, or else what the replay opened with, or else the snake that was last followed.
func (v *Viewer) toggleWhole() {
	switch v.crashOnly = false; {
	case v.board.Follows():
		v.camera = hud.Camera{Whole: true, Slot: v.camera.Slot}
	case v.board.TooLarge && v.playback.Replay.Setup.Humans() > 0:
		v.camera = hud.Camera{}
	default:
		v.follow(v.camera.Slot)
	}
}

// clickedSnake is the player whose snake is nearest a click on the board, if it is near enough.
func (v *Viewer) clickedSnake(f *ui.Frame) (nearest *components.Player) {
	mouse, reach := f.In.Mouse, float64(f.Pixels(ui.Rect{W: 24}).Dx()) // beyond the cell itself
	for _, pane := range v.board.Panes {
		if !mouse.Left.Pressed || !mouse.At.In(pane.Filled()) {
			continue
		}
		least := reach + pane.Cell/2
		for _, snake := range v.playback.World().Snakes {
			for part := range snake.Parts() {
				off := pane.Around(part.Position()).Centre(part.Position()).Sub(mouse.At)
				if distance := math.Hypot(float64(off.X), float64(off.Y)); distance < least {
					least, nearest = distance, snake.Player
				}
			}
		}
	}
	return nearest
}
