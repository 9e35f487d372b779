package page

import (
	"bytes"
	"log/slog"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"snake/internal/room"
)

// Handler serves the page at a server's root and at each room's link. It asks for the program once, when a browser first needs it.
func Handler(program func() (Program, error), log *slog.Logger) http.Handler {
	own := shell()
	all := sync.OnceValue(func() Files {
		log.Info("preparing the page for browsers")
		p, err := program()
		if err != nil {
			log.Error("no page for browsers", "cause", err.Error())
			return nil
		}
		return p.files(true)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		name, files := path.Base(request.URL.Path), own
		_, isRoom := room.ParseCode(name)
		forEver := strings.HasPrefix(name, "game-") || strings.HasPrefix(name, "go-")
		switch {
		case isRoom || name == "/":
			name = "index.html"
		case forEver || name == manifestName || name == iconName:
			if files = all(); files == nil { // the cause may name this machine's paths
				http.Error(w, "This server has no page for browsers.", http.StatusServiceUnavailable)
				return
			}
		}
		data, found := files[name]
		switch {
		case !found:
			http.NotFound(w, request)
			return
		case forEver:
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		default:
			w.Header().Set("Cache-Control", "no-cache")
			w.Header().Set("ETag", `"`+digest(data)+`"`)
		}
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		w.Header().Set("X-Content-Type-Options", "nosniff")
		http.ServeContent(w, request, name, time.Time{}, bytes.NewReader(data))
	})
}

// contentTypes are not left to the system, since Windows may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".json": "application/json", ".bin": "application/octet-stream",
	".png": "image/png", ".webmanifest": "application/manifest+json",
}
