package release

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"snake/components"
	"snake/internal/campaign"
	"snake/internal/editor"
	"snake/internal/level"
	"snake/internal/match"
	"snake/internal/medals"
	"snake/internal/mix"
	"snake/internal/replay"
	"snake/internal/replay/archive"
	"snake/internal/store"
	"snake/systems/modes"
)

// The rounds in the folder.
const (
	firstStage = "20270102-171116-3owbsyfa"
	daily      = "20270102-171129-7soedbug"
	single     = "20270102-171143-avdeeeb5"
	race       = "20270102-171155-rimgk2am"
	ownLevel   = "20270102-171156-xmrvyyqu"
	lobby      = "20270102-171207-abpv4hdq"
)

var madeOn = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// open starts on a folder. The test fails if the player would have been told of anything.
func open(t *testing.T, dir string) *store.Store {
	home := store.Open(dir)
	t.Cleanup(func() {
		if err, notices := home.Close(), home.Notices(); err != nil || len(notices) > 0 {
			t.Errorf("error %v, notices %q", err, notices)
		}
	})
	return home
}

func TestTheFolderOfTheFirstReleaseOpensWhole(t *testing.T) {
	for name, check := range map[string]func(*testing.T, *store.Store){
		"settings": checkSettings, "scores": checkScores, "progress": checkProgress, "modes": checkModes,
		"levels": checkLevels, "drafts": checkDrafts, "replays": checkReplays, "waiting rounds": checkWaitingRounds,
	} {
		t.Run(name, func(t *testing.T) { check(t, open(t, copyOfFolder(t))) })
		t.Run(name+" after saving", func(t *testing.T) {
			dir := copyOfFolder(t)
			saveEveryDocument(open(t, dir))
			check(t, open(t, dir))
		})
	}
}

