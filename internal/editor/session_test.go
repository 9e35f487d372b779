package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"snake/internal/level"
	"snake/internal/store"
)

const field = "....\n....\n....\n....\n"

func newHome(t *testing.T) *store.Store {
	home := store.Open(t.TempDir())
	t.Cleanup(home.Flush)
	return home
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := store.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// edited opens a file, and draws a wall in it.
func edited(t *testing.T, home *store.Store, path string) *Session {
	t.Helper()
	session, err := Open(home, level.Entry{Path: path})
	if err != nil {
		t.Fatal(err)
	}
	draw(session.Document, Brush{}, 1, 1)
	session.SaveDraft()
	return session
}

func TestUnsavedWorkComesBackUntilItIsSavedOrDiscarded(t *testing.T) {
	for name, finish := range map[string]func(*Session){
		"saved":     func(s *Session) { _ = s.Save(s.Path(), false) },
		"discarded": (*Session).Discard,
		"undone":    func(s *Session) { s.Undo(); s.SaveDraft() },
	} {
		home := newHome(t)
		path := write(t, home.Path("a.txt"), field)
		work := edited(t, home, path).Level().Text()

		again, err := Open(home, level.Entry{Path: path})
		if err != nil || !again.Resumed || !again.Unsaved() || again.Level().Text() != work || read(path) != field {
			t.Fatalf("the work is not back, or the file has changed (%v)", err)
		}
		finish(again)
		if len(Drafts(home)) > 0 || (read(path) == work) != (name == "saved") {
			t.Errorf("%s: %d drafts, and the file holds %q", name, len(Drafts(home)), read(path))
		}
	}
}

func TestEachNewLevelHasItsOwnDraft(t *testing.T) {
	home := newHome(t)
	for x := range 3 {
		session := New(home, Blank())
		draw(session.Document, Brush{}, 1+x, 1)
		session.SaveDraft()
	}
	New(home, Blank()).SaveDraft()
	if drafts := Drafts(home); len(drafts) != 3 {
		t.Errorf("%d drafts, want 3", len(drafts))
	}
}

func TestTwoWindowsOnOneDraftKeepBothTheirWork(t *testing.T) {
	home := newHome(t)
	first := edited(t, home, home.Path("a.txt"))
	second := Resume(home, Drafts(home)[0])
	for x, session := range []*Session{first, second} {
		draw(session.Document, Brush{}, 2+x, 2)
		session.SaveDraft()
	}
	if drafts := Drafts(home); len(drafts) != 2 || drafts[0].Text == drafts[1].Text {
		t.Errorf("%d drafts, want two that differ", len(drafts))
	}
}

func TestSavingAsksBeforeReplacingAnythingElse(t *testing.T) {
	home := newHome(t)
	path := write(t, home.Path("a.txt"), "NAME: Mine\r\n"+field)
	session := edited(t, home, path)
	for range 2 {
		if err := session.Save(path, false); err != nil {
			t.Fatalf("saving to its own file: %v", err)
		}
	}
	for _, taken := range []string{path, session.PathFor("Other")} {
		write(t, taken, "name: Theirs\n"+field)
		if err := session.Save(taken, false); !errors.Is(err, ErrWouldReplace) || !strings.Contains(read(taken), "Theirs") {
			t.Errorf("without consent: %v", err)
		}
		if err := session.Save(taken, true); err != nil || !strings.Contains(read(taken), "Mine") {
			t.Errorf("with consent: %v", err)
		}
	}
}

func TestAFileThatCannotBeReadIsNeverReplaced(t *testing.T) {
	home := newHome(t)
	if _, err := Open(home, level.Entry{Path: write(t, home.Path("notes.txt"), "milk, eggs")}); err == nil {
		t.Error("it opens a file that is no level")
	}
	for _, text := range []string{strings.Repeat(".", level.MaxFileSize+1), "version: 3\n" + field, "milk, eggs"} {
		path := write(t, home.Path("other.txt"), text)
		if err := New(home, Blank()).Save(path, true); err == nil || read(path) != text {
			t.Errorf("it replaces %.20q (%v)", text, err)
		}
	}
}

func TestAFailedSaveKeepsTheDraft(t *testing.T) {
	home := newHome(t)
	session := edited(t, home, home.Path("folder/a.txt"))
	write(t, home.Path("folder"), "a file is in the way")
	if err := session.Save(session.Path(), false); err == nil || len(Drafts(home)) != 1 {
		t.Errorf("%d drafts (%v)", len(Drafts(home)), err)
	}
}

func TestNibblesAndCampaignLevelsOpenAsCopies(t *testing.T) {
	home := newHome(t)
	for _, entry := range []level.Entry{{Path: write(t, home.Path("a.gnl"), field)}, level.BuiltIn()[0]} {
		if session, err := Open(home, entry); err != nil || session.Path() != "" {
			t.Errorf("%s would be saved over (%v)", entry.Path, err)
		}
	}
}

func TestANameIsNeverAPath(t *testing.T) {
	home := newHome(t)
	if path := New(home, Blank()).PathFor("../../x"); filepath.Dir(path) != home.Path(level.Folder) {
		t.Errorf("it would go to %s", path)
	}
}

func TestAnEmptyFileIsANewLevel(t *testing.T) {
	home := newHome(t)
	path := write(t, home.Path("a.txt"), "\r\n")
	if err := edited(t, home, path).Save(path, false); err != nil {
		t.Error(err)
	}
}

func TestADraftThatCannotBeReadIsToldOfOnceAndStays(t *testing.T) {
	for text, want := range map[string]string{
		"": "damaged", `{"version":1,"data":{"te`: "damaged", `{"version":2,"data":[]}`: "newer version",
		`{"version":1,"data":{"saved":"?","text":"?"}}`: "no level",
	} {
		home := newHome(t)
		path := write(t, home.Path("drafts/a.json"), text)
		drafts := append(Drafts(home), Drafts(home)...)
		if told := home.Notices(); len(drafts) > 0 || len(told) != 1 || !strings.Contains(told[0], want) || read(path) != text {
			t.Errorf("%q: %d drafts, told %q", text, len(drafts), told)
		}
	}
}

func TestWorkIsNotKeptUntilItIsOnTheDisk(t *testing.T) {
	home := newHome(t)
	obstacle := write(t, home.Path(draftFolder), "a file is in the way")
	session := edited(t, home, home.Path("a.txt"))
	if session.DraftSaved() {
		t.Error("it is said to be kept")
	}
	if err := os.Remove(obstacle); err != nil || !session.DraftSaved() {
		t.Errorf("it is not kept once there is room (%v)", err)
	}
}

func TestANamelessLevelComesBackNameless(t *testing.T) {
	home := newHome(t)
	session := New(home, Blank())
	draw(session.Document, Brush{}, 1, 1)
	session.SaveDraft()
	if name := Resume(home, Drafts(home)[0]).Level().Name; name != "" {
		t.Errorf("it is called %q", name)
	}
}

// notUTF8 has two comments that show alike.
const notUTF8 = "// \xb5\xd8\xff\n// \xc7\xfd\xff\nversion: 1\nname: Z\xfcrich\nauthor: J\xf6rg\n\n"

func TestBytesThatAreNotUTF8OutliveADraftAndTwoSaves(t *testing.T) {
	home := newHome(t)
	path := write(t, home.Path("a.level"), notUTF8+field)
	if edited(t, home, path).Warning == nil {
		t.Error("no warning")
	}
	session := Resume(home, Drafts(home)[0])
	for _, to := range []string{path, path, home.Path("b.level")} {
		if err := session.Save(to, false); err != nil || read(to) != notUTF8+"....\n.#..\n....\n....\n" {
			t.Fatalf("saved as %q (%v)", read(to), err)
		}
	}
}

func TestAGarbledNameIsSavedOnlyOnceItIsTypedAgain(t *testing.T) {
	home := newHome(t)
	path := write(t, home.Path("a.level"), notUTF8+field)
	session := edited(t, home, path)
	saveAs := func(name string) error {
		header := session.Level().Header
		header.Name = name
		return errors.Join(session.SetHeader(header), session.Save(path, true))
	}
	if err := saveAs(session.Level().Name + " 2"); err == nil || read(path) != notUTF8+field {
		t.Errorf("saved as %q", read(path))
	}
	if err := saveAs("Zürich 2"); err != nil || !strings.Contains(read(path), "name: Zürich 2\nauthor: J\xf6rg\n") {
		t.Errorf("saved as %q (%v)", read(path), err)
	}
}

func TestARandomWarpIsDrawnSavedAndOpenedAgain(t *testing.T) {
	home := newHome(t)
	session, err := Open(home, level.Entry{Path: write(t, home.Path("a.gnl"), "p.....\n......\n..Q...\n......\n")})
	if err != nil {
		t.Fatal(err)
	}
	draw(session.Document, Brush{Tool: Warp}, 4, 3)
	draw(session.Document, Brush{Tool: Warp}, 4, 3)
	path := home.Path("a.level")
	if err := session.Save(path, false); err != nil || !strings.HasSuffix(read(path), ">.....\n.@@...\n.@@...\n....@.\n") {
		t.Fatalf("saved as %q (%v)", read(path), err)
	}
	if file, err := level.Read(path); err != nil || len(file.Problems()) > 0 || !file.Equal(session.Level().Grid) {
		t.Errorf("it does not open as it was (%v)", err)
	}
}
