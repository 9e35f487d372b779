package sound

import (
	"math"
	"slices"
	"time"
)

const (
	// An effect asked for again this soon is dropped: it would only make the first louder.
	echoWindow = 45 * time.Millisecond
	// An effect that had to wait this long, for the device to open, is dropped.
	staleAfter = 250 * time.Millisecond
	// An open stream of silence costs CPU, so it is suspended after this long.
	restAfter = 3 * time.Second

	// The peaks of the effects that play together add up to no more than 1, so
	// nothing clips. Ordinary effects get less, so that a fanfare always fits.
	fanfareRoom  = 1.0
	ordinaryRoom = 0.6
)

// Speaker plays effects. It opens the sound device when first asked for one, on
// a goroutine of its own, so it never holds up a frame. A nil Speaker is silent.
// Use it from one goroutine.
type Speaker struct {
	open     func() (device, error)
	gain     float64
	requests chan request // nil until the first effect
}

type request struct {
	effect Effect
	gain   float64
	at     time.Time
}

// device is where sound goes.
type device interface {
	play(samples []float32, gain float64) error
	rest() error // until the next play
}

// NewSpeaker makes the program's one Speaker, at full volume.
func NewSpeaker() *Speaker { return &Speaker{open: openOto, gain: 1} }

// SetVolume sets the loudness of later effects, from 0 to 100.
func (s *Speaker) SetVolume(percent int, mute bool) {
	if s == nil {
		return
	}
	if mute {
		percent = 0
	}
	s.gain = math.Pow(float64(percent)/100, 1.7) // so that equal steps sound equal
}

// Play starts the effects and returns at once.
func (s *Speaker) Play(effects ...Effect) {
	if s == nil || s.gain == 0 {
		return
	}
	for _, effect := range effects {
		if s.requests == nil {
			s.requests = make(chan request, 16)
			go serve(s.open, s.requests)
		}
		select {
		case s.requests <- request{effect, s.gain, time.Now()}:
		default: // the device is slow or gone
		}
	}
}

// serve plays requests until the device fails. The game then goes on silently.
func serve(open func() (device, error), requests <-chan request) {
	out, err := open()
	var (
		samples = map[Effect][]float32{}
		playing voices
		quiet   <-chan time.Time
	)
	for err == nil {
		select {
		case <-quiet:
			err = out.rest()
		case asked := <-requests:
			effect := asked.effect
			if samples[effect] == nil {
				samples[effect] = effect.recipe().render()
			}
			now, length := time.Now(), time.Duration(len(samples[effect]))*time.Second/sampleRate
			if now.Sub(asked.at) < staleAfter && playing.admit(effect, now, length) {
				err = out.play(samples[effect], asked.gain)
			}
			quiet = time.After(restAfter)
		}
	}
}

// voices is the effects that are sounding.
type voices []voice

type voice struct {
	effect     Effect
	start, end time.Time
}

// admit adds an effect if there is room for it.
func (c *voices) admit(effect Effect, now time.Time, length time.Duration) bool {
	*c = slices.DeleteFunc(*c, func(v voice) bool { return now.After(v.end) })
	room := ordinaryRoom
	if effect.isFanfare() {
		room = fanfareRoom
	}
	for _, v := range *c {
		if v.effect == effect && now.Sub(v.start) < echoWindow {
			return false
		}
		room -= v.effect.recipe().peak
	}
	if effect.recipe().peak > room {
		return false
	}
	*c = append(*c, voice{effect, now, now.Add(max(length, echoWindow))})
	return true
}
