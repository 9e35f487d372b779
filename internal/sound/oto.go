package sound

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/ebitengine/oto/v3"
)

// otoDevice is the system's sound. Ebitengine's own audio package would end the
// game on a machine that has none.
type otoDevice struct {
	context *oto.Context
	players []*oto.Player // one that is not referenced falls silent
	resting bool
}

func openOto() (device, error) {
	quietenDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    1,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferSize,
		ApplicationName: "Raspberry Snake",
	})
	if err != nil {
		return nil, err
	}
	repeatGesture()
	<-ready
	return &otoDevice{context: context}, context.Err()
}

func (d *otoDevice) play(samples []float32, gain float64) error {
	if d.resting {
		if err := d.context.Resume(); err != nil {
			return err
		}
		d.resting = false
	}
	data, err := binary.Append(nil, binary.LittleEndian, samples)
	if err != nil {
		return err
	}
	player := d.context.NewPlayer(bytes.NewReader(data))
	player.SetVolume(gain)
	player.Play()
	d.players = append(slices.DeleteFunc(d.players, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
	return d.context.Err()
}

func (d *otoDevice) rest() error {
	d.resting = true
	return d.context.Suspend()
}
