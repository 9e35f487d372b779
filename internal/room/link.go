package room

import (
	"crypto/rand"
	"encoding/base32"
	"errors"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Code names a room, and is all that it takes to enter: 40 random bits, as in "7G2K-X9QD".
type Code string

const (
	codeBytes = 5
	// DefaultPort is where a game hosts or serves. A host takes one of the next ports if that is in use.
	DefaultPort = 7425
	// Ports is how many ports, from DefaultPort on, a short code can name.
	Ports = 16
)

// letters is Crockford's alphabet, which has none that look alike.
var letters = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

var asTyped = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", " ", "")

// NewCode is a code that cannot be guessed.
func NewCode() Code {
	secret := make([]byte, codeBytes)
	_, _ = rand.Read(secret) // it never fails
	return Code(inFours(letters.EncodeToString(secret)))
}

// ParseCode reads a code in either case, with or without its dash.
func ParseCode(text string) (Code, bool) {
	text = asTyped.Replace(strings.ToUpper(text))
	secret, err := letters.DecodeString(text)
	return Code(inFours(text)), err == nil && len(secret) == codeBytes && len(text) == letters.EncodedLen(codeBytes)
}

func inFours(text string) string {
	if len(text) <= 4 {
		return text
	}
	return text[:4] + "-" + inFours(text[4:])
}

// Link is where a room is.
type Link struct {
	Server string // a URL with no slash at its end
	Code   Code   // empty in a link to the server alone
}

func (l Link) String() string { return strings.TrimSuffix(l.Server+"/"+string(l.Code), "/") }

// IsLoopback reports whether the link leads to whichever device opens it, and so is of no use to others.
func (l Link) IsLoopback() bool {
	u, err := url.Parse(l.Server)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(u.Hostname())
	return u.Hostname() == "localhost" || address.IsLoopback() || address.IsUnspecified()
}

// LinkAt is the link of a room at an address, with no TLS.
func LinkAt(address netip.AddrPort, code Code) Link { return Link{"http://" + address.String(), code} }

// partOfCode looks like a short code but is none, and must not be looked up as a computer's name.
var partOfCode = regexp.MustCompile(`^\w{4}(-\w{3,5})+$`)

var errNoLink = errors.New("that is no link or code of a room")

// ParseLink reads a link or a short code as people type it. Without "http://" and a port, it means DefaultPort.
func ParseLink(text string) (Link, error) {
	text = strings.TrimSpace(width.Narrow.String(text))
	if link, ok := parseShort(text); ok {
		return link, nil
	}
	if partOfCode.MatchString(text) {
		return Link{}, errNoLink
	}
	bare := !strings.Contains(text, "://")
	if bare {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return Link{}, errNoLink
	}
	server := url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: strings.TrimRight(u.Path, "/")}
	if bare && u.Port() == "" {
		server.Host += ":" + strconv.Itoa(DefaultPort)
	}
	folder, last := path.Split(server.Path)
	code, ok := ParseCode(last)
	if !ok {
		return Link{Server: server.String()}, nil
	}
	server.Path = strings.TrimRight(folder, "/")
	return Link{server.String(), code}, nil
}
