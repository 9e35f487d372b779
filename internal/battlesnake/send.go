//go:build !js

package battlesnake

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
)

// maxReply is the most that is read of a reply's headers, and of its body.
const maxReply = 64 << 10

// client talks to the given URL and to nothing else: no proxy, and no redirect.
var client = &http.Client{
	Transport:     &http.Transport{MaxResponseHeaderBytes: maxReply, MaxIdleConnsPerHost: 16, IdleConnTimeout: 60 * Timeout},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// send returns the body of a successful reply.
func send(method string, address *url.URL, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Timeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, address.String(), bytes.NewReader(body))
	if err != nil {
		return nil, ErrUnreachable
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	// This lets the transport resend on a kept connection that the server has closed meanwhile. It is not sent.
	request.Header["Idempotency-Key"] = nil
	response, err := client.Do(request)
	if err != nil {
		return nil, lateOr(ctx, ErrUnreachable)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	if err != nil || len(reply) > maxReply || response.StatusCode >= http.StatusMultipleChoices {
		return nil, lateOr(ctx, ErrBadAnswer)
	}
	return reply, nil
}

func lateOr(ctx context.Context, otherwise error) error {
	if ctx.Err() != nil {
		return ErrLate
	}
	return otherwise
}
