package server

import (
	"net/http"
	"net/netip"
	"testing"
)

func TestOnlyATrustedProxyIsBelievedAboutAnAddress(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("10.0.0.1/32")}
	for peer, want := range map[string]string{"127.0.0.1:1": "192.0.2.2", "10.0.0.1:1": "192.0.2.2", "10.0.0.2:1": "10.0.0.2"} {
		request := &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {"127.0.0.1, 192.0.2.2"}}}
		if got := addressOf(request, proxies); got.String() != want {
			t.Errorf("a request from %s counts for %v", peer, got)
		}
	}
}

func TestAnAddressAndTheServerHaveTheirShareOfConnections(t *testing.T) {
	v := &New(Options{Rooms: 10}).visitors
	admitted := func(address string) (count int) {
		for range 200 {
			if _, err := v.arrive(netip.MustParseAddr(address)); err == nil {
				count++
			}
		}
		return count
	}
	if first, neighbour, other := admitted("2001:db8::1"), admitted("2001:db8::2"), admitted("192.0.2.1"); first != 64 || neighbour != 0 || other != 120-64 {
		t.Errorf("it let in %d, %d and %d", first, neighbour, other)
	}
}
