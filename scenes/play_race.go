package scenes

import (
	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/replay"
	"snake/scenes/ui"
)

const raceKey = ebiten.KeyG

// ghost is an earlier round, played in step with the present one.
type ghost struct {
	id     string
	player *replay.Player
}

// canRace reports whether a lone snake has a best round to race.
func (p *play) canRace() bool {
	return len(p.world().Players) == 1 && len(p.steering.people) == 1 && !p.notes.trial && p.app.Store.Best(p.key) > 0
}

func (p *play) offerRace() {
	switch {
	case p.ghost != nil:
		p.result.rows = append(p.result.rows, ui.Button(lang.T("Stop racing"), p.stopRacing).Key(raceKey))
	case p.canRace():
		p.result.rows = append(p.result.rows, ui.Button(lang.T("Race your best"), p.race).Key(raceKey))
	}
}

// stopRacing starts a round with no ghost, and with raspberries of its own.
func (p *play) stopRacing() {
	p.ghost = nil
	p.restart()
}

// race starts a round against the best one of this setup, with its raspberries.
func (p *play) race() {
	p.abandon()
	next, err := p.newRace()
	if err != nil {
		p.app.Notify(replayProblem(err))
		p.stopRacing()
		return
	}
	p.giveWayTo(next)
}

func (p *play) newRace() (*play, error) {
	id := p.saved.ID // the best, if the scores have been emptied
	if scores := p.app.Store.Scores(p.key); len(scores) > 0 {
		id = scores[0].Round
	}
	best, err := p.app.Replays.ReadRound(id)
	if err != nil {
		return nil, err
	}
	if best.Setup.Key() != p.key {
		return nil, replay.ErrDamaged
	}
	recorder, err := best.Race(p.recolored().Seats)
	if err != nil {
		return nil, err
	}
	return beginPlay(p.app, recorder, p.nextNotes(id))
}

// addGhost makes the round a race. Without the rival's replay it goes on as a plain one.
func (r *round) addGhost(id string) {
	rival, err := r.app.Replays.ReadRound(id)
	var player *replay.Player
	if err == nil {
		player, err = rival.Play()
	}
	if err != nil {
		r.app.Notify(replayProblem(err))
		return
	}
	r.recorder.Follow(rival)
	r.ghost = &ghost{id: id, player: player}
	r.moveGhost()
}

// moveGhost keeps the ghost at the round's step. After a long way back it takes some frames to get there.
func (r *round) moveGhost() {
	if r.ghost == nil {
		return
	}
	if _, err := r.ghost.player.Seek(r.world().Round.Step, frameBudget/2); err != nil {
		r.app.Notify(replayProblem(err))
		r.ghost = nil
	}
}

// world is the ghost's, while it has one to show at this step.
func (g *ghost) world(step int) *components.World {
	if g == nil || g.player.At() != step {
		return nil
	}
	return g.player.Match.World
}

// lead is by how many points the snake is ahead of the ghost at this step or,
// once the round is over, of all that the ghost won.
func (p *play) lead() int {
	mine, theirs := p.status(), p.status()
	theirs.match = p.ghost.player.Match
	points := mine.points(p.world().Players[0])
	if p.phase == ended || p.world().Round.Step > p.ghost.player.Replay.Steps {
		return points - p.ghost.player.Replay.Points[0]
	}
	return points - theirs.points(theirs.match.World.Players[0])
}
