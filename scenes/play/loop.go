package play

import (
	"time"

	"snake/internal/controls"
	"snake/internal/sound"
	"snake/internal/store"
	"snake/scenes/hud"
	"snake/scenes/seats"
	"snake/scenes/ui"
	"snake/systems/render"
)

// Phase is where a round stands for its players.
type Phase uint8

// The phases.
const (
	Waiting Phase = iota // for the first direction key, or for everybody's
	Running
	Paused
	Counting // down, to the start or after a pause
	Ended
)

const (
	counts    = 3
	countTime = 400 * time.Millisecond
)

// Parts is what a scene makes its round of.
type Parts struct {
	// People are the seats at this computer, and Others give the commands of all the rest.
	People *seats.People
	Others []seats.Controller
	// PauseRows and ResultRows are the rows of those two menus.
	PauseRows, ResultRows []Action
	// Hints, unless nil, gives the footer while the round is played.
	Hints func() []ui.Hint
}

// Loop takes a round through its phases.
type Loop struct {
	*Round
	Parts
	settings store.Settings // as they were when the round opened

	phase     Phase
	phaseTime time.Duration // since it began
	lastTick  time.Time
	touch     bool // the screen is a touchscreen
	continued bool // from a save, and yet to tick
	overtime  overtime

	menu      ui.List   // of the pause or the result
	rulesPage int       // of the pause
	rulesView ui.Scroll // the same by touch
	result    Result
}

// NewLoop starts a round in the Waiting phase.
func NewLoop(round *Round, parts Parts) *Loop {
	round.controllers = append([]seats.Controller{parts.People}, parts.Others...)
	return &Loop{Round: round, Parts: parts, settings: round.App.Settings, lastTick: round.App.Now}
}

// RoundLoop is the loop itself. It makes a screen that embeds one a Scene.
func (l *Loop) RoundLoop() *Loop { return l }

// Phase is where the round stands.
func (l *Loop) Phase() Phase { return l.phase }

// playing reports whether the round takes turns and the action button.
func (l *Loop) playing() bool { return l.phase != Paused && l.phase != Ended }

func (l *Loop) enter(next Phase) { l.phase, l.phaseTime, l.menu = next, 0, ui.List{RowHeight: 42} }

// Tick reads the keys, plays the steps that are due, and saves now and then.
// The keys come first, so a turn is never a frame late.
func (l *Loop) Tick(in controls.Input) {
	frame := l.App.Now.Sub(l.lastTick)
	l.lastTick = l.App.Now
	defer meetTwists(l.Round)
	if l.phaseTime += frame; l.room != nil {
		l.room.tick(in, frame)
		return
	}
	l.pauseIfAway(in, frame)

	if l.phase == Waiting && waitsForAll(l) {
		l.clock += frame
		gatherReady(l, in) // those keys turn nobody
		return
	}
	pressed := l.playing() && l.People.Listen(in, &l.App.Keys)
	// A tap while the round waits would act long afterwards.
	if (pressed || l.phase == Running || l.phase == Counting) && usesAction(l.Setup()) {
		l.People.ListenForActions(in, &l.App.Keys)
	}
	switch l.phase {
	case Waiting:
		l.clock += frame
		switch {
		case len(l.People.Desk) == 0:
			l.enter(Running)
			l.beat.passed = 0 // so that the bots have a beat for their first moves too
		case pressed || len(l.People.Gathered()) > 0:
			l.enter(Running)
			l.advance(0)
		default:
			l.prepare(l.phaseTime)
		}
	case Running:
		l.clock += frame
		if l.overtime.advance(l.Round, frame); l.World().Round.Over() {
			l.Finish()
		}
	case Counting:
		l.prepare(l.phaseTime)
		l.countDown(frame)
	case Ended:
		l.clock += frame
		if l.World().Round.Over() {
			l.advance(frame) // the last move is still sliding
		}
	}
	if l.phase != Ended && !l.notes.isTrial() {
		l.autosave.saveIfDue(l.Round, in.FocusLost)
	}
}

