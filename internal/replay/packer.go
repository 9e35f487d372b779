package replay

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"slices"
	"sync/atomic"

	"snake/internal/yield"
)

// blockSize is how much of a long track is compressed by itself.
const blockSize = 64 << 10

// Packer makes the files of a round that is saved again and again. It keeps the blocks that it
// has compressed, so a save an hour into the round compresses no more than an early one.
type Packer struct {
	blocks []block // in the order of the last file
}

type block struct{ plain, packed []byte }

// Bytes is a replay as a file holds it.
func (p *Packer) Bytes(r *Replay) []byte {
	earlier := p.blocks
	p.blocks = nil
	var parts [][]byte
	var loose track // what has come since the last block
	for _, section := range sections(r) {
		for loose.putNumber(len(section)); len(section) >= blockSize; section = section[blockSize:] {
			if len(loose) > 0 {
				parts, loose = append(parts, compress(loose)), nil
			}
			b := blockOf(section[:blockSize], earlier)
			parts, p.blocks = append(parts, b.packed), append(p.blocks, b)
		}
		loose = append(loose, section...)
	}
	return seal(append(parts, compress(loose))...)
}

func sections(r *Replay) []track {
	header, _ := json.Marshal(r.Header) // plain data always encodes
	all := []track{header, r.tracks.commands, r.tracks.checksums}
	for _, d := range r.tracks.chance {
		if len(d.answers) > 0 {
			all = append(all, track(d.topic), d.answers)
		}
	}
	return all
}

// blockOf compares the bytes, since a round that is rewound changes what it had recorded.
func blockOf(plain []byte, known []block) block {
	if i := slices.IndexFunc(known, func(b block) bool { return bytes.Equal(b.plain, plain) }); i >= 0 {
		return block{plain, known[i].packed}
	}
	return block{plain, compress(plain)}
}

// spare is a compressor that is kept, since one takes far more memory than most replays. A sync.Pool would keep one for each core.
var spare atomic.Pointer[flate.Writer]

// compress makes a part of a DEFLATE stream. Any other part may follow it.
func compress(plain []byte) []byte {
	const level = 5 // it packs a replay as tightly as the default, in a third of the time
	compressor := spare.Swap(nil)
	if compressor == nil {
		compressor, _ = flate.NewWriter(nil, level)
	}
	defer spare.Store(compressor)
	var packed bytes.Buffer
	compressor.Reset(&packed)
	for part := range slices.Chunk(plain, 1<<10) {
		_, _ = compressor.Write(part) // a Buffer never fails
		yield.IfDue()
	}
	_ = compressor.Flush()
	return packed.Bytes()
}
