package cli_test

import (
	"strings"
	"testing"
	"time"

	"snake/internal/store"
)

func runScores(t *testing.T, folder *store.Store, flags ...string) (out, complaint string, status int) {
	folder.Flush()
	t.Setenv("SNAKE_HOME", folder.Path("."))
	return pipe("", append([]string{"scores"}, flags...)...)
}

func TestScores(t *testing.T) {
	folder, noon := store.Open(t.TempDir()), time.Date(2027, 1, 2, 12, 0, 0, 0, time.Local)
	if out, _, status := runScores(t, folder, "--json"); out != "" || status != 0 {
		t.Errorf("with no scores, got %q and status %d", out, status)
	}
	folder.AddScore("single", store.Score{Round: "a", Name: "Ada", Date: noon, Points: 7, Length: 10, Time: 65 * time.Second})
	folder.AddScore("single", store.Score{Round: "b", Name: "\x1b[2JBo", Date: noon, Points: 120, Length: 123, Time: 600 * time.Second})

	want := "single\n" +
		"  #  Score  Length   Time        Date  Name\n" +
		"  1    120     123  10:00  2027-01-02  \uFFFD[2JBo\n" +
		"  2      7      10   1:05  2027-01-02  Ada\n"
	if out, _, _ := runScores(t, folder); out != want {
		t.Errorf("got\n%swant\n%s", out, want)
	}
	want = `{"setup":"single","place":2,"name":"Ada","date":"` + noon.Format(time.RFC3339) + `","score":7,"length":10,"seconds":65,"round":"a"}` + "\n"
	if out, _, _ := runScores(t, folder, "--json"); !strings.HasSuffix(out, want) || strings.Count(out, "\n") != 2 {
		t.Errorf("got\n%swant it to end with\n%s", out, want)
	}
}

func TestUnreadableScoresAreAnError(t *testing.T) {
	folder := store.Open(t.TempDir())
	if err := store.WriteFile(folder.Path("scores.json"), []byte("{")); err != nil {
		t.Fatal(err)
	}
	if out, complaint, status := runScores(t, folder); out != "" || status == 0 || !strings.Contains(complaint, "scores.json") {
		t.Errorf("got %q, %q and status %d", out, complaint, status)
	}
}
