package page

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
)

var quiet = slog.New(slog.DiscardHandler)

func get(h http.Handler, path, etag string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("If-None-Match", etag)
	h.ServeHTTP(answer, request)
	return answer
}

func TestOnlyTheGamesFilesAreServedAndEachOnlyOnce(t *testing.T) {
	builds := 0
	h := Handler(func() (Program, error) { builds++; return Program{[]byte("packed"), []byte("runtime")}, nil }, quiet)
	for _, path := range []string{"/", "/7G2K-X9QD", "/snake/7g2kx9qd"} {
		if first := get(h, path, ""); !strings.Contains(first.Body.String(), "<progress") || builds > 0 {
			t.Errorf("%s is not the page, or waited for the build", path)
		}
	}
	var m manifest
	if err := json.Unmarshal(get(h, "/game.json", "").Body.Bytes(), &m); err != nil {
		t.Fatal(err)
	}
	if program := get(h, "/"+m.Program, ""); program.Body.String() != "packed" || !strings.Contains(program.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("the program is %q, with %v", program.Body, program.Header())
	}
	for _, path := range []string{"/", "/page.js", "/storage.js", "/game.json"} {
		if again := get(h, path, get(h, path, "").Header().Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s is sent again", path)
		}
	}
	for _, path := range []string{"/go.mod", "/../handler.go", "/files/", "/game-0.bin", "/settings.toml", "/worker.js"} {
		if answer := get(h, path, ""); answer.Code != http.StatusNotFound {
			t.Errorf("%s is answered with %d", path, answer.Code)
		}
	}
	if builds != 1 {
		t.Errorf("%d builds", builds)
	}
}

func TestAFailedBuildTellsABrowserNothingOfThisMachine(t *testing.T) {
	h := Handler(func() (Program, error) { return Program{}, errors.New("/home/ann/snake is gone") }, quiet)
	if answer := get(h, "/game.json", ""); answer.Code != http.StatusServiceUnavailable || strings.Contains(answer.Body.String(), "ann") {
		t.Errorf("%d: %s", answer.Code, answer.Body)
	}
	if _, err := Build("snake"); !errors.Is(err, ErrNoSource) {
		t.Errorf("a build in a folder that depends on where the game was started: %v", err)
	}
}

func TestAProgramBuiltWithTrimpathFindsOnlyItsOwnCheckout(t *testing.T) {
	if want, _ := filepath.Abs("../.."); checkout("snake") != want {
		t.Errorf("it finds %q, want %q", checkout("snake"), want)
	}
	if t.Chdir(t.TempDir()); checkout("snake") != "" {
		t.Errorf("elsewhere it finds %q", checkout("snake"))
	}
}
