package replay

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"

	"snake/components"
	"snake/internal/match"
)

func pack(body []byte) []byte { return seal(compress(body)) }

// forged is a well-sealed file whose header has had some text replaced.
func forged(r *Replay, old, with string) []byte {
	rest := must(unpack(r.Bytes()))
	header, _ := rest.takeSection()
	if !bytes.Contains(header, []byte(old)) {
		panic("the header has no " + old)
	}
	var body track
	body.putSection(bytes.Replace(header, []byte(old), []byte(with), 1))
	return pack(append(body, rest...))
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	file := record(fourSnakes(), 200).Replay().Bytes()
	refused := func(what string, at int, bad []byte) {
		want := ErrDamaged
		if at < len(magic) {
			want = ErrNotReplay
		}
		if _, err := Read(bytes.NewReader(bad)); !errors.Is(err, want) {
			t.Fatalf("%s at byte %d: %v", what, at, err)
		}
	}
	for at := range file {
		refused("cut", at, file[:at])
		for bit := range 8 {
			bad := bytes.Clone(file)
			bad[at] ^= 1 << bit
			refused("flipped", at, bad)
		}
	}
	refused("extended", len(file), append(file, '\n'))
}

func TestBadFilesGetAClearMessage(t *testing.T) {
	r := record(fourSnakes(), 100).Replay()
	newer := r.Bytes()
	newer[len(magic)]++
	newer = newer[:len(newer)-crc32.Size]
	newer = binary.LittleEndian.AppendUint32(newer, crc32.ChecksumIEEE(newer))

	for name, c := range map[string]struct {
		file []byte
		is   error
		says string
	}{
		"a newer format":   {newer, ErrNewer, "format is 3"},
		"an unknown twist": {forged(r, `"flavours"`, `"lasers"`), ErrNewer, `unknown twist "lasers"`},
		"an unknown mode":  {forged(r, `"multi"`, `"chess"`), ErrNewer, `unknown mode "chess"`},
		"an unknown field": {forged(r, `"speed"`, `"gravity":1,"speed"`), ErrNewer, "gravity"},
		"a vast board":     {forged(r, `"width":24`, `"width":2000000000`), ErrTooLarge, "512"},
		"endless steps":    {forged(r, `"steps":100`, `"steps":9000000000`), ErrTooLarge, "10000000"},
		"steps not held":   {forged(r, `"steps":100`, `"steps":9000000`), ErrDamaged, ""},
		"negative steps":   {forged(r, `"steps":100`, `"steps":-1`), ErrDamaged, ""},
		"a crowd of seats": {forged(r, `"seats":[`, `"seats":[`+strings.Repeat("{},", 1<<20)), ErrTooLarge, "setup"},
		"a heap of twists": {forged(r, `"twists":[`, `"twists":[`+strings.Repeat(`"wrap",`, 1000)), ErrDamaged, ""},
		"a packed bomb":    {pack(make([]byte, maxBytes+1)), ErrTooLarge, "32 MiB"},
		"empty sections":   {pack(make([]byte, 1<<20)), ErrDamaged, ""},
		"a long name":      {forged(r, `"multi"`, `"`+strings.Repeat("x", 1<<20)+`"`), ErrNewer, "unknown mode"},
	} {
		_, err := Read(bytes.NewReader(c.file))
		if !errors.Is(err, c.is) || !strings.Contains(err.Error(), c.says) || len(err.Error()) > 2*maxText {
			t.Errorf("%s: %.300v", name, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAnEndlessFileIsRefused(t *testing.T) {
	if _, err := Read(io.MultiReader(strings.NewReader(magic), endless{})); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}

func TestABotsAddressNeverGoesInOrComesOut(t *testing.T) {
	setup := fourSnakes()
	setup.Seats[1].Bot = "http://me:hunter2@localhost/snake"
	recorder := must(Record(setup))
	if body := must(unpack(recorder.Replay().Bytes())); bytes.Contains(body, []byte("hunter2")) || bytes.Contains(body, []byte("localhost")) {
		t.Errorf("the file holds the address: %s", body)
	}
	if recorder.Match.Setup.Seats[1].Bot != "http://me:hunter2@localhost/snake" {
		t.Error("the round lost its bot's address")
	}
	r := must(Read(bytes.NewReader(forged(recorder.Replay(), `"remote"`, `"http://localhost/"`))))
	if r.Setup.Seats[1].Bot != remote || r.Setup.Key() != setup.Key() {
		t.Errorf("read %q, with the key %q", r.Setup.Seats[1].Bot, r.Setup.Key())
	}
}

func TestNamesComeOutAsPlainText(t *testing.T) {
	setup := fourSnakes()
	setup.Title, setup.Seats[0].Name = "NAME", "小蛇 Zoë"
	setup.Level = &components.Terrain{Name: "Yard\x1b[2J", Size: setup.Board}
	title := must(json.Marshal("a\x1b]0;x\a\u009b\u202e\nb"))
	r := must(Read(bytes.NewReader(forged(record(setup, 0).Replay(), `"NAME"`, string(title)))))
	if got, want := r.Setup.Title+r.Setup.Level.Name+r.Setup.Seats[0].Name, "a�]0;x��� bYard�[2J小蛇 Zoë"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheLargestLevelFits(t *testing.T) {
	setup := fourSnakes()
	size := components.Size{Width: match.MaxSide, Height: match.MaxSide}
	setup.Level = &components.Terrain{Size: size}
	for cell := range size.Cells() {
		setup.Level.Walls = append(setup.Level.Walls, size.Position(cell))
	}
	header := must(json.Marshal(Header{Setup: setup, Points: make([]int, len(setup.Seats))}))
	if _, err := decodeHeader(header); err != nil {
		t.Error(err)
	}
}

// FuzzRead works on the body, since hardly any change to a file gets past its CRC.
func FuzzRead(f *testing.F) {
	for _, setup := range catalogue() {
		f.Add([]byte(must(unpack(record(setup, 70).Replay().Bytes()))))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if _, err := Read(bytes.NewReader(body)); err == nil && !bytes.HasPrefix(body, []byte(magic)) {
			t.Fatal("read a file with no magic")
		}
		r, err := decode(body)
		if err != nil {
			return
		}
		p, err := r.Play()
		if err != nil {
			return
		}
		if there, _ := p.Seek(r.Steps, time.Second); !there {
			return
		}
		again, err := must(reread(r)).Check(nil)
		if err != nil || again.Hash != p.Match.Result().Hash {
			t.Fatalf("it played once, but written out again gave %+v, %v", again, err)
		}
	})
}

// setTexts sets every string in a value, so that a field added to the setup is not forgotten.
func setTexts(v reflect.Value, text string) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(text)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		setTexts(v.Elem(), text)
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		setTexts(v.Index(0), text)
	case reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() { // what is not exported is not written to a replay
				setTexts(field, text)
			}
		}
	}
}

func TestNoTextOfASetupEscapes(t *testing.T) {
	var setup match.Setup
	setTexts(reflect.ValueOf(&setup).Elem(), "\x1b")
	setup.Twists = nil // they come from the catalogue
	if text := must(json.Marshal(Shareable(setup))); bytes.Contains(text, []byte(`\u001b`)) {
		t.Errorf("shareable misses a field of %s", text)
	}
}
