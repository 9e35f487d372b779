package replay

import (
	"errors"
	"fmt"
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems"
)

// A stream is a round as it is played: the opening and then each step, as commands,
// the answers of chance in the order asked, and a checksum. It holds no seed.

// Source is a match that writes a stream. Step it, and not its Match.
type Source struct {
	Match *match.Match

	stream, answers, entry track
}

// NewSource opens a round.
func NewSource(setup match.Setup) (*Source, error) {
	s := &Source{}
	var err error
	if s.Match, err = match.New(setup, s); err != nil {
		return nil, err
	}
	s.Match.World.UsePublicDice(systems.ReturnTopic) // as a match.Forecast expects
	s.write(nil)
	return s, nil
}

// Step plays one beat of a round that is not over, and returns what it adds to the Stream.
func (s *Source) Step(commands []components.Command) []byte {
	before := len(s.stream)
	s.Match.Step(commands)
	s.write(commands)
	return s.Stream()[before:]
}

// Stream is the round so far. Its bytes never change.
func (s *Source) Stream() []byte { return slices.Clip(s.stream) }

// Decide notes what chance decides. It is for the match to call.
func (s *Source) Decide(_ components.Topic, _ int, draw func() int) int {
	answer := draw()
	s.answers.putAnswer(answer)
	return answer
}

func (s *Source) write(commands []components.Command) {
	s.entry = s.entry[:0]
	s.entry.putCommands(commands, len(s.Match.Setup.Seats))
	s.entry = append(s.entry, s.answers...)
	s.entry.putChecksum(s.Match.Hash())
	s.stream.putSection(s.entry)
	s.answers = s.answers[:0]
}

// errOutOfStep is a stream whose game does not go as it says.
var errOutOfStep = errors.New("the round does not go as the stream says")

// Follower plays a stream as it arrives, verifies each step, and records the round.
type Follower struct {
	// Recorder is only to be read.
	Recorder *Recorder

	stream, entry track // what is left of each
	commands      []components.Command
}

// Follow opens a round from a stream that holds at least its opening.
func Follow(setup match.Setup, stream []byte) (*Follower, error) {
	f := &Follower{stream: stream}
	f.Recorder = &Recorder{override: f}
	return f, f.play(len(setup.Seats), func() (err error) {
		f.Recorder.Match, err = match.New(setup, f.Recorder)
		return err
	})
}

// Add takes more of the stream, in whole steps.
func (f *Follower) Add(stream []byte) { f.stream = append(f.stream, stream...) }

// Waiting reports whether there is a step to play.
func (f *Follower) Waiting() bool { return len(f.stream) > 0 }

// Step plays the next step. After an error the follower is of no more use.
func (f *Follower) Step() error {
	return f.play(len(f.Recorder.Match.Setup.Seats), func() error {
		if f.Recorder.Match.Over() {
			return errOutOfStep
		}
		f.Recorder.Step(f.commands)
		return nil
	})
}

func (f *Follower) play(seats int, play func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // a forged answer can put the rules in a position that they would never make
			err = fmt.Errorf("%w: %v", errOutOfStep, cause)
		}
	}()
	var ok bool
	f.entry, _ = f.stream.takeSection()
	if f.commands, ok = f.entry.takeCommands(f.commands[:0], seats); !ok {
		return errOutOfStep
	}
	if err := play(); err != nil {
		return err
	}
	if !f.entry.takeChecksum(f.Recorder.Match.Hash()) || len(f.entry) > 0 {
		return errOutOfStep
	}
	return nil
}

// Decide answers from the stream. It is for the match to call.
func (f *Follower) Decide(topic components.Topic, options int, _ func() int) int {
	answer, ok := f.entry.takeAnswer(options)
	if !ok {
		panic("no answer on " + topic) // a rule has no way to give up in mid-step
	}
	return answer
}
