// Package hosting runs a server with one room inside a player's game, and announces it nearby.
package hosting

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strconv"

	"snake/internal/page"
	"snake/internal/room"
	"snake/internal/room/nearby"
	"snake/internal/room/server"
)

// Hosting is a room at this computer. Its player joins it as any guest does.
type Hosting struct {
	// Own is the link for this computer, and Shared the one for others. They are the same if there is no network.
	Own, Shared room.Link

	address   netip.AddrPort
	stop      func()
	stopped   chan struct{}
	announcer *nearby.Announcer // nil until there is one
	notice    *nearby.Notice    // the last that was given
}

// Start listens at an address or, if that is "", on every interface.
func Start(address string, settings server.Settings) (*Hosting, error) {
	listener, err := listen(address) // first, since only serving ever closes a room
	if err != nil {
		return nil, err
	}
	running := server.New(server.Options{Hosted: true, Page: page.Handler(page.Own, slog.New(slog.DiscardHandler))})
	code, err := running.Open(settings)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	h := &Hosting{stopped: make(chan struct{})}
	h.address, h.Own, h.Shared = Links(listener, code)
	var ctx context.Context
	ctx, h.stop = context.WithCancel(context.Background())
	go func() {
		defer close(h.stopped)
		_ = running.Serve(ctx, listener) // if it fails, the player's own client is told as all are
	}()
	return h, nil
}

func listen(address string) (listener net.Listener, err error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	for port := room.DefaultPort; port < room.DefaultPort+room.Ports && listener == nil; port++ {
		listener, err = net.Listen("tcp4", ":"+strconv.Itoa(port))
	}
	return listener, err
}

// Links is a listener's address, and the links by which this computer and others reach a room there.
func Links(listener net.Listener, code room.Code) (address netip.AddrPort, own, shared room.Link) {
	address, _ = netip.ParseAddrPort(listener.Addr().String())
	if !address.Addr().IsUnspecified() {
		return address, room.LinkAt(address, code), room.LinkAt(address, code)
	}
	var all []netip.Addr
	interfaces, _ := net.Interfaces()
	for _, i := range interfaces {
		all = append(all, nearby.Addresses(i)...)
	}
	loopback := netip.AddrFrom4([4]byte{127, 0, 0, 1})
	best := slices.MinFunc(append(all, loopback), func(a, b netip.Addr) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) })
	return address, room.LinkAt(netip.AddrPortFrom(loopback, address.Port()), code), room.LinkAt(netip.AddrPortFrom(best, address.Port()), code)
}

// unlikeliness ranks addresses by whether friends can reach them. Those from 172 are most often containers'.
func unlikeliness(address netip.Addr) int {
	switch first := address.As4()[0]; {
	case address.IsPrivate():
		return slices.Index([]byte{192, 10, 172}, first)
	case address.IsGlobalUnicast():
		return 3
	case !address.IsLoopback():
		return 4
	}
	return 5
}

// Announce tells the network what the room is like now. Call it once the player is in the room, and so owns it.
// It fails at most once, and a room that listens only on loopback is not announced.
func (h *Hosting) Announce(notice nearby.Notice) (err error) {
	switch {
	case h.address.Addr().IsLoopback() || h.notice != nil && *h.notice == notice:
	case h.announcer != nil:
		h.announcer.Update(notice)
	case h.notice == nil:
		if h.announcer, err = nearby.Announce(h.address, h.Own.Code, notice); err != nil {
			h.announcer = nil
		}
	}
	h.notice = &notice
	return err
}

// Close tells the guests, and returns once the server has stopped, within about a second.
func (h *Hosting) Close() {
	if h.stop(); h.announcer != nil {
		h.announcer.Close()
	}
	<-h.stopped
}
