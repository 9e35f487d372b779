//go:build linux

package room_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snake/internal/room"
	"snake/internal/room/roomtest"
	"snake/internal/room/server"
)

// startNginx runs the manual's configuration before two servers, and gives its URL.
func startNginx(t *testing.T, first, second room.Link) string {
	nginx, err := exec.LookPath("nginx")
	if err != nil {
		if nginx, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			t.Skip("it needs nginx")
		}
	}
	dir := t.TempDir()
	write := func(name string, data []byte) string {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(dir, name)
	}
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback, and of a free port
	lender.Close()
	key, _ := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	certificate := write("crt", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}))
	t.Setenv("SSL_CERT_FILE", certificate)

	manual, err := os.ReadFile("../../docs/network.md")
	if err != nil {
		t.Fatal(err)
	}
	_, block, _ := strings.Cut(string(manual), "```nginx")
	block, _, _ = strings.Cut(block, "```")
	block = strings.NewReplacer(
		"10.0.0.11:7425", strings.TrimPrefix(first.Server, "http://"), "10.0.0.12:7425", strings.TrimPrefix(second.Server, "http://"),
		"listen 443", "listen "+lender.Listener.Addr().String(), "/etc/ssl/snake.crt", certificate,
		"/etc/ssl/snake.key", write("key", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
	).Replace(block)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		block += kind + "_temp_path " + kind + ";\n" // the usual ones are root's
	}
	configuration := write("nginx.conf", fmt.Appendf(nil, "daemon off; master_process off; pid pid; events {} http { access_log off; %s }", block))
	proxy := exec.CommandContext(t.Context(), nginx, "-p", dir, "-e", "stderr", "-c", configuration)
	proxy.Stderr = t.Output()
	if err := proxy.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = proxy.Wait() }) // the context has killed it
	(&table{tb: t}).until("nginx", 30*time.Second, func() bool {
		conn, err := net.Dial("tcp", lender.Listener.Addr().String())
		return err == nil && conn.Close() == nil
	})
	return lender.URL
}

func TestNginxSpreadsRoomsOverTwoServersWithTLS(t *testing.T) {
	first, second := roomtest.OnLoopback(t, server.Options{}, endless(2)), roomtest.OnLoopback(t, server.Options{}, endless(2))
	proxy := room.Link{Server: startNginx(t, first.Link, second.Link)}
	var last *table
	for made := 0; made < 40 && (healthOf(t, first.Link).Rooms < 2 || healthOf(t, second.Link).Rooms < 2); made++ {
		through := *first
		last, through.Link = &table{Server: &through, tb: t}, proxy
		last.Link = last.near("Ann").Link
		if friend := last.near("Bob"); len(friend.Roster.Members) != 2 {
			t.Fatalf("the friend is not in the maker's room: %v", friend.Ended)
		}
	}
	want(last, "both servers have rooms", min(healthOf(t, first.Link).Rooms, healthOf(t, second.Link).Rooms) >= 2, true)
	last.begin(1)
	last.until("some steps", time.Minute, last.all(func(g *guest) bool { return g.round.World().Round.Step > 4 }))
	last.end()
	want(last, "strays", last.strays(), 0)
}
