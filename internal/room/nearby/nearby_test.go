package nearby

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/pion/mdns/v2"

	"snake/internal/room"
)

// heard is what a finder is told of an announcement. No test sends one, since it would reach the real network.
func heard(code room.Code, notice Notice) mdns.ServiceEvent {
	return mdns.ServiceEvent{
		Addr: netip.MustParseAddr("192.0.2.5"), Instance: mdns.ServiceInstance{Port: 7425, Text: (&Announcer{code: code}).text(notice)},
	}
}

func TestARoomIsListedAsAnnouncedUntilItFallsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f, notice := &Finder{rooms: map[room.Code]Room{}}, Notice{Host: "Ann", Mode: "royale", People: 3, Locked: true}
		f.hear(heard("7G2K-X9QD", notice))
		f.hear(heard("../../x", notice))
		if rooms := f.Rooms(); len(rooms) != 1 || rooms[0].Notice != notice || rooms[0].Link.String() != "http://192.0.2.5:7425/7G2K-X9QD" {
			t.Errorf("it lists %+v", rooms)
		}
		if time.Sleep(3 * time.Second); len(f.Rooms()) > 0 {
			t.Error("it is still listed")
		}
	})
}

func TestTheListStaysShortAndPlain(t *testing.T) {
	f := &Finder{rooms: map[room.Code]Room{}}
	for range 1000 {
		f.hear(heard(room.NewCode(), Notice{Host: "a\x1b\nb", People: 1 << 30}))
	}
	if rooms := f.Rooms(); len(rooms) != mostRooms || rooms[0].Host != "a\ufffd b" || rooms[0].People != 16 {
		t.Errorf("it lists %d, such as %+v", len(rooms), rooms[0])
	}
}
