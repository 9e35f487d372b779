package play_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"snake/internal/match"
	"snake/scenes/play"
	"snake/scenes/scenetest"
	"snake/scenes/seats"
	"snake/systems/modes"
)

func TestTheResultSaysWhetherAServerFailed(t *testing.T) {
	for failing, want := range map[string]string{
		"/none": "",
		"/move": "Server failures: moves 6, other requests 0",
		"/end":  "Server failures: moves 0, other requests 1",
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == failing {
				w.WriteHeader(http.StatusInternalServerError)
			}
			fmt.Fprint(w, `{"move":"up"}`)
		}))
		t.Cleanup(server.Close)
		setup := match.Default(modes.Single)
		setup.Seats = match.Seats(0, server.URL)
		h := scenetest.InRound(t, setup)
		round := h.Playing()
		for !round.World().Round.Over() {
			round.Step() // waits for the server, which the harness's clock does not
		}
		h.UntilResult()
		h.Store.Flush() // which waits for /end
		h.Wait(play.SlideTime)
		if got := round.Others[0].(seats.Reporter).Trouble(); got != want || h.Shows("Server failures") != (want != "") {
			t.Errorf("%s: %q on\n%s", failing, got, h.Text())
		}
		h.WantFits()
	}
}

func TestABotChoosesItsFirstMoveWhileTheRoundWaits(t *testing.T) {
	var asked atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/move" {
			asked.Add(1)
		}
		fmt.Fprint(w, `{"move":"up"}`)
	}))
	t.Cleanup(server.Close)
	setup := match.Default(modes.Multi)
	setup.Seats = match.Seats(1, server.URL)
	h := scenetest.InRound(t, setup)
	h.Until(func() bool { return asked.Load() > 0 })
	if h.Wait(time.Second); asked.Load() != 1 || h.Playing().World().Round.Step != 0 {
		t.Errorf("it was asked %d times, by step %d", asked.Load(), h.Playing().World().Round.Step)
	}
}
