package sound

import (
	"errors"
	"testing"
	"time"

	"pgregory.net/rapid"

	"snake/internal/proptest"
)

// recorder is a device that reports the gain of each effect.
type recorder chan float64

func (r recorder) play(_ []float32, gain float64) error { r <- gain; return nil }
func (r recorder) rest() error                          { return nil }

func TestMutedSpeakerNeverOpensTheDevice(t *testing.T) {
	speaker := NewSpeaker()
	speaker.SetVolume(70, true)
	speaker.Play(Win)
	speaker.SetVolume(0, false)
	speaker.Play(Win)
	if speaker.requests != nil {
		t.Error("the speaker started")
	}
}

func TestVolumeReachesTheDevice(t *testing.T) {
	gains := make(recorder)
	speaker := &Speaker{open: func() (device, error) { return gains, nil }}
	speaker.SetVolume(100, false)
	speaker.Play(MenuMove)
	full := <-gains
	speaker.SetVolume(50, false)
	speaker.Play(MenuBack)
	if half := <-gains; full != 1 || half <= 0 || half >= 0.5 {
		t.Errorf("got gains %v and %v", full, half)
	}
}

type unplugged struct{}

func (unplugged) play([]float32, float64) error { return errors.New("the device has gone") }
func (unplugged) rest() error                   { return nil }

func TestPlayNeverWaitsForABadDevice(t *testing.T) {
	for name, open := range map[string]func() (device, error){
		"absent": func() (device, error) { return nil, errors.New("no device") },
		"gone":   func() (device, error) { return unplugged{}, nil },
		"hung":   func() (device, error) { <-t.Context().Done(); return nil, t.Context().Err() },
	} {
		done := make(chan struct{})
		go func() {
			speaker := &Speaker{open: open, gain: 1}
			for range 1000 {
				speaker.Play(crash)
			}
			close(done)
		}()
		select {
		case <-done:
		case <-time.After(10 * time.Second):
			t.Errorf("Play waits for a device that is %s", name)
		}
	}
}

func TestEffectsTogetherNeverClip(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var playing voices
		var now time.Time
		for _, effect := range rapid.SliceOf(rapid.IntRange(0, int(effectCount)-1)).Draw(t, "effects") {
			now = now.Add(time.Duration(rapid.IntRange(0, 60).Draw(t, "gap")) * time.Millisecond)
			playing.admit(Effect(effect), now, time.Second)
			var sum float64
			for _, voice := range playing {
				sum += voice.effect.recipe().peak
			}
			if sum > 1+1e-9 {
				t.Fatalf("the peaks add up to %v", sum)
			}
		}
	})
}

func TestAFanfareIsHeardOverAnyDin(t *testing.T) {
	var playing voices
	now := time.Now()
	for effect := range Win {
		playing.admit(effect, now, time.Second)
	}
	if !playing.admit(crash, now, time.Second) {
		t.Error("the crash was crowded out")
	}
}
