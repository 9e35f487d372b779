package room_test

import (
	"net/netip"
	"strings"
	"testing"

	"snake/internal/room"
)

func TestALinkIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"http://192.168.1.20:7425/7G2K-X9QD":      "http://192.168.1.20:7425/7G2K-X9QD",
		" 192.168.1.20/7g2kx9qd/ ":                "http://192.168.1.20:7425/7G2K-X9QD",
		"HTTPS://Example.org/snake/OG2K-X9QL?a=b": "https://example.org/snake/0G2K-X9Q1",
		"raspberrypi4":                            "http://raspberrypi4:7425",
		"04a07g2kx9qd":                            "http://192.168.1.20:7425/7G2K-X9QD",
		"example.org":                             "http://example.org:7425",
		"https://example.org/":                    "https://example.org",
		"[::1]:80/7G2K-X9QD":                      "http://[::1]:80/7G2K-X9QD",
		"04A0-7G2K-X9QD":                          "http://192.168.1.20:7425/7G2K-X9QD",
		"o4ao 7g2k x9qd":                          "http://192.168.1.20:7425/7G2K-X9QD",
		"０４Ａ０－７Ｇ２Ｋ－Ｘ９ＱＤ":                          "http://192.168.1.20:7425/7G2K-X9QD",
	} {
		if link, err := room.ParseLink(typed); err != nil || link.String() != want {
			t.Errorf("%q is %v, %v", typed, link, err)
		}
	}
	for _, typed := range []string{"", "7G2K-X9QD", "file:///etc/passwd", "http://user:secret@example.org/7G2K-X9QD", "two words", "ZZZZ-ZZZZ-7G2K-X9QD"} {
		if link, err := room.ParseLink(typed); err == nil {
			t.Errorf("%q is taken for %v", typed, link)
		}
	}
}

func TestAShortCodeLeadsBackToItsLink(t *testing.T) {
	for address, groups := range map[string]int{
		"192.168.0.1:7425": 3, "192.168.255.254:7440": 3, "10.1.2.3:7426": 4, "127.0.0.1:7425": 4,
		"192.168.0.1:8000": 0, "203.0.113.5:7425": 0, "[fd00::1]:7425": 0,
	} {
		link := room.LinkAt(netip.MustParseAddrPort(address), room.NewCode())
		short := link.Short()
		back, _ := room.ParseLink(short)
		if len(strings.FieldsFunc(short, func(r rune) bool { return r == '-' })) != groups || groups > 0 && back != link {
			t.Errorf("%v has the code %q, which leads to %v", link, short, back)
		}
	}
}
