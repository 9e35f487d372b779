package server

import (
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"snake/internal/room"
)

// visitors holds each address to its share of the server.
type visitors struct {
	mu              sync.Mutex
	byAddress       map[netip.Prefix]*visitor
	connections     int
	mostConnections int
	refusalsLogged  *rate.Limiter
}

// visitor is one IPv4 address, or one IPv6 network.
type visitor struct {
	local              bool // on this machine, and so free to take any share
	connections, rooms int
	tries, arrivals    *rate.Limiter
}

// addressOf is the client's address: the peer's, or the last that a trusted proxy has added.
func addressOf(request *http.Request, proxies []netip.Prefix) netip.Addr {
	peer, _ := netip.ParseAddrPort(request.RemoteAddr)
	address := peer.Addr().Unmap()
	if address.IsLoopback() || slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(address) }) {
		all := strings.Join(request.Header.Values("X-Forwarded-For"), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(all[strings.LastIndex(all, ",")+1:])); err == nil {
			return forwarded.Unmap().WithZone("")
		}
	}
	return address
}

func (v *visitors) arrive(address netip.Addr) (*visitor, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	key, _ := address.Prefix(min(address.BitLen(), 64))
	who := v.byAddress[key]
	if who == nil && len(v.byAddress) >= maxAddresses {
		maps.DeleteFunc(v.byAddress, func(_ netip.Prefix, old *visitor) bool {
			return old.connections == 0 && old.rooms == 0 && old.tries.Tokens() >= wrongTries
		})
	}
	if who == nil && len(v.byAddress) < maxAddresses {
		who = &visitor{local: address.IsLoopback(), tries: rate.NewLimiter(rate.Every(tryEvery), wrongTries)}
		who.arrivals = rate.NewLimiter(arrivalsPerSecond, maxAddressConnections)
		v.byAddress[key] = who
	}
	if who == nil || v.connections >= v.mostConnections || !who.local && (who.connections >= maxAddressConnections || !who.arrivals.Allow()) {
		return nil, room.ServerIsFull
	}
	who.connections++
	v.connections++
	return who, nil
}

func (v *visitors) leave(who *visitor) {
	v.mu.Lock()
	defer v.mu.Unlock()
	who.connections--
	v.connections--
}

func (v *visitors) count() int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.connections
}

func (v *visitors) addRoom(who *visitor) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if who.rooms >= maxAddressRooms && !who.local {
		return false
	}
	who.rooms++
	return true
}

func (v *visitors) removeRoom(who *visitor) {
	v.mu.Lock()
	defer v.mu.Unlock()
	who.rooms--
}

// logRefusal leaves lines out of a flood, so that nobody can fill a disk with them.
func (v *visitors) logRefusal(log *slog.Logger, address netip.Addr, reason room.Reason) {
	if v.refusalsLogged.Allow() {
		log.Info("refused", "address", address, "reason", string(reason))
	}
}

// hasTries reports whether the visitor may name a code.
func (who *visitor) hasTries() bool { return who.tries.Tokens() >= 1 }

// spendTry counts even past the last, so that many tries at once gain nothing.
func (who *visitor) spendTry() { who.tries.Reserve() }