// pauseIfAway pauses when a player cannot see the round, or cannot steer.
func (l *Loop) pauseIfAway(in controls.Input, frame time.Duration) {
	if l.continued {
		l.continued = false
		l.People.DropAbsentPads(in.Pads)
	}
	hidden := frame > time.Second // by another screen, or the computer slept
	if lostPad := l.People.FollowPads(in); (lostPad || in.FocusLost || hidden) && (l.phase == Running || l.phase == Counting) {
		l.pause()
	}
}

func (l *Loop) pause() { l.enter(Paused) }

// startPaused opens a round that is continued from a save.
func (l *Loop) startPaused() {
	l.continued = true
	if l.pause(); l.Recorder.Match.Over() {
		l.Finish() // the game was stopped as it saved the end
	}
}

func (l *Loop) unpause() {
	if l.World().Round.Step == 0 || l.Setup().IsPuzzle() || l.room != nil { // a room's clock then sets the phase
		l.enter(Waiting)
		return
	}
	l.startCounting()
}

func (l *Loop) startCounting() {
	l.enter(Counting)
	l.App.Sound.Play(sound.Count)
}

func (l *Loop) countDown(frame time.Duration) {
	switch count := l.phaseTime / countTime; {
	case count >= counts:
		l.enter(Running)
		l.App.Sound.Play(sound.Go)
	case count != (l.phaseTime-frame)/countTime:
		l.App.Sound.Play(sound.Count)
	}
}

// Finish ends the round with a result, by the rules or because its players stop.
func (l *Loop) Finish() {
	l.enter(Ended)
	l.result = newResult(l, l.stop(countInSeries(l)))
	l.origin.Conclude(l, &l.result)
	l.keeper.announceRewards(l.Round)
}

// abandon ends the round with no result, as another is about to take its place.
func (l *Loop) abandon() {
	if l.phase == Ended {
		return
	}
	if l.enter(Ended); l.Series != nil {
		l.stop(l.saved.Hold)
	} else {
		l.stop(l.saved.End)
	}
}

// ShowsResult reports whether the round has ended, and its crash has had time to be seen.
func (l *Loop) ShowsResult() bool {
	delay := ResultDelay
	if l.Series != nil {
		delay = tallyDelay
	}
	return l.phase == Ended && (l.phaseTime >= delay || !l.World().Round.Over())
}

// Leave scores a round that the player walks out of, and keeps it to be continued.
func (l *Loop) Leave() {
	switch {
	case l.room != nil:
		l.room.leave()
	case l.notes.isTrial():
		l.abandon()
	case l.phase != Ended:
		l.stop(l.saved.Leave)
	case l.saved.Held():
		l.saved.Leave(l.Recorder.Replay())
	}
}

// Resume takes up a theme, a name or keys that were changed on a screen above.
func (l *Loop) Resume() {
	l.resetView()
	if l.Series == nil && l.room == nil {
		l.Recorder.Match.Setup = l.App.Profile.WithName(l.Setup())
	}
	l.People.ForgetDeviceNames()
}

// Status is what the status bar shows.
func (l *Loop) Status() hud.Status {
	s := hud.Status{Theme: l.App.Theme, Match: l.Recorder.Match, Progress: l.progress(), Best: l.scores.best}
	if l.ShowsResult() {
		s.Progress = 1 // players may end a round in mid-beat
	}
	return s
}

// Frame is what the render systems draw.
func (l *Loop) Frame() render.Frame {
	w := l.World()
	return render.Frame{World: w, Progress: l.progress(), Time: l.clock, Intents: withTelevisedTurns(l, l.People.NextHeadings(w)), Ghost: l.ghost.worldAt(w.Round.Step), Outfit: outfit(l)}
}

// moving reports whether the board must be drawn again.
func (l *Loop) moving() bool {
	switch l.phase {
	case Running, Counting:
		return true
	case Paused:
		return l.room != nil
	}
	return l.view.Busy() || l.progress() < 1
}
