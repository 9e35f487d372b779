//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"snake/internal/cli"
)

// This test is not parallel, because its signal would stop any other command that is running.
func TestTwoBotsPlayAServedRoundAndASignalStopsTheServer(t *testing.T) {
	printed, out := io.Pipe()
	var log strings.Builder
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- cli.Run(strings.Fields("serve light-cycles --players 2 --board 14x12 --speed 30 --bot easy --seed 5 --listen 0"), cli.Streams{Out: out, Err: &log})
	}()
	link, _ := bufio.NewReader(printed).ReadString('\n')
	if !strings.HasPrefix(link, "http://127.0.0.1:") {
		t.Fatalf("it printed %q and %q", link, log.String())
	}
	file, results := filepath.Join(t.TempDir(), "a.replay"), make(chan string)
	for _, args := range [][]string{{"--bot", "hard"}, {"--bot", "easy", "--record", file}} {
		go func() {
			result, trouble, _ := pipe("", append([]string{"join", link, "--json"}, args...)...)
			results <- result + trouble
		}()
	}
	first, second := <-results, <-results
	if checked, _, _ := pipe("", "replay", file, "--json"); first != second || checked != first || !strings.HasPrefix(first, `{"seed":5,`) {
		t.Errorf("the bots printed %s and %s, and the replay gives %s", first, second, checked)
	}
	if err := syscall.Kill(syscall.Getpid(), syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if got := <-status; got != 0 || !strings.Contains(log.String(), `msg="round ended"`) {
		t.Errorf("it stopped with status %d and %q", got, log.String())
	}
	if _, trouble, status := pipe("", "join", link, "--bot", "easy"); status != 1 || !strings.Contains(trouble, "No game answers") {
		t.Errorf("joining a stopped server: status %d and %q", status, trouble)
	}
}

func TestRoomCommandsRefuseABadCommandLine(t *testing.T) {
	for line, want := range map[string]string{
		"serve --players 17":                   "from 1 to 16",
		"serve --wins 0":                       "from 1 to 99",
		"serve --rooms 0":                      "--rooms",
		"serve --proxy nginx":                  "--proxy",
		"serve --bot http://127.0.0.1:1":       "built-in bots",
		"serve multi --players 16 --board 4x4": "no room",
		"host single --wins 3":                 "two players",
		"join --bot hard":                      "needs the link",
		"join 7G2K-X9QD":                       "no link or code",
		"join 127.0.0.1:1/7G2K-X9QD --json":    "needs --bot",
	} {
		if out, problems, status := pipe("", strings.Fields(line)...); status == 0 || out != "" || !strings.Contains(problems, want) {
			t.Errorf("%s: status %d, %q and %q", line, status, out, problems)
		}
	}
}