func copyOfFolder(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/0.1.0")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// saveEveryDocument has the files that the game changes in place written again, with the same values.
func saveEveryDocument(home *store.Store) {
	for range 2 {
		home.ChangeSettings(func(s *store.Settings) { s.Mute = !s.Mute })
	}
	for _, table := range home.Tables() {
		home.AddScore(table.Setup, table.Scores[0])
	}
	medals.NewLifetime(home).Meet()
	campaign.NewProgress(home).KeepBest(campaign.Stages()[0], campaign.Record{Stars: 1, Seconds: 99})
	home.Flush()
}

func checkSettings(t *testing.T, home *store.Store) {
	s := home.Settings()
	same(t, "name and theme", []string{s.Name, s.Theme, s.Language}, []string{"Ada", "night", store.SystemLanguage})
	same(t, "colour, volume and window", []int{s.Color, s.Volume, s.WindowWidth, s.WindowHeight}, []int{3, 40, 900, 640})
	same(t, "switches", []bool{s.Mute, s.ReducedMotion, s.Fullscreen}, []bool{false, true, false})
	same(t, "speed", s.SpeedOf("single"), 20)
	same(t, "the first player's key for up", s.Keys[0][components.Up], "E")
	same(t, "lobby", s.Lobby, []string{"arrows", "easy", "normal", "normal", "ijkl", "normal"})
}

func checkScores(t *testing.T, home *store.Store) {
	score := func(round string, points, length int, took time.Duration, minute, second int) []store.Score {
		date := time.Date(2027, 1, 2, 17, minute, second, 0, time.UTC)
		return []store.Score{{Round: round, Name: "Ada", Date: date, Points: points, Length: length, Time: took}}
	}
	// A table is found by its setup's key, so the keys of today's setups must be those of then.
	ofReplay := func(id string) match.Setup { return must(archive.New(home).ReadRound(id)).Setup }
	same(t, "single", home.Scores(ofReplay(single).Key()), score(single, 2, 5, 6875*time.Millisecond, 11, 52))
	same(t, "own level", home.Scores(ofReplay(ownLevel).Key()), score(ownLevel, 2, 5, 5*time.Second, 12, 3))
	same(t, "first stage", home.Scores(campaign.Stages()[0].Setup(1).Key()), score(firstStage, 6, 9, 9*time.Second, 11, 27))
	same(t, "daily", home.Scores(mix.Daily(madeOn).Key()), score(daily, 3, 9, 8375*time.Millisecond, 11, 40))
	same(t, "streak", medals.NewLifetime(home).Days(medals.WonIn(home)).Streak(madeOn), 1)
	same(t, "lifetime", medals.NewLifetime(home).Figures(), medals.Figures{Rounds: 4, Points: 13, Time: 29250 * time.Millisecond, Longest: 9})
	same(t, "twists met", medals.NewLifetime(home).Met(), []string{"bonus", "cheese", "lives", "mirror", "target", "wrap"})
	same(t, "tables", len(home.Tables()), 4)
}

// The folder's own scores are short of a bronze, so this raises them in the file.
func TestScoresOfTheFirstReleaseEarnTheirMedals(t *testing.T) {
	dir := copyOfFolder(t)
	same(t, "medals as it is", medals.WonIn(open(t, dir)).Total(), 0)
	path := dir + "/scores.json"
	raised := strings.NewReplacer(`"score": 2,`, `"score": 999,`, `"score": 3,`, `"score": 999,`).Replace(string(must(os.ReadFile(path))))
	if err := os.WriteFile(path, []byte(raised), 0o600); err != nil {
		t.Fatal(err)
	}
	won := medals.WonIn(open(t, dir))
	same(t, "single and the daily", []medals.Medal{won.Of(match.Default(modes.Single)), won.On(madeOn)}, []medals.Medal{medals.Gold, medals.Gold})
	same(t, "medals, with none for a level", won.Total(), 6)
}

func checkProgress(t *testing.T, home *store.Store) {
	progress := campaign.NewProgress(home)
	best := progress.Best(campaign.Stages()[0])
	next, _ := progress.Current(campaign.Stages())
	same(t, "stars, seconds and the next stage", []int{best.Stars, best.Seconds, next.Number}, []int{3, 9, 2})
}

func checkModes(t *testing.T, home *store.Store) {
	var got []string
	for _, saved := range must(mix.List(home)) {
		s := saved.Setup
		got = append(got, fmt.Sprint(s.Title, "; ", s.Key(), "; ", s.Humans(), " people; ", saved.Err))
	}
	same(t, "modes", got, []string{`Round trip; multi "Round trip" 54x36 speed:8 raspberries:10 +bonus=5 players:2; 2 people; <nil>`})
}

// boardRows gives the rows of a level's board.
func boardRows(l level.Level) []string {
	_, board, _ := strings.Cut(l.Text(), "\n\n")
	return strings.Fields(board)
}

func checkLevels(t *testing.T, home *store.Store) {
	entries := must(level.Saved(home))
	same(t, "levels", len(entries), 1)
	drawn := must(entries[0].Read()).Level
	same(t, "name", drawn.Name, "Three stones")
	same(t, "size", drawn.Size, components.Size{Width: 32, Height: 24})
	same(t, "the start", boardRows(drawn)[5], "#....>.........................#")
	same(t, "the stones", boardRows(drawn)[9], "#...............###............#")
}

func checkDrafts(t *testing.T, home *store.Store) {
	drafts := editor.Drafts(home)
	same(t, "drafts", len(drafts), 1)
	same(t, "the unsaved walls", boardRows(*editor.Resume(home, drafts[0]).Level())[15], "#..............##..............#")
}

func checkReplays(t *testing.T, home *store.Store) {
	type facts struct {
		kept, waiting bool
		steps         int
		hash          string
	}
	replays, got := archive.New(home), map[string]facts{}
	for _, entry := range must(replays.List()) {
		r := must(replays.Read(entry))
		got[entry.ID()] = facts{entry.Kept, entry.Waiting, must(r.Check(nil)).Steps, fmt.Sprintf("%016x", r.Hash)}
	}
	same(t, "replays", got, map[string]facts{
		firstStage: {kept: true, steps: 45, hash: "9f3078edc0d618af"},
		daily:      {steps: 67, hash: "82acec3634b18f5c"},
		single:     {steps: 55, hash: "08b2f2b9f27b2e77"},
		race:       {waiting: true, steps: 6, hash: "c57f9bb5c57a2ca7"},
		ownLevel:   {waiting: true, steps: 40, hash: "363beaef639c5264"},
		lobby:      {waiting: true, steps: 38, hash: "4cb1375a7f11137b"},
	})
}

func checkWaitingRounds(t *testing.T, home *store.Store) {
	replays := archive.New(home)
	same(t, "waiting", slices.Sorted(replays.Unfinished()), []string{race, ownLevel, lobby})
	for id, want := range map[string]struct {
		bots  []string
		notes string
	}{
		race:     {[]string{""}, `{"devices":[[1,0,-1]],"rival":"` + single + `","seed":55}`},
		ownLevel: {[]string{""}, `{"seed":2}`},
		lobby:    {[]string{"", "", "easy", "normal", "normal", "normal"}, `{"devices":[[1],[2]]}`},
	} {
		round, sofar, err := replays.Resume(id)
		if err != nil {
			t.Fatal(err)
		}
		same(t, "bots", match.Setup{Seats: round.Seats(sofar)}.BotsBySlot(), want.bots)
		same(t, "notes", string(must(json.Marshal(round.Notes()))), want.notes)
		round.End(oneStepOn(sofar))
		home.Flush()
		same(t, "steps after one more", must(must(archive.New(home).ReadRound(id)).Check(nil)).Steps, sofar.Steps+1)
	}
}

func oneStepOn(sofar *replay.Replay) *replay.Replay {
	player := must(sofar.Play())
	must(player.Seek(sofar.Steps, time.Hour))
	recorder := player.TakeOver()
	recorder.Step(nil)
	return recorder.Replay()
}
