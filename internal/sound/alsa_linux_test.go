package sound

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestWithNoDeviceOnlyTheGameWritesToStandardError(t *testing.T) {
	if os.Getenv("SNAKE_OPEN_SOUND") != "" {
		_, err := openOto()
		fmt.Fprintln(os.Stderr, "failed:", err != nil)
		return
	}
	dir := t.TempDir()
	config := filepath.Join(dir, "alsa.conf") // it names no device
	if err := os.WriteFile(config, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	var complaints strings.Builder
	cmd := exec.Command(os.Args[0], "-test.run", t.Name())
	cmd.Env = append(os.Environ(), "SNAKE_OPEN_SOUND=1", "ALSA_CONFIG_PATH="+config, "PULSE_SERVER=unix:"+filepath.Join(dir, "none"))
	cmd.Stderr = &complaints
	if err := cmd.Run(); err != nil || complaints.String() != "failed: true\n" {
		t.Errorf("got %v, and on standard error:\n%s", err, &complaints)
	}
}
