package battlesnake

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"snake/components"
)

// maxReply is the most that is read of a reply's headers, and of its body.
const maxReply = 64 << 10

// The only errors of a request. They hold nothing of the URL, which may have a
// secret in it, and nothing that the server said.
var (
	ErrLate        = errors.New("the bot did not answer in time")
	ErrUnreachable = errors.New("the bot cannot be reached")
	ErrBadAnswer   = errors.New("the bot's answer is not valid")
)

// client talks to the given URL and to nothing else: no proxy, and no redirect.
var client = &http.Client{
	Transport:     &http.Transport{MaxResponseHeaderBytes: maxReply, MaxIdleConnsPerHost: 16, IdleConnTimeout: 60 * Timeout},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// Server is a bot that answers over HTTP. Each call returns within Timeout.
type Server struct{ base *url.URL }

// IsURL reports whether a bot's name is meant as a server's address.
func IsURL(name string) bool { return strings.Contains(name, "://") }

// NewServer checks an address, without contacting it.
func NewServer(address string) (Server, error) {
	base, err := url.Parse(strings.TrimSpace(address))
	if err != nil || base.Hostname() == "" || base.Scheme != "http" && base.Scheme != "https" {
		return Server{}, errors.New("a bot's URL must look like http://localhost:8000 or https://example.com/snake")
	}
	return Server{base}, nil
}

// Info asks for the server's root page, which says how its snake looks.
func (s Server) Info() (Customizations, error) {
	var looks Customizations
	reply, err := send(http.MethodGet, s.base, nil)
	if err == nil && json.Unmarshal(reply, &looks) != nil {
		return Customizations{}, ErrBadAnswer
	}
	return looks, err
}

// Start announces a game.
func (s Server) Start(request Request) error {
	_, err := s.post("start", request)
	return err
}

// End announces the end of a game.
func (s Server) End(request Request) error {
	_, err := s.post("end", request)
	return err
}

// Move asks for a move.
func (s Server) Move(request Request) (components.Direction, error) {
	reply, err := s.post("move", request)
	if err != nil {
		return 0, err
	}
	var answer struct{ Move *components.Direction }
	if json.Unmarshal(reply, &answer) != nil || answer.Move == nil {
		return 0, ErrBadAnswer
	}
	return *answer.Move, nil
}

func (s Server) post(path string, request Request) ([]byte, error) {
	body, _ := json.Marshal(request) // plain data always encodes
	return send(http.MethodPost, s.base.JoinPath(path), body)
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
