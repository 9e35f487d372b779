// Package botserver serves a built-in bot over Battlesnake's API. It keeps nothing
// about a game between requests, so any number of games can be under way.
package botserver

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"snake/components"
	"snake/internal/battlesnake"
	"snake/internal/bot"
)

// The limits of a request.
const (
	maxBody = 256 << 10
	maxSide = 128
)

// Options say what is served.
type Options struct {
	Bot     bot.Bot
	Think   time.Duration // the most for a move
	Version string        // of the program
}

// newHandler answers the four requests of the API.
func newHandler(options Options) http.Handler {
	thinkers, routes := newThinkers(options.Bot, options.Think), http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, info{
			APIVersion: "1", Author: "Raspberry Snake", Version: options.Bot.ID + " " + options.Version,
			Customizations: battlesnake.Customizations{Color: "#ee2562", Head: "default", Tail: "default"},
		})
	})
	routes.HandleFunc("POST /start", acknowledge)
	routes.HandleFunc("POST /end", acknowledge)
	routes.HandleFunc("POST /move", func(w http.ResponseWriter, r *http.Request) {
		arrived := time.Now()
		question, err := readQuestion(w, r)
		if err != nil {
			refuse(w, err)
			return
		}
		move, err := thinkers.answer(question, arrived)
		if err != nil {
			refuse(w, err)
			return
		}
		reply(w, answer{move})
	})
	return routes
}

type info struct {
	APIVersion string `json:"apiversion"`
	Author     string `json:"author"`
	Version    string `json:"version"`
	battlesnake.Customizations
}

type answer struct {
	Move components.Direction `json:"move"`
}

func acknowledge(w http.ResponseWriter, r *http.Request) {
	body, err := readBody(w, r)
	if err == nil {
		err = json.Unmarshal(body, new(struct{}))
	}
	if err != nil {
		refuse(w, err)
		return
	}
	reply(w, struct{}{})
}

func readQuestion(w http.ResponseWriter, r *http.Request) (battlesnake.Question, error) {
	body, err := readBody(w, r)
	if err != nil {
		return battlesnake.Question{}, err
	}
	question, err := battlesnake.ParseQuestion(body)
	if size := question.Turn.Board.Size; max(size.Width, size.Height) > maxSide {
		return question, fmt.Errorf("a board's sides may be up to %d, not %s", maxSide, size)
	}
	return question, err
}

var errTooLarge = fmt.Errorf("a request may be up to %d KiB", maxBody>>10)

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxBody {
		return nil, errTooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errTooLarge
	}
	return body, err
}

func reply[T info | answer | struct{}](w http.ResponseWriter, body T) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(body) // it fails only if the client has gone
}

func refuse(w http.ResponseWriter, cause error) {
	status := http.StatusBadRequest
	if errors.Is(cause, errTooLarge) {
		status = http.StatusRequestEntityTooLarge
		w.Header().Set("Connection", "close") // so that the rest of it is not waited for
	}
	http.Error(w, cause.Error(), status)
}
