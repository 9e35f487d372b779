package hosting

import (
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"snake/internal/room"
	"snake/internal/room/nearby"
	"snake/internal/room/server"
)

func TestARoomOnLoopbackIsNotAnnouncedAndClosesItsPort(t *testing.T) {
	h, err := Start("127.0.0.1:0", server.Settings{Plan: room.PartyPlan()})
	if err != nil {
		t.Fatal(err)
	}
	if err := h.Announce(nearby.Notice{}); err != nil || h.announcer != nil || h.Own != h.Shared {
		t.Errorf("it is announced as %v: %v", h.Shared, err)
	}
	h.Close()
	if conn, err := net.Dial("tcp", strings.TrimPrefix(h.Own.Server, "http://")); err == nil {
		conn.Close()
		t.Error("it still listens")
	}
}

func TestAHomeNetworksAddressIsTheOneToShare(t *testing.T) {
	var ranks []int
	for _, address := range []string{"192.168.1.4", "10.0.0.4", "172.17.0.1", "192.0.2.4", "169.254.3.3", "127.0.0.1"} {
		ranks = append(ranks, unlikeliness(netip.MustParseAddr(address)))
	}
	if !slices.Equal(ranks, []int{0, 1, 2, 3, 4, 5}) {
		t.Errorf("they rank %v", ranks)
	}
}
