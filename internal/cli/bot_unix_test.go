//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"strings"
	"syscall"
	"testing"

	"snake/internal/cli"
)

// serving starts a command that listens, and gives the URL that it prints. Stop signals it, and gives how it ended.
// Such a test is not parallel, because its signal would stop any other command that is running.
func serving(t *testing.T, line string) (url string, stop func() (status int, log string)) {
	printed, out := io.Pipe()
	var log strings.Builder
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- cli.Run(strings.Fields(line), cli.Streams{Out: out, Err: &log})
	}()
	if url, _ = bufio.NewReader(printed).ReadString('\n'); !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("it printed %q and %q", url, log.String())
	}
	return url, func() (int, string) {
		if err := syscall.Kill(syscall.Getpid(), syscall.SIGTERM); err != nil {
			t.Fatal(err)
		}
		ended := <-status
		return ended, log.String()
	}
}

func TestBotPrintsItsURLPlaysAndStopsOnASignal(t *testing.T) {
	url, stop := serving(t, "bot hard --listen 0")
	result, trouble, _ := pipe("", "sim", "battlesnake", "--twist", "tide", "--bot", strings.TrimSpace(url), "--bot", "easy", "--seed", "1", "--json")
	if trouble != "" || !strings.Contains(result, `"winner":true,"failed_moves":0`) {
		t.Errorf("a game against it gave %s%s", result, trouble)
	}
	if status, log := stop(); status != 0 || log != "" {
		t.Errorf("it stopped with status %d and %q", status, log)
	}
}

func TestBotRefusesABadCommandLine(t *testing.T) {
	wantRefused(t, map[string]string{
		"bot genius":               `unknown bot "genius"`,
		"bot hard --think 1h":      "at most 10s",
		"bot hard --think soon":    "--think",
		"bot hard --listen nearby": "not an address like",
	})
}
