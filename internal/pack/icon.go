package main

import (
	"bytes"
	"encoding/binary"
	"image/png"

	"snake/internal/sprite"
)

func iconPNG(size int) []byte {
	var out bytes.Buffer
	if err := png.Encode(&out, sprite.Icon(size)); err != nil {
		panic(err) // only an empty image can fail
	}
	return out.Bytes()
}

// iconICNS is the icon for macOS: a chunk that holds a chunk of PNG for each size.
func iconICNS() []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var chunks []byte
	for _, icon := range []struct {
		kind string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}} {
		chunks = append(chunks, chunk(icon.kind, iconPNG(icon.size))...)
	}
	return chunk("icns", chunks)
}
