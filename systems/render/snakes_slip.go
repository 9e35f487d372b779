package render

import (
	"time"

	"snake/components"
)

const (
	slipTime = 140 * time.Millisecond
	// mostSlip is in cells. A head that is further off has gone through a warp or an edge, and is not blended.
	mostSlip = 2.5
)

// slip is how far a head was drawn from its true place, at the time when that came out.
type slip struct {
	by vec
	at time.Duration
}

// slips are by slot.
type slips map[int]slip

func (s slips) of(player *components.Player, now time.Duration) vec {
	slip := s[player.Slot]
	return slip.by.times(1 - easeOut(clamp(float32(now-slip.at)/float32(slipTime))))
}

// Correct calls change, which may alter the step that the frame shows. Each snake's head then swings
// from where it was drawn to where it now is, and does not jump.
func (v *View) Correct(f Frame, change func()) {
	var t track
	head := func(snake *components.Snake) vec {
		t.followFront(f.World, snake, clamp(float32(f.Progress)), max(snake.Body.Moves, 1)+2)
		cell := int(t.head + 0.5)
		at, _ := t.cells[cell].pose(float32(cell) + 0.5 - t.head)
		return at
	}
	drawn := map[*components.Snake]vec{}
	for _, player := range f.World.Players {
		if player.Snake != nil {
			drawn[player.Snake] = head(player.Snake)
		}
	}
	change()
	for _, player := range f.World.Players {
		was, lived := drawn[player.Snake]
		if !lived || was == head(player.Snake) {
			continue
		}
		by := was.sub(head(player.Snake)).add(v.slips.of(player, f.Time))
		if by.length() <= mostSlip {
			v.slips[player.Slot] = slip{by, f.Time}
		}
	}
}

// slipAt is how far the track is bent aside at a distance along it. The bend is about as long as the
// slip, which is where the two ways parted, so the rest of the body stays where it is.
func (t *track) slipAt(distance float32) vec {
	if t.slip == (vec{}) {
		return vec{}
	}
	return t.slip.times(clamp(1 - (distance-t.head)/max(1.25*t.slip.length(), 0.5)))
}
