package battlesnake_test

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"

	"snake/internal/battlesnake"
)

func TestEachRequestHasTheMethodAndHeadersOfBattlesnakesEngine(t *testing.T) {
	var got []string
	listener := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got = append(got, fmt.Sprint(r.Method, " ", r.URL, " ", slices.Sorted(maps.Keys(r.Header)), r.Header["Content-Type"]))
		fmt.Fprint(w, `{"move":"up"}`)
	}))
	server, err := battlesnake.NewServer(listener.URL)
	if err != nil {
		t.Fatal(err)
	}
	_, infoErr := server.Info()
	startErr := server.Start(battlesnake.Request{})
	_, moveErr := server.Move(battlesnake.Request{})
	err = errors.Join(infoErr, startErr, moveErr, server.End(battlesnake.Request{}))
	listener.Close()

	const post = " [Accept-Encoding Content-Length Content-Type User-Agent] [application/json]"
	want := []string{"GET / [Accept-Encoding User-Agent] []", "POST /start" + post, "POST /move" + post, "POST /end" + post}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and %v", got, err)
	}
}
