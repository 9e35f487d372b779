package replay

import (
	"encoding/binary"
	"math"
	"slices"

	"snake/components"
)

// tracks are a round's events, as a file holds them. A recorder only appends,
// so a copy of the slices is a snapshot at any length.
type tracks struct {
	commands  track // for each step, a count and that many commands
	checksums track
	chance    []decisions
}

// decisions are the answers of chance on one topic, in order.
type decisions struct {
	topic   components.Topic
	answers track
}

func (t tracks) snapshot() tracks {
	t.chance = slices.Clone(t.chance)
	return t
}

func (t *tracks) size() int {
	size := len(t.commands) + len(t.checksums)
	for _, d := range t.chance {
		size += len(d.answers)
	}
	return size
}

// answers is the topic's track, which starts empty.
func (t *tracks) answers(topic components.Topic) *track {
	for i := range t.chance {
		if t.chance[i].topic == topic {
			return &t.chance[i].answers
		}
	}
	t.chance = append(t.chance, decisions{topic: topic})
	return &t.chance[len(t.chance)-1].answers
}

// before is a copy of what has been read from t when only rest is left.
func (t tracks) before(rest tracks) tracks {
	cut := func(whole, rest track) track { return slices.Clone(whole[:len(whole)-len(rest)]) }
	read := tracks{commands: cut(t.commands, rest.commands), checksums: cut(t.checksums, rest.checksums)}
	for i, d := range t.chance {
		read.chance = append(read.chance, decisions{d.topic, cut(d.answers, rest.chance[i].answers)})
	}
	return read
}

// track is bytes that are put at the end and taken from the front.
type track []byte

func (t *track) putNumber(n int) { *t = binary.AppendUvarint(*t, uint64(n)) }

// takeNumber fails unless there is a number from 0 to most.
func (t *track) takeNumber(most int) (int, bool) {
	n, size := binary.Uvarint(*t)
	if size <= 0 || most < 0 || n > uint64(most) {
		return 0, false
	}
	*t = (*t)[size:]
	return int(n), true
}

func (t *track) putSection(section []byte) {
	t.putNumber(len(section))
	*t = append(*t, section...)
}

func (t *track) takeSection() (track, bool) {
	size, ok := t.takeNumber(maxBytes)
	if !ok || size > len(*t) {
		return nil, false
	}
	section := (*t)[:size:size]
	*t = (*t)[size:]
	return section, true
}

const checksumSize = 4

func (t *track) putChecksum(hash uint64) { *t = binary.LittleEndian.AppendUint32(*t, uint32(hash)) }

// takeChecksum reports whether the next checksum is that of the hash.
func (t *track) takeChecksum(hash uint64) bool {
	if len(*t) < checksumSize || binary.LittleEndian.Uint32(*t) != uint32(hash) {
		return false
	}
	*t = (*t)[checksumSize:]
	return true
}

func (t *track) putAnswer(answer int) { t.putNumber(answer - components.NoChoice) }

func (t *track) takeAnswer(options int) (int, bool) {
	n, ok := t.takeNumber(options)
	return n + components.NoChoice, ok
}

const (
	headings = len(components.Directions)
	// The values of a Command's Direction, NoTurn included, and of the action button.
	turns, actions = int(components.NoTurn) + 1, int(components.Release) + 1
	colors         = math.MaxUint8 + 1
	// maxCommands is far more than a step can have from every key and bot.
	maxCommands = 4096
)

// putCommands writes each slot as the distance from the one before, so that a
// row of bots takes one byte each and packs well. Plain turns are numbered
// first, then commands with the action button, then those that seat a player or change its colour.
func (t *track) putCommands(commands []components.Command, seats int) {
	t.putNumber(len(commands))
	last := 0
	for _, command := range commands {
		ahead := command.Player - last
		if ahead < 0 {
			ahead += seats
		}
		switch {
		case command.Action >= components.Sit:
			t.putNumber(seats*(headings+turns*actions+int(command.Action-components.Sit)*colors+int(command.Color)) + ahead)
		case command.Action == components.NoAction && command.Direction != components.NoTurn:
			t.putNumber(ahead*headings + int(command.Direction))
		default:
			t.putNumber(seats*headings + (ahead*turns+int(command.Direction))*actions + int(command.Action))
		}
		last = command.Player
	}
}

func (t *track) takeCommands(into []components.Command, seats int) ([]components.Command, bool) {
	count, ok := t.takeNumber(maxCommands)
	for slot := 0; ok && len(into) < count; {
		var n int
		n, ok = t.takeNumber(seats*(headings+turns*actions+2*colors) - 1)
		ahead, turn, action, color := n/headings, n%headings, 0, 0
		if n -= seats * headings; n >= 0 {
			ahead, turn, action = n/actions/turns, n/actions%turns, n%actions
		}
		if n -= seats * turns * actions; n >= 0 {
			ahead, turn, action, color = n%seats, int(components.NoTurn), int(components.Sit)+n/seats/colors, n/seats%colors
		}
		if slot += ahead; slot >= seats {
			slot -= seats
		}
		into = append(into, components.Command{
			Player: slot, Direction: components.Direction(turn), Action: components.Action(action), Color: components.Color(color),
		})
	}
	return into, ok
}
