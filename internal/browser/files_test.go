package browser_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image/gif"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/systems/modes"
)

// pick opens a file from the title menu, through the browser's own picker.
func (b tab) pick(name, content string) {
	path := filepath.Join(b.t.TempDir(), name)
	b.check(store.WriteFile(path, []byte(content)))
	call(b, cdppage.SetInterceptFileChooserDialog, cdppage.SetInterceptFileChooserDialogParams{Enabled: true})
	b.press("i")
	b.until("the picker", func() bool { return len(b.pickers) > 0 })
	call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: <-b.pickers})
	b.untilTrue(fmt.Sprintf(`(await list("/borrowed")).includes(%q) && page.opened.length == 0`, name))
	b.frames(4)
}

// download gives the path of the file that the page hands over once start has been called.
func (b tab) download(extension string, start func()) string {
	b.t.Helper()
	folder := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	b.check(err)
	var files []string
	b.until("a download", func() bool {
		if files, _ = filepath.Glob(filepath.Join(folder, "*"+extension)); len(files) == 0 {
			start()
		}
		return len(files) > 0
	})
	return files[0]
}

// savedRound is the first replay in the page's folder.
func (b tab) savedRound() *replay.Replay {
	b.t.Helper()
	var file []byte
	b.check(json.Unmarshal([]byte(b.value(`[...await read("/home/replays/" + (await list("/home/replays")).find(name => name.endsWith(".replay")))]`)), &file))
	saved, err := replay.Read(bytes.NewReader(file))
	b.check(err)
	return saved
}

func TestAPickedReplayComesOutAsAGIF(t *testing.T) {
	b, web := chromium(t), httptest.NewServer(pageHandler())
	defer web.Close()
	recorder, err := replay.Record(match.Default(modes.Pocket))
	b.check(err)
	recorder.Step(nil)
	b.open(plain(web.URL))
	b.pick("broken.replay", "no replay")
	b.shoot("broken")
	b.pick("a friend's.replay", string(recorder.Replay().Bytes()))
	file, err := os.Open(b.download(".gif", func() { b.press("g", kb.Enter) }))
	b.check(err)
	defer file.Close()
	if picture, err := gif.DecodeAll(file); err != nil || len(picture.Image) < 2 {
		t.Errorf("the download is no animation: %v", err)
	}
}

func TestASecondVisitToTheStaticFolderDownloadsNothing(t *testing.T) {
	b, folder := chromium(t), t.TempDir()
	built, err := program()
	b.check(err)
	for name, data := range built.Folder() {
		b.check(store.WriteFile(filepath.Join(folder, name), data))
	}
	var programs, files atomic.Int64
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("If-Modified-Since") == "" {
			if files.Add(1); strings.HasSuffix(r.URL.Path, ".bin") {
				programs.Add(1)
			}
		}
		http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
	}))
	defer web.Close()
	for _, url := range []string{plain(web.URL), web.URL} { // only the second has a service worker
		programs.Store(0)
		b.open(url)
		b.value(`!!await navigator.serviceWorker?.ready`)
		files.Store(0)
		if b.reload(); programs.Load() != 1 || files.Load() > 0 {
			t.Errorf("%s sent the program %d times, and %d files on the second visit", url, programs.Load(), files.Load())
		}
	}
}
