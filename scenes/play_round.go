package scenes

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/internal/sound"
	"snake/systems/render"
)

const (
	// grace is how long a step that would crash a lone player waits for a late turn.
	grace = 80 * time.Millisecond
	// arrival is how far into a beat the picture of a head reaches its cell.
	arrival = 0.5
)

// round is a match played in real time: people and bots give the commands, the
// beat calls the steps, and picture and sound follow. No rule is here.
type round struct {
	app      *App
	recorder *replay.Recorder
	saved    *archive.Round // holds its ID
	crew     *bot.Crew
	steering steering
	lastSave lastSave
	ghost    *ghost // nil unless it is a race

	beat     beat
	clock    time.Duration // of the animations
	view     *render.View
	listener sound.Listener
	unheard  []sound.Effect

	key  string // of the setup's scores
	best int    // before this round
}

func newRound(app *App, recorder *replay.Recorder, saved *archive.Round, devices [][]controls.Device) (*round, error) {
	setup, w := recorder.Match.Setup, recorder.Match.World
	crew, err := bot.NewCrew(setup.BotsBySlot(), setup.Seed)
	if err != nil {
		return nil, err
	}
	r := &round{app: app, saved: saved, recorder: recorder, crew: crew, steering: newSteering(w, devices), key: setup.Key()}
	r.best, r.beat.passed, r.lastSave.step = r.scoreToBeat(), w.Beat.Interval, w.Round.Step
	r.useTheme()
	return r, nil
}

func (r *round) setup() match.Setup { return r.recorder.Match.Setup }

func (r *round) world() *components.World { return r.recorder.Match.World }

// useTheme starts a view in the theme of the moment.
func (r *round) useTheme() {
	r.view = r.app.newView()
	r.view.Observe(r.world())
}

// advance lets a frame's time pass, and plays the steps that fall due in it.
func (r *round) advance(frame time.Duration) {
	w := r.world()
	r.beat.add(frame, w.Beat.Interval)
	ready := w.Round.Over() || r.crew.Ready(w)
	for !w.Round.Over() && r.beat.overdue(w.Beat.Interval) >= 0 {
		if !ready || r.beat.overdue(w.Beat.Interval) < grace && r.steering.inPeril(w) {
			r.beat.late = true
			break
		}
		r.beat.take(w.Beat.Interval)
		r.step()
		ready = w.Round.Over() || r.crew.Ready(w)
	}
	r.moveGhost()
	if r.progress() >= arrival {
		r.sound()
	}
	for _, notice := range r.crew.Notices() {
		r.app.Notify(lang.T(notice.Text, notice.Name))
	}
}

func (r *round) step() {
	w, wasBest := r.world(), r.beatsBest()
	r.sound()
	r.recorder.Step(r.crew.Commands(w, r.steering.commands))
	r.steering.commands = r.steering.commands[:0]
	r.view.Observe(w)

	r.unheard = append(r.unheard, r.listener.Hear(w)...)
	if r.beatsBest() && !wasBest {
		r.unheard = append(r.unheard, sound.Record)
	}
	// A turn is heard at once; a bite or a crash when the picture gets there.
	if !slices.ContainsFunc(w.Events, func(e components.Event) bool { return e.Kind == components.Ate || e.Kind == components.Died }) {
		r.sound()
	}
}

func (r *round) sound() {
	if len(r.unheard) > 0 {
		r.app.Sound.Play(r.unheard...)
		r.unheard = r.unheard[:0]
	}
}

func (r *round) progress() float64 { return r.beat.progress(r.world().Beat.Interval) }

func (r *round) frame() render.Frame {
	w := r.world()
	return render.Frame{World: w, Progress: r.progress(), Time: r.clock, Intents: r.steering.looking(w), Ghost: r.ghost.world(w.Round.Step)}
}
