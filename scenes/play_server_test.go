package scenes

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"snake/internal/match"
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
		h := inRound(t, setup)
		round := h.playing()
		for !round.world().Round.Over() {
			round.step() // waits for the server, which the harness's clock does not
		}
		h.untilResult()
		round.crew.Wait()
		h.wait(slideTime)
		if got := round.serverTrouble(); got != want || h.shows("Server failures") != (want != "") {
			t.Errorf("%s: %q on\n%s", failing, got, h.screen())
		}
		h.wantFits()
	}
}
