package play

import (
	"slices"
	"time"

	"snake/components"
	"snake/internal/controls"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/room/client"
	"snake/internal/sound"
	"snake/scenes/hud"
	"snake/scenes/seats"
)

// Room is what a round needs whose steps come from a room's server.
type Room struct {
	Client *client.Client
	// Devices gives what each person at this computer steers with.
	Devices func() [][]controls.Device
	// ShowLobby opens the room's lobby over the round, and AskToLeave the question whether to go.
	ShowLobby, AskToLeave func()
	// OnStop, if set, is given the replay once the round is over or is left.
	OnStop func(*replay.Replay)
}

// RoomScene makes the scene of the client's present round. Such a round is neither scored nor kept to be continued.
func RoomScene(l *Launcher, room Room) (Scene, error) {
	from := room.Client.Round
	recorder := from.Recorder()
	saved := l.App.Replays.Begin(l.App.Now, recorder.Match.Setup, nil)
	saved.OnStop = room.OnStop
	round := newRound(l, recorder, saved, roundNotes{Series: from.Series, room: &roomLoop{Room: room, round: from}})
	scene, err := l.SceneFor(round)
	if err == nil {
		round.room.loop = scene.RoundLoop()
		round.room.followSeats()
	}
	return scene, err
}

// newcomerTime is how long the snakes on a screen are named after somebody there has come into a round.
const newcomerTime = 3 * time.Second

// HasNewcomer reports whether somebody who watches this screen has just come into a room's round.
func (l *Loop) HasNewcomer() bool {
	return l.room != nil && l.World().Round.Elapsed < l.room.tagsUntil
}

// roomLoop takes a Loop through its phases by the room's clock, which no player can stop.
type roomLoop struct {
	Room
	loop      *Loop
	round     *client.Round
	slots     []int
	watched   []int                // the televised slots
	seated    int                  // how many players there were when the seats were last followed
	tagsUntil time.Duration        // the Elapsed until which a newcomer here is shown their snake
	pads      [match.MaxHumans]pad // if this is a controller
	counted   time.Duration        // of the countdown, at the last tick
	sent      int                  // how many of the turns that wait for the next step have been sent
}

func (r *roomLoop) tick(in controls.Input, frame time.Duration) {
	l := r.loop
	l.clock += frame
	r.followSeats()
	l.People.FollowPads(in)
	if l.playing() && !r.round.CatchingUp() {
		r.listen(in)
	}
	if r.round.Update(r); r.round.Failed() {
		return
	}
	r.followSeats() // a step may have seated a newcomer
	if l.beat.passed = max(r.round.Time()-l.World().Round.Elapsed, 0); l.progress() >= hud.Arrival {
		l.sounds.play()
	}
	switch {
	case l.phase == Ended:
		l.result.Rows = rowsOf(l, l.ResultRows) // they say who is ready
	case r.round.Done():
		r.finish()
	case l.phase != Paused:
		r.followClock()
	}
}

// listen sends each turn at once, so that rivals learn of it before its step.
func (r *roomLoop) listen(in controls.Input) {
	l := r.loop
	switch r.round.Attend(); {
	case l.phase == Waiting:
	case r.round.Controller:
		relay(l, in)
	default:
		l.People.Listen(in, &l.App.Keys)
		if r.send(l.People.Gathered()); usesAction(l.Setup()) {
			l.People.ListenForActions(in, &l.App.Keys)
		}
	}
}

func (r *roomLoop) send(commands []components.Command) {
	for _, command := range commands[r.sent:] {
		r.round.Steer(command.Player, false, command)
	}
	r.sent = len(commands)
}

func (r *roomLoop) followSeats() {
	l := r.loop
	same := slices.Equal(r.slots, r.round.Slots) && slices.Equal(r.watched, televised(l))
	if same && r.seated == len(l.World().Players) {
		return
	}
	if r.seated = len(l.World().Players); len(r.round.Slots)+len(televised(l)) > len(r.slots)+len(r.watched) && r.round.Time() > 0 {
		r.tagsUntil = r.round.Time() + newcomerTime
	}
	var players []*components.Player
	for _, player := range l.World().Players {
		player.Elsewhere = !slices.Contains(r.round.Slots, player.Slot) && !slices.Contains(televised(l), player.Slot)
	}
	if r.watched = televised(l); l.People != nil && slices.Equal(r.slots, r.round.Slots) {
		return
	}
	for _, slot := range r.round.Slots {
		players = append(players, l.World().Players[slot])
	}
	r.slots, r.sent, l.People = r.round.Slots, 0, seats.PeopleOf(players, r.Devices())
}

// followClock enters the phase that the round's time calls for.
func (r *roomLoop) followClock() {
	l, counted := r.loop, r.round.Time()+counts*countTime
	switch {
	case counted < 0:
		l.phase = Waiting
	case counted < counts*countTime:
		if l.phase != Counting || counted/countTime != r.counted/countTime {
			l.App.Sound.Play(sound.Count)
		}
		l.phase, l.phaseTime, r.counted = Counting, counted, counted
	case l.phase == Counting:
		l.App.Sound.Play(sound.Go)
		fallthrough
	default:
		l.phase = Running
	}
}

func (r *roomLoop) finish() {
	l := r.loop
	l.enter(Ended)
	l.saved.End(l.Recorder.Replay())
	if l.Series != nil && l.Recorder.Match.Over() {
		l.Series = new(l.Series.After(l.Recorder.Match))
	} else {
		l.Series = nil
	}
	if l.result = newResult(l, 0); isTelevision(l) {
		l.result.Title, l.result.Detail = headline(l.Recorder.Match, nil), endReason(l.World(), nil)
	}
	if !l.Recorder.Match.Over() {
		l.result.Detail = lang.T("The round was stopped.")
	}
}

// leave keeps the replay of a round that is left before its end.
func (r *roomLoop) leave() {
	if l := r.loop; l.phase != Ended {
		if r.round.Stop(); !r.round.Failed() {
			l.saved.End(l.Recorder.Replay())
		}
		l.enter(Ended)
	}
}

// BeforeStep implements client.Watcher.
func (r *roomLoop) BeforeStep() {
	l := r.loop
	if l.commands = l.People.Commands(l.World(), l.commands[:0]); l.phase != Paused && !r.round.Controller {
		r.send(l.commands)
	}
	r.sent = 0
}

// Guessed implements client.Watcher. Of a guess, only the turns of the people here are heard.
func (r *roomLoop) Guessed() {
	r.hear(func(e components.Event) bool { return isTurn(e) && e.Snake.Player.AtDesk() })
}

// Confirmed implements client.Watcher.
func (r *roomLoop) Confirmed() {
	if r.loop.view.Observe(r.loop.World()); r.round.Controller {
		r.loop.view.Reset() // its effects are never drawn
	}
	r.hear(func(e components.Event) bool { return !isTurn(e) })
}

func isTurn(e components.Event) bool { return e.Kind == components.Turned }

func (r *roomLoop) hear(heard func(components.Event) bool) {
	w := r.loop.World()
	all := w.Events
	w.Events = slices.DeleteFunc(slices.Clone(all), func(e components.Event) bool { return !heard(e) })
	r.loop.sounds.hear(w, false)
	w.Events = all
}

// Correct implements client.Watcher.
func (r *roomLoop) Correct(change func()) { r.loop.view.Correct(r.loop.Frame(), change) }

// Skipped implements client.Watcher. Turns that were made meanwhile no longer fit.
func (r *roomLoop) Skipped() {
	l := r.loop
	l.view.Reset()
	l.commands, r.sent = l.People.Commands(l.World(), l.commands[:0]), 0
}
