package battlesnake

import (
	"encoding/json"
	"errors"
	"net/url"
	"strings"

	"snake/components"
)

// The only errors of a request. They hold nothing of the URL, which may have a
// secret in it, and nothing that the server said.
var (
	ErrLate        = errors.New("the bot did not answer in time")
	ErrUnreachable = errors.New("the bot cannot be reached")
	ErrBadAnswer   = errors.New("the bot's answer is not valid")
)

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
	reply, err := send("GET", s.base, nil)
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
	return send("POST", s.base.JoinPath(path), body)
}
