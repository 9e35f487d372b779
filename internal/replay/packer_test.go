package replay

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// lengthened is a replay with so many bytes of made-up commands and answers, which Read does not look into.
func lengthened(r *Replay, size int, seed uint64) *Replay {
	dice := rand.New(rand.NewPCG(seed, 0))
	noise := make([]byte, size)
	for i := range noise {
		noise[i] = byte(dice.IntN(4))
	}
	long := &Replay{Header: r.Header, tracks: r.tracks.snapshot()}
	long.tracks.commands = slices.Concat(r.tracks.commands, noise)
	long.tracks.chance[0].answers = noise[:size/2]
	return long
}

func TestAPackerMakesTheSameFileWhateverItPackedBefore(t *testing.T) {
	short := record(fourSnakes(), 100).Replay()
	whole := blockSize - len(short.tracks.commands)
	var packer Packer
	for i, r := range []*Replay{
		short,
		lengthened(short, whole-1, 1),
		lengthened(short, whole, 1),
		lengthened(short, 2*blockSize, 1),
		lengthened(short, 5*blockSize+7, 1),
		lengthened(short, 5*blockSize+7, 2), // as after a rewind
		short,
	} {
		file := packer.Bytes(r)
		if !bytes.Equal(file, r.Bytes()) {
			t.Errorf("file %d depends on the ones before it", i)
		}
		if got := must(Read(bytes.NewReader(file))); !reflect.DeepEqual(sections(got), sections(r)) {
			t.Errorf("file %d reads back as another replay", i)
		}
	}
}

func TestAPackerCompressesABlockOnlyOnce(t *testing.T) {
	short := record(fourSnakes(), 100).Replay()
	var packer Packer
	packer.Bytes(lengthened(short, 2*blockSize, 1))
	first := packer.blocks[0].packed
	if packer.Bytes(lengthened(short, 3*blockSize, 1)); &packer.blocks[0].packed[0] != &first[0] {
		t.Error("the first block was compressed again")
	}
}

// BenchmarkSaveAgain packs about as many bytes as ten minutes of Arena leave, and ten times as many.
func BenchmarkSaveAgain(b *testing.B) {
	for name, size := range map[string]int{"usual": 300_000, "tenfold": 3_000_000} {
		b.Run(name, func(b *testing.B) {
			r := lengthened(record(fourSnakes(), 100).Replay(), size, 1)
			var packer Packer
			packer.Bytes(r)
			for b.Loop() {
				packer.Bytes(r)
			}
		})
	}
}
