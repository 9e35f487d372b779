package battlesnake

import "net/url"

// send reaches no server from a page, which has no command line to name one. That spares the download net/http's client.
func send(string, *url.URL, []byte) ([]byte, error) { return nil, ErrUnreachable }
