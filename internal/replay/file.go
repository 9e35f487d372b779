package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"

	"snake/components"
	"snake/internal/disk"
	"snake/internal/store"
	"snake/internal/textfile"
	"snake/systems/modes"
	"snake/systems/revisions"
	"snake/systems/twists"
)

// A file is the magic, the version, a packed body, and a CRC-32 of those.
// Only the body may differ between versions.
const (
	magic   = "SNAKE REPLAY\n"
	version = 2 // version 1 is the same, but has no command with an action

	maxHeaderBytes = 8 << 20
	// MaxSetupValues is enough for the fullest level, and bounds what decoding allocates.
	MaxSetupValues = 600_000
	maxTopics      = 1024
)

// Why a file is refused.
var (
	ErrNotReplay = errors.New("this is not a replay")
	ErrDamaged   = errors.New("the replay is damaged: it has been cut short or altered")
	ErrNewer     = errors.New("the replay needs a newer version of the game")
	ErrTooLarge  = errors.New("the replay is past the limits")

	errTooManyBytes = fmt.Errorf("%w: more than %d MiB", ErrTooLarge, maxBytes>>20)
)

// Bytes is the replay as a file holds it.
func (r *Replay) Bytes() []byte { return new(Packer).Bytes(r) }

// seal makes a file of the compressed parts of a body.
func seal(parts ...[]byte) []byte {
	const lastBlock = "\x03\x00" // an empty one, which ends a DEFLATE stream
	file := slices.Concat([]byte(magic), []byte{version}, slices.Concat(parts...), []byte(lastBlock))
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// WriteFile writes the replay whole or not at all.
func (r *Replay) WriteFile(path string) error { return store.WriteFile(path, r.Bytes()) }

// ReadFile is Read on a file. The error names it.
func ReadFile(path string) (*Replay, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, textfile.InFile(path, err)
	}
	defer file.Close()
	r, err := Read(file)
	if err != nil {
		return nil, textfile.InFile(path, err)
	}
	return r, nil
}

// Replaceable is the replay that writing to a path would replace, or nil if that
// would lose nothing. Whatever else is there is an error.
func Replaceable(path string) (*Replay, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, nil // writing refuses what is no file
	}
	r, err := ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w; it is left as it is", err)
	}
	return r, nil
}

// Read decodes a replay in bounded time and memory. Whether its game goes as
// it says is found by playing it.
func Read(from io.Reader) (*Replay, error) {
	file, err := io.ReadAll(io.LimitReader(from, maxBytes+1))
	if err != nil {
		return nil, err
	}
	body, err := unpack(file)
	if err != nil {
		return nil, err
	}
	return decode(body)
}

func unpack(file []byte) (track, error) {
	end := len(file) - crc32.Size
	switch {
	case !bytes.HasPrefix(file, []byte(magic)):
		return nil, ErrNotReplay
	case len(file) > maxBytes:
		return nil, errTooManyBytes
	case end <= len(magic) || crc32.ChecksumIEEE(file[:end]) != binary.LittleEndian.Uint32(file[end:]):
		return nil, ErrDamaged
	case file[len(magic)] < 1 || file[len(magic)] > version:
		return nil, fmt.Errorf("%w: its format is %d, and this one reads 1 to %d", ErrNewer, file[len(magic)], version)
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(file[len(magic)+1:end])), maxBytes+1))
	switch {
	case err != nil:
		return nil, ErrDamaged
	case len(body) > maxBytes:
		return nil, errTooManyBytes
	}
	return body, nil
}

func decode(body track) (*Replay, error) {
	const fixed = 3 // the header, the commands and the checksums
	var sections []track
	for len(body) > 0 {
		section, ok := body.takeSection()
		if !ok || len(sections) == fixed+2*maxTopics {
			return nil, ErrDamaged
		}
		sections = append(sections, section)
	}
	if len(sections) < fixed || (len(sections)-fixed)%2 != 0 {
		return nil, ErrDamaged
	}
	header, err := decodeHeader(sections[0])
	if err != nil {
		return nil, err
	}
	r := &Replay{Header: header, tracks: tracks{commands: sections[1], checksums: sections[2]}}
	for i := fixed; i < len(sections); i += 2 {
		r.tracks.chance = append(r.tracks.chance, decisions{components.Topic(sections[i]), sections[i+1]})
	}
	if len(r.tracks.commands) < r.Steps || len(r.tracks.checksums) != r.Steps/checkEvery*checksumSize {
		return nil, ErrDamaged
	}
	return r, nil
}

func decodeHeader(text []byte) (h Header, err error) {
	if len(text) > maxHeaderBytes || bytes.Count(text, []byte(",")) > MaxSetupValues {
		return h, fmt.Errorf("%w: its setup is larger than any board", ErrTooLarge)
	}
	if !json.Valid(text) {
		return h, ErrDamaged
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err = decoder.Decode(&h); err == nil {
		_, err = modes.ByID(h.Setup.Mode)
	}
	switch {
	case err != nil:
		return h, fmt.Errorf("%w: %s", ErrNewer, plain(err.Error()))
	case h.Setup.Revision > revisions.Newest:
		return h, fmt.Errorf("%w: its rules are revision %d, and this one knows up to %d", ErrNewer, h.Setup.Revision, revisions.Newest)
	case h.Steps > maxSteps:
		return h, fmt.Errorf("%w: %d steps, where %d is the most", ErrTooLarge, h.Steps, maxSteps)
	case h.Steps < 0 || h.Elapsed < 0 || len(h.Points) != len(h.Setup.Seats) || len(h.Setup.Twists) > len(twists.All()):
		return h, ErrDamaged
	}
	if err := h.Setup.Check(); err != nil {
		return h, fmt.Errorf("%w: %w", ErrTooLarge, err)
	}
	h.Setup = Shareable(h.Setup)
	return h, nil
}
