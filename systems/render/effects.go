package render

import (
	"image/color"
	"slices"
	"time"

	"snake/components"
	"snake/internal/theme"
)

// maxEffects bounds the work when steps come much faster than effects end. The oldest go first.
const maxEffects = 96

// effect is an event being shown.
type effect struct {
	burst   *burst // nil if it has no particles
	at      vec
	color   color.RGBA
	points  int
	drift   vec                // the way that the points float
	crashed *components.Player // whose wreck it animates, if anyone's
	seed    int
	custom  components.Event // if it is of a twist's own kind, for Canvas.Recent

	due     float64 // the progress at which the picture reaches the event
	started bool
	start   time.Duration
}

// age is in seconds.
func (e *effect) age(now time.Duration) float32 { return float32((now - e.start).Seconds()) }

func (e *effect) lifetime() float32 {
	if e.custom.Kind.IsCustom() {
		return recentTime
	}
	var seconds float32
	if e.burst != nil {
		seconds = e.burst.seconds
	}
	if e.points != 0 {
		seconds = max(seconds, pointsTime)
	}
	return seconds
}

type effects []effect

func (list *effects) observe(w *components.World, v *View) {
	for i := range *list {
		(*list)[i].due = 0
	}
	if w.Round.Step == 0 {
		return // what the round opens with has no effects
	}
	for i, event := range w.Events {
		if event.Kind != components.Ended && !event.Kind.IsCustom() && !v.sees(w, event) {
			continue
		}
		e := effectOf(event, w, v.theme)
		if e.seed = w.Round.Step<<8 + i; v.reducedMotion {
			e.burst, e.crashed, e.custom = nil, nil, components.Event{}
		}
		// Half of the list is kept for crashes, points and the end of the round.
		if minor := e.points == 0 && e.crashed == nil && event.Kind != components.Ended; minor && len(*list) >= maxEffects/2 {
			continue
		}
		if e.lifetime() > 0 {
			*list = append(*list, e)
		}
	}
	*list = slices.Delete(*list, 0, max(0, len(*list)-maxEffects))
}

func effectOf(event components.Event, w *components.World, t *theme.Theme) effect {
	if event.Kind.IsCustom() {
		return effect{custom: event, due: Arrival(event, biteShare)}
	}
	e := effect{at: centreOf(event.At), points: event.Value, drift: driftOf(event, w.Board.Size), due: Arrival(event, biteShare)}
	if len(w.Players) > theme.Slots && event.Snake != nil && !event.Snake.Player.AtDesk() {
		e.points = 0 // with many bots, their points would hide the people's
	}
	if e.burst = bursts[event.Kind]; e.burst == nil {
		return e
	}
	switch {
	case e.burst.role != "":
		tones, _ := t.Role(e.burst.role)
		e.color = tones.Main
	case event.Thing != nil && event.Thing.Snake == nil:
		e.color = new(spriteCache).of(event.Thing).Color(t, int(*event.Thing.Color))
	case event.Snake != nil:
		e.color = t.Player(int(*event.Snake.Head.Color)).Main
	default:
		e.color = t.UI.Accent
	}
	switch event.Kind {
	case components.Died:
		e.due = 0 // the head is up against what it hits once it has made any earlier moves
		if event.Snake != nil {
			e.due = float64(lastMoveBegins(max(event.Snake.Body.Moves-1, 0)))
			e.crashed = event.Snake.Player
			e.at = e.at.along(headings[event.Snake.Heading()], -0.5)
		}
	case components.Spawned:
		e.due = 0
	case components.Ended:
		if e.at = centreOf(w.Board.Centre()); !deservesConfetti(w) {
			e.burst = nil
		}
	}
	return e
}

// deservesConfetti reports whether a round was won, and not by bots alone against people.
func deservesConfetti(w *components.World) bool {
	var people, personWon bool
	for _, player := range w.Players {
		people = people || player.AtDesk()
		personWon = personWon || player.AtDesk() && player.Score.Winner
	}
	return w.Round.Outcome == components.Won && (!people || personWon)
}

// advance starts the effects that the picture has reached, and drops those that are over.
func (list *effects) advance(f Frame) {
	for i := range *list {
		if e := &(*list)[i]; !e.started && f.Progress >= e.due {
			e.started, e.start = true, f.Time
		}
	}
	*list = slices.DeleteFunc(*list, func(e effect) bool {
		age := e.age(f.Time)
		return e.started && (age < 0 || age >= e.lifetime())
	})
}

// sinceCrash is the seconds since a player's crash was first drawn, or bumpTime once its effect is over.
func (s *stage) sinceCrash(player *components.Player) float32 {
	for i := len(s.view.effects) - 1; i >= 0; i-- {
		if e := &s.view.effects[i]; e.crashed == player {
			if !e.started {
				return 0
			}
			return e.age(s.Time)
		}
	}
	return bumpTime
}

// drawEffects draws particles, and points over them.
func drawEffects(s *stage) {
	for i := range s.view.effects {
		if e := &s.view.effects[i]; e.started && e.burst != nil && !s.tiny() {
			s.particles(e)
		}
	}
	for i := range s.view.effects {
		if e := &s.view.effects[i]; e.started && e.points != 0 && s.cell >= minLabelCell {
			s.floatPoints(e)
		}
	}
}
