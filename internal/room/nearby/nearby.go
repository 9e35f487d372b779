// Package nearby announces a room on the local network, and finds those of others, by multicast DNS.
package nearby

import (
	"cmp"
	"context"
	"crypto/rand"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"

	"snake/internal/match"
	"snake/internal/room"
)

const (
	service = "_raspberrysnake._tcp"
	// askEvery starts a new search, since one reports each room only once, and never that it has gone.
	askEvery  = 700 * time.Millisecond
	goneAfter = 4 * askEvery
	mostRooms = 64
)

// Notice is what a room says of itself.
type Notice struct {
	Host   string // its name
	Mode   string // an ID, or "" for the party modes
	People int
	Locked bool
}

func open(options ...mdns.ServerOption) (*mdns.Conn, error) {
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.MustParseAddrPort(mdns.DefaultAddressIPv4)))
	if err != nil {
		return nil, err
	}
	silent := &logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}
	conn, err := mdns.NewServer(ipv4.NewPacketConn(socket), nil, append(options, mdns.WithLoggerFactory(silent), mdns.WithCacheRefresh(false))...)
	if err != nil {
		_ = socket.Close() // it has not been used
	}
	return conn, err
}

// Announcer answers for one room.
type Announcer struct {
	conn     *mdns.Conn
	instance string
	code     room.Code
}

// Announce tells the network of a room that listens at an address, which may be that of every interface.
func Announce(at netip.AddrPort, code room.Code, notice Notice) (*Announcer, error) {
	a := &Announcer{instance: "snake-" + rand.Text()[:8], code: code}
	host := a.instance + ".local"
	options := []mdns.ServerOption{
		mdns.WithLocalNames(host),
		mdns.WithService(mdns.ServiceInstance{Instance: a.instance, Service: service, Host: host + ".", Port: at.Port(), Text: a.text(notice)}),
	}
	if !at.Addr().IsUnspecified() {
		options = append(options, mdns.WithLocalAddress(at.Addr().AsSlice()), mdns.WithInterfaces(interfacesOf(at.Addr())...))
	}
	var err error
	a.conn, err = open(options...)
	return a, err
}

// interfacesOf is those that have an address, so that no other network learns the code.
func interfacesOf(address netip.Addr) []net.Interface {
	all, _ := net.Interfaces()
	return slices.DeleteFunc(all, func(i net.Interface) bool { return !slices.Contains(Addresses(i), address) })
}

// Addresses is the IPv4 addresses of an interface that is up.
func Addresses(i net.Interface) (addresses []netip.Addr) {
	all, _ := i.Addrs()
	for _, address := range all {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && i.Flags&net.FlagUp != 0 {
			addresses = append(addresses, prefix.Addr())
		}
	}
	return addresses
}

func (a *Announcer) text(n Notice) []mdns.TXTEntry {
	return []mdns.TXTEntry{
		mdns.NewTXTString("code", string(a.code)), mdns.NewTXTString("host", n.Host), mdns.NewTXTString("mode", n.Mode),
		mdns.NewTXTString("people", strconv.Itoa(n.People)), mdns.NewTXTString("locked", strconv.FormatBool(n.Locked)),
	}
}

// Update changes what is said. If that fails, the old notice stands.
func (a *Announcer) Update(notice Notice) { _ = a.conn.UpdateTXT(a.instance, service, a.text(notice)) }

// Close stops answering.
func (a *Announcer) Close() { _ = a.conn.Close() }

// Room is one that has been found.
type Room struct {
	Notice
	Link room.Link

	first, last time.Time // when it was heard
}

// Finder keeps a list of the rooms on the network. It contacts none of them.
type Finder struct {
	stop func()

	mu    sync.Mutex
	rooms map[room.Code]Room
}

// Find starts to look.
func Find() (*Finder, error) {
	conn, err := open()
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.Background())
	f := &Finder{stop: stop, rooms: map[room.Code]Room{}}
	conn.OnServiceDiscovered(f.hear)
	go func() {
		defer conn.Close()
		for ctx.Err() == nil {
			search, done := context.WithTimeout(ctx, askEvery)
			_ = conn.Browse(search, service) // it fails only once closed
			<-search.Done()
			done()
		}
	}()
	return f, nil
}

func (f *Finder) hear(event mdns.ServiceEvent) {
	text := map[string]string{}
	for _, entry := range event.Instance.Text {
		text[entry.Key] = string(entry.Value)
	}
	code, ok := room.ParseCode(text["code"])
	people, _ := strconv.Atoi(text["people"])
	found := Room{
		Notice: Notice{room.PlainName(text["host"]), text["mode"], min(max(people, 0), match.MaxPeople), text["locked"] == "true"},
		Link:   room.LinkAt(netip.AddrPortFrom(event.Addr.Unmap(), event.Instance.Port), code), last: time.Now(),
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	old, known := f.rooms[code]
	if found.first = cmp.Or(old.first, found.last); ok && event.Addr.IsValid() && (known || len(f.rooms) < mostRooms) {
		f.rooms[code] = found
	}
}

// Rooms is those that have been heard lately, the first found first.
func (f *Finder) Rooms() []Room {
	f.mu.Lock()
	defer f.mu.Unlock()
	maps.DeleteFunc(f.rooms, func(_ room.Code, r Room) bool { return time.Since(r.last) > goneAfter })
	return slices.SortedFunc(maps.Values(f.rooms), func(a, b Room) int {
		return cmp.Or(a.first.Compare(b.first), cmp.Compare(a.Link.Code, b.Link.Code))
	})
}

// Close stops looking.
func (f *Finder) Close() { f.stop() }
