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

// This test is not parallel, because its signal would stop any other command that is running.
func TestBotPrintsItsURLPlaysAndStopsOnASignal(t *testing.T) {
	printed, out := io.Pipe()
	var problems strings.Builder
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- cli.Run([]string{"bot", "hard", "--listen", "0"}, cli.Streams{Out: out, Err: &problems})
	}()
	url, _ := bufio.NewReader(printed).ReadString('\n')
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("it printed %q and %q", url, problems.String())
	}
	result, trouble, _ := pipe("", "sim", "battlesnake", "--twist", "tide", "--bot", strings.TrimSpace(url), "--bot", "easy", "--seed", "1", "--json")
	if trouble != "" || !strings.Contains(result, `"winner":true,"failed_moves":0`) {
		t.Errorf("a game against it gave %s%s", result, trouble)
	}
	if err := syscall.Kill(syscall.Getpid(), syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if got := <-status; got != 0 || problems.Len() > 0 {
		t.Errorf("it stopped with status %d and %q", got, problems.String())
	}
}

func TestBotRefusesABadCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"bot genius":               `unknown bot "genius"`,
		"bot hard --think 1h":      "at most 10s",
		"bot hard --think soon":    "--think",
		"bot hard --listen nearby": "not an address like",
	} {
		if out, problems, status := pipe("", strings.Fields(line)...); status == 0 || out != "" || !strings.Contains(problems, want) {
			t.Errorf("%s: status %d, %q and %q", line, status, out, problems)
		}
	}
}
