package cli_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"

	"snake/internal/cli"
)

// pipe runs a command on some input.
func pipe(input string, args ...string) (out, problems string, status int) {
	var stdout, stderr bytes.Buffer
	status = cli.Run(args, cli.Streams{In: strings.NewReader(input), Out: &stdout, Err: &stderr})
	return stdout.String(), stderr.String(), status
}

// wantRefused runs command lines, each of which must fail with one line that has its text.
func wantRefused(t *testing.T, lines map[string]string) {
	t.Helper()
	for line, want := range lines {
		out, problems, status := pipe("", strings.Fields(line)...)
		if status == 0 || out != "" || !strings.Contains(problems, want) || strings.Count(problems, "\n") != 1 {
			t.Errorf("%s: status %d, %q and %q", line, status, out, problems)
		}
	}
}

func TestNoErrorPassesAnEscapeOn(t *testing.T) {
	t.Setenv("SNAKE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	for _, line := range []string{
		"@", "list @", "sim --@", "sim @", "sim @.toml", "sim --twist @", "sim --twist timer=@", "sim --bot @", "sim --level @",
		"sim --board @", "sim --seed @", "sim --record \x00@", "play --record \x00@", "replay @", "replay a --from @", "step @",
	} {
		args := strings.Fields(line)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "@", "\x1b[2J\n\u009b")
		}
		out, problems, status := pipe("", args...)
		if status == 0 || out != "" || strings.ContainsAny(problems, "\x1b\u009b") || strings.Count(problems, "\n") != 1 {
			t.Errorf("%s: status %d, %q", line, status, problems)
		}
	}
}

func TestNumbersAreDecimal(t *testing.T) {
	if out, problems, _ := pipe("", "sim", "--seed=010", "--max-steps=09", "--json"); !strings.HasPrefix(out, `{"seed":10,"steps":9,`) {
		t.Errorf("got %s%s", out, problems)
	}
}

func TestHelpIsACommandToo(t *testing.T) {
	want, _, _ := pipe("", "sim", "--help")
	if out, _, status := pipe("", "help", "sim"); out != want || status != 0 || !strings.Contains(out, "--games") {
		t.Errorf("status %d: %s", status, out)
	}
}

type refusing struct{ err error }

func (r refusing) Write([]byte) (int, error) { return 0, r.err }

// closedPipeError is what this system says of a write to a pipe whose reader has gone.
func closedPipeError(t *testing.T) error {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	_, err = writer.WriteString("lost")
	return err
}

func TestLostOutputFailsAndOnlyAClosedPipeIsQuiet(t *testing.T) {
	t.Setenv("SNAKE_HOME", t.TempDir())
	closed := closedPipeError(t)
	for _, line := range []string{"sim --max-steps 5", "sim --max-steps 5 --games 999 --json", "list bots", "list bots --json", "level check 1"} {
		for _, err := range []error{closed, syscall.ENOSPC} {
			var problems strings.Builder
			status := cli.Run(strings.Fields(line), cli.Streams{Out: refusing{err}, Err: &problems})
			if status == 0 || (status == 141 && problems.Len() == 0) != errors.Is(err, closed) {
				t.Errorf("%s, %v: status %d, %q", line, err, status, &problems)
			}
		}
	}
}
