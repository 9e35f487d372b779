package cli

import (
	"cmp"
	"fmt"
	"net"
	"strconv"
	"strings"
)

const loopback = "127.0.0.1"

// listenAddress is HOST:PORT. A port alone, with or without its colon, is on loopback.
type listenAddress string

func (a *listenAddress) UnmarshalText(text []byte) error {
	address := strings.TrimSpace(string(text))
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return fmt.Errorf("%q is not an address like 8000, localhost:8000 or 0.0.0.0:8000", text)
	}
	*a = listenAddress(net.JoinHostPort(cmp.Or(host, loopback), port))
	return nil
}

// urlOf is where this machine reaches a listener, even one that listens on every interface.
func urlOf(address net.Addr) string {
	if tcp, ok := address.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return "http://" + net.JoinHostPort(loopback, strconv.Itoa(tcp.Port))
	}
	return "http://" + address.String()
}

func (a listenAddress) listen() (net.Listener, error) {
	listener, err := net.Listen("tcp", string(a))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	return listener, nil
}
