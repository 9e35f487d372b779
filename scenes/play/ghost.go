package play

import (
	"snake/components"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/scenes/hud"
)

// ghost is an earlier round, played in step with the present one.
type ghost struct {
	id     string
	player *replay.Player
}

func loadGhost(from *archive.Archive, id string) (*ghost, error) {
	rival, err := from.ReadRound(id)
	if err != nil {
		return nil, err
	}
	player, err := rival.Play()
	if err != nil {
		return nil, err
	}
	return &ghost{id: id, player: player}, nil
}

// worldAt is the ghost's world, or nil if there is no ghost or it is not at that step.
func (g *ghost) worldAt(step int) *components.World {
	if g == nil || g.player.At() != step {
		return nil
	}
	return g.player.Match.World
}

// leadOf is by how many points a lone snake is ahead of the ghost at the same
// step or, once either round has ended, of the ghost's final score.
func (g *ghost) leadOf(mine hud.Status, ended bool) int {
	w := mine.Match.World
	points := mine.Points(w.Players[0])
	if ended || w.Round.Step > g.player.Replay.Steps {
		return points - g.player.Replay.Points[0]
	}
	theirs := mine
	theirs.Match = g.player.Match
	return points - theirs.Points(theirs.Match.World.Players[0])
}
