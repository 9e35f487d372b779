package store_test

import (
	"errors"
	"os"
	"testing"

	"snake/internal/disk"
	"snake/internal/lang"
	"snake/internal/store"
)

// dangling opens a folder in which the names are links into its subfolder "drive", which is not there.
func dangling(t *testing.T, names ...string) *store.Store {
	s := open(t)
	for _, name := range names {
		if err := errors.Join(os.MkdirAll(s.Path("."), 0o777), os.Symlink(s.Path("drive/"+name), s.Path(name))); err != nil {
			t.Skip("no links here: ", err)
		}
	}
	return reopen(s)
}

func TestDanglingLinksAreToldOfLeftAloneAndSavedToOnceTheDriveIsBack(t *testing.T) {
	s := dangling(t, "settings.toml", "scores.json")
	s.AddScore("single", result("new", 1))
	s.ChangeSettings(func(s *store.Settings) { s.Volume = 10 })
	s.Flush()
	wantNotices(t, s, "settings.toml is a link", "scores.json is a link", "Cannot save", "Cannot save")

	drive := store.Open(s.Path("drive"))
	drive.AddScore("single", result("old", 7))
	drive.ChangeSettings(func(s *store.Settings) { s.Name = "Ada" })
	if err := errors.Join(drive.Close(), s.Close()); err != nil {
		t.Fatal(err)
	}
	drive = reopen(drive)
	if got := drive.Settings(); len(drive.Scores("single")) != 2 || got.Name != "Ada" || got.Volume != 10 {
		t.Errorf("on the drive: %v, %+v", drive.Scores("single"), got)
	}
}

func TestNoFileOrFolderBehindADanglingLinkPassesForMissing(t *testing.T) {
	s := dangling(t, "levels", "maze.level")
	_, unlisted := s.List("levels", ".level")
	_, unread := store.Format[int]{Version: 1}.Read(s, "levels/deep/a.json")
	for name, err := range map[string]error{
		"listing":         unlisted,
		"reading":         unread,
		"writing over it": store.WriteFile(s.Path("maze.level"), nil),
		"writing into it": store.WriteFile(s.Path("levels/deep/a.level"), nil),
		"locking it":      store.Open(s.Path("levels")).Locked(func() error { return nil }),
	} {
		if !errors.Is(err, disk.ErrDangling) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAListTellsOfAFileThatIsADanglingLink(t *testing.T) {
	s := dangling(t, "maze.level", "tower.level")
	if files, err := s.List(".", ".level"); len(files) > 0 || err != nil {
		t.Errorf("got %v, %v", files, err)
	}
	wantNotices(t, s, "maze.level is a link")
}

func TestACauseIsToldInThePlayersLanguage(t *testing.T) {
	s := dangling(t, "settings.toml")
	if err := os.WriteFile(s.Path("scores.json"), []byte("{}"), 0o600); err != nil {
		t.Fatal(err)
	}
	s = reopen(s)
	s.Settings()
	s.Scores("single")
	lang.Use("zh-Hans")
	defer lang.Use(lang.English)
	wantNotices(t, s, "settings.toml 是链接", "文件已损坏：缺少版本号")
}
