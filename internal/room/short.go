package room

import (
	"net/netip"
	"strings"
)

// A short code is a room's IPv4 address and port, and then its Code. The usual home
// network, 192.168.x.y, takes 4 letters, and any other private address takes 8.

// Short is the link as a short code, or "" if it has none.
func (l Link) Short() string {
	at, err := netip.ParseAddrPort(strings.TrimPrefix(l.Server, "http://"))
	offset := int(at.Port()) - DefaultPort
	if err != nil || !isLocal(at.Addr()) || offset < 0 || offset >= Ports {
		return ""
	}
	ip := at.Addr().As4()
	where := letters.EncodeToString(append(ip[:], byte(offset)))
	if ip[0] == 192 && ip[1] == 168 {
		where = letters.EncodeToString([]byte{ip[2], ip[3], byte(offset << 4)})[:4]
	}
	return inFours(where) + "-" + string(l.Code)
}

// isLocal keeps a mistyped code from leading out into the internet.
func isLocal(ip netip.Addr) bool { return ip.Is4() && (ip.IsPrivate() || ip.IsLoopback()) }

func parseShort(text string) (Link, bool) {
	if !strings.ContainsAny(text, "- ") && strings.ContainsAny(strings.ToUpper(text), "ILO") {
		return Link{}, false // no code has those letters, so it is a computer's name
	}
	text = asTyped.Replace(strings.ToUpper(text))
	split := len(text) - letters.EncodedLen(codeBytes)
	if split != 4 && split != 8 {
		return Link{}, false
	}
	code, ok := ParseCode(text[split:])
	where, err := letters.DecodeString((text[:split] + "0000")[:8])
	if !ok || err != nil || len(where) != 5 {
		return Link{}, false
	}
	if split == 4 {
		where = []byte{192, 168, where[0], where[1], where[2] >> 4}
	}
	ip := netip.AddrFrom4([4]byte(where))
	return LinkAt(netip.AddrPortFrom(ip, DefaultPort+uint16(where[4])), code), isLocal(ip) && where[4] < Ports
}
