package cli

import (
	"net"
	"testing"
)

func TestAnAddressIsOnLoopbackUnlessItNamesAHost(t *testing.T) {
	for text, want := range map[string]listenAddress{
		"8000": "127.0.0.1:8000", ":0": "127.0.0.1:0", "\tlocalhost:1\t": "localhost:1", "0.0.0.0:80": "0.0.0.0:80", "[::1]:80": "[::1]:80",
		"": "", "localhost": "", "65536": "", "http://localhost:80": "", ":-1": "",
	} {
		var got listenAddress
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestTheURLOfEveryInterfaceIsLoopback(t *testing.T) {
	if got := urlOf(&net.TCPAddr{IP: net.IPv6unspecified, Port: 80}); got != "http://127.0.0.1:80" {
		t.Errorf("got %s", got)
	}
}
