package play

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/puzzle"
	"snake/internal/replay"
	"snake/internal/sound"
	"snake/scenes/hud"
	"snake/scenes/replays"
	"snake/scenes/ui"
)

// Turns is the Loop of a puzzle. It stays in phase Waiting, where each key plays one move at once.
// A move that is taken back leaves the replay too, so a solved puzzle's replay is its solution.
type Turns struct {
	*Loop
	// Refused is why the last key made no move, or "".
	Refused puzzle.Refusal

	referee       puzzle.Referee
	refusals      [len(components.Directions)]puzzle.Refusal
	beforeRestart *replay.Replay // what Undo goes back to from the start, or nil
}

// NewTurns is NewLoop for a lone person's puzzle.
func NewTurns(round *Round, parts Parts) (*Turns, error) {
	referee, err := puzzle.NewReferee(round.Setup())
	if err != nil {
		return nil, err
	}
	t := &Turns{referee: referee}
	parts.Hints = t.hints
	t.Loop = NewLoop(round, parts)
	t.lookAhead()
	return t, nil
}

// Stuck reports whether there is no move to make.
func (t *Turns) Stuck() bool { return t.phase == Waiting && !slices.Contains(t.refusals[:], "") }

// Tick makes the moves of this tick's keys. A key never waits for the slide of the one before.
func (t *Turns) Tick(in controls.Input) {
	if t.phase != Waiting {
		t.Loop.Tick(in)
		return
	}
	frame := t.App.Now.Sub(t.lastTick)
	t.lastTick, t.clock = t.App.Now, t.clock+frame
	t.People.FollowPads(in)
	if t.beat.add(frame, t.World().Beat.Interval); t.progress() >= hud.Arrival {
		t.sounds.play()
	}
	if t.progress() == 1 {
		t.settle()
	}
	// Keys within one tick come in no order, so one that can be made goes first. Swipes keep theirs.
	for pressed := t.People.Pressed(in, &t.App.Keys); len(pressed) > 0; {
		i := max(0, slices.IndexFunc(pressed, func(heading components.Direction) bool { return t.refusals[heading] == "" || len(in.Fingers) > 0 }))
		t.move(pressed[i])
		pressed = slices.Delete(pressed, i, i+1)
	}
	undo, _ := t.keys()
	footerAnswers := in.KeyPressed(undo) && !in.Control
	if in.KeyRepeated(undo, ebiten.KeyBackspace) && !footerAnswers || in.Mouse.Right.Pressed {
		t.undo()
	}
	if t.phase == Waiting && !t.notes.isTrial() {
		t.autosave.saveIfDue(t.Round, in.FocusLost)
	}
}

// MoveByMouse makes one move towards a click on the board.
func (t *Turns) MoveByMouse(s *Screen) {
	player, mouse := t.People.Lone(), s.f.In.Mouse
	pane := s.board.PaneOf(player)
	if t.phase != Waiting || !s.clicked(pane) {
		return
	}
	head := player.Snake.Head.Position()
	if cell, _ := pane.Around(head).CellAt(mouse.At); cell != head {
		t.move(head.Towards(cell))
	}
}

func (t *Turns) move(heading components.Direction) {
	if t.settle(); t.phase != Waiting {
		return
	}
	if t.Refused = t.refusals[heading]; t.Refused != "" {
		t.App.Sound.Play(sound.Refused)
		return
	}
	t.People.Steer(heading)
	t.slide()
}

// settle plays the step in which the snake changes ends, if one is due.
func (t *Turns) settle() {
	if puzzle.Unsettled(t.World()) {
		t.slide()
	}
}

func (t *Turns) slide() {
	t.beat = beat{}
	if t.step(); t.World().Round.Over() {
		t.Finish()
	}
	t.lookAhead()
}

func (t *Turns) lookAhead() {
	if clear(t.refusals[:]); !t.World().Round.Over() && !puzzle.Unsettled(t.World()) {
		t.refusals = t.referee.Refusals(t.World())
	}
}

// undo takes back a move, or a restart.
func (t *Turns) undo() {
	switch step := t.World().Round.Step; {
	case t.phase != Waiting:
	case step > 0:
		if t.goBack(t.Recorder.Replay(), step-1); puzzle.Unsettled(t.World()) {
			t.goBack(t.Recorder.Replay(), step-2)
		}
	case t.beforeRestart != nil:
		t.goBack(t.beforeRestart, t.beforeRestart.Steps)
		t.beforeRestart = nil
	}
}

// restart goes back to the start within this round, so that many tries leave one replay.
func (t *Turns) restart() {
	if t.phase == Waiting && t.World().Round.Step > 0 {
		t.beforeRestart = t.Recorder.Replay()
		t.goBack(t.beforeRestart, 0)
	}
}

func (t *Turns) goBack(sofar *replay.Replay, step int) {
	if err := t.Recorder.GoBack(sofar, step); err != nil {
		t.App.Notify(replays.Problem(err))
	}
	// The picture is drawn again only while a beat runs, so all but an instant of one has passed.
	t.beat, t.Refused = beat{passed: t.World().Beat.Interval - 1}, ""
	t.resetView()
	t.lookAhead()
}

// keys are those of undo and restart. They give way to a player's steering.
func (t *Turns) keys() (undo, restart ebiten.Key) {
	unless := func(key, other ebiten.Key) ebiten.Key {
		if _, _, bound := t.App.Keys.Find(key); bound {
			return other
		}
		return key
	}
	return unless(ebiten.KeyZ, ebiten.KeyBackspace), unless(ebiten.KeyR, ebiten.KeyHome)
}

func (t *Turns) hints() []ui.Hint {
	undo, restart := t.keys()
	return append(wayOutHints(t.Loop),
		ui.Note(t.People.Desk[0].DeviceNames(&t.App.Keys), lang.T("Move")),
		ui.Key(undo, controls.PadX, lang.T("Undo"), t.undo),
		ui.Key(restart, controls.PadY, lang.T("Restart"), t.restart),
	)
}
