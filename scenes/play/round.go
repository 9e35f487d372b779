package play

import (
	"time"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/internal/series"
	"snake/scenes/hud"
	"snake/scenes/replays"
	"snake/scenes/seats"
	"snake/scenes/shell"
	"snake/systems"
	"snake/systems/render"
	"snake/systems/twists"
)

// Round is a match played in real time: controllers give the commands, the beat
// calls the steps, and picture, sound, scores and saves follow. It holds no rule.
type Round struct {
	App      *shell.App
	Recorder *replay.Recorder
	// Series is the one that the round belongs to, or nil. It counts the round once that has ended.
	Series *series.Series

	launcher *Launcher
	notes    roundNotes
	origin   Origin
	saved    *archive.Round // its file, and its ID

	controllers []seats.Controller
	commands    []components.Command
	beat        beat

	view     *render.View
	clock    time.Duration // of the animations
	sounds   soundQueue
	scores   scorekeeper
	keeper   progressKeeper
	unmet    []twists.Twist // new to the player
	meeting  []twists.Twist // those of them that the briefing has had room for
	autosave autosave
	toCrash  *replay.Replay // the round up to the last person's crash, once all are out
	ghost    *ghost         // nil unless it is a race
	room     *roomLoop      // nil unless a room's server calls the steps
}

func newRound(launcher *Launcher, recorder *replay.Recorder, saved *archive.Round, notes roundNotes) *Round {
	app, w := launcher.App, recorder.Match.World
	r := &Round{App: app, Recorder: recorder, Series: notes.Series, launcher: launcher, notes: notes, origin: notes.trial, saved: saved}
	switch r.room = notes.room; {
	case r.room != nil:
		r.origin = inRoom{FromMenu{App: app}}
	case r.Series != nil:
		r.origin = FromMenu{App: app}
	case r.origin == nil:
		r.origin = launcher.OriginOf(r.Setup())
	}
	r.beat.passed, r.autosave.step, r.sounds.speaker = w.Beat.Interval, w.Round.Step, app.Sound
	r.scores = newScorekeeper(app, recorder, saved.ID, r.origin.HasBest())
	r.keeper, r.unmet = newProgressKeeper(r), unmetTwists(r)
	r.resetView()
	if notes.Rival != "" {
		r.addGhost(notes.Rival)
	}
	return r
}

// ID names the round in the scores and among the replays.
func (r *Round) ID() string { return r.saved.ID }

// InRoom reports whether a room's server calls the steps.
func (r *Round) InRoom() bool { return r.room != nil }

// Broken reports whether a room's round has turned out not to be this game's. Its world must not be drawn.
func (r *Round) Broken() bool { return r.room != nil && r.room.round.Failed() }

// Setup is what is being played.
func (r *Round) Setup() match.Setup { return r.Recorder.Match.Setup }

// World is the match's world, to read.
func (r *Round) World() *components.World { return r.Recorder.Match.World }

// DevicesOr is what each person steers with, as a lobby or the round before chose it, or else usual.
func (r *Round) DevicesOr(usual [][]controls.Device) [][]controls.Device {
	if len(r.notes.Devices) == r.Setup().Humans() {
		return r.notes.Devices
	}
	return usual
}

// resetView starts a view in the present theme.
func (r *Round) resetView() {
	r.view = r.App.NewView()
	r.view.Observe(r.World())
}

// advance lets a frame's time pass, and plays the steps that fall due in it.
func (r *Round) advance(frame time.Duration) {
	w := r.World()
	r.beat.add(frame, w.Beat.Interval)
	for !w.Round.Over() {
		overdue := r.beat.overdue(w.Beat.Interval)
		ready := r.ready(overdue) // asked early too, so that a remote bot has the whole beat to answer
		if overdue < 0 {
			break
		}
		if !ready {
			r.beat.late = true
			break
		}
		r.beat.take(w.Beat.Interval)
		r.step()
	}
	r.moveGhost()
	if r.progress() >= hud.Arrival {
		r.sounds.play()
	}
}

// skip plays steps unseen and unheard, for about so long.
func (r *Round) skip(budget time.Duration) {
	for began := time.Now(); !r.World().Round.Over() && time.Since(began) < budget && r.ready(0); {
		r.play()
	}
	r.beat.passed = r.World().Beat.Interval
	r.view.Observe(r.World())
}

// ready asks every controller, even once one has said no.
func (r *Round) ready(overdue time.Duration) bool {
	ready := true
	for _, controller := range r.controllers {
		ready = controller.Ready(r.World(), overdue) && ready
	}
	return ready
}

// prepare lets the controllers work on the coming step while the round waits, so that the first key's frame has little to do.
func (r *Round) prepare(waited time.Duration) { r.ready(min(waited-r.World().Beat.Interval, -1)) }

func (r *Round) step() {
	w, wasBest := r.World(), r.scores.isNewBest()
	r.play()
	r.keeper.follow(r)
	r.view.Observe(w)
	r.sounds.hear(w, r.scores.isNewBest() && !wasBest)
}

// play has the match take a step.
func (r *Round) play() {
	w := r.World()
	r.commands = r.commands[:0]
	for _, controller := range r.controllers {
		r.commands = controller.Commands(w, r.commands)
	}
	r.Recorder.Step(r.commands)
	if _, out := systems.PeopleOut(w); out && r.toCrash == nil && replayEndsInCrash(r.Recorder) {
		r.toCrash = r.Recorder.Replay()
	}
}

// progress runs from 0 to 1 across the beat.
func (r *Round) progress() float64 { return r.beat.progress(r.World().Beat.Interval) }

// stop scores the round, saves it and closes its controllers. It returns the best place among its people, or 0.
func (r *Round) stop(save func(*replay.Replay)) (bestPlace int) {
	r.keeper.count(r)
	bestPlace = r.scores.enter()
	save(r.Recorder.Replay())
	for _, controller := range r.controllers {
		controller.Close(r.World())
	}
	return bestPlace
}

// addGhost makes the round a race. Without the rival's replay it goes on as a plain one.
func (r *Round) addGhost(id string) {
	var err error
	if r.ghost, err = loadGhost(r.App.Replays, id); err != nil {
		r.App.Notify(replays.Problem(err))
		return
	}
	r.Recorder.Follow(r.ghost.player.Replay)
	r.moveGhost()
}

// moveGhost keeps the ghost at the round's step. After a rewind it takes some frames to get there.
func (r *Round) moveGhost() {
	if r.ghost == nil {
		return
	}
	if _, err := r.ghost.player.Seek(r.World().Round.Step, replays.FrameBudget/2); err != nil {
		r.App.Notify(replays.Problem(err))
		r.ghost = nil
	}
}
