package play

import (
	"time"

	"snake/internal/lang"
	"snake/internal/medals"
	"snake/internal/sound"
	"snake/scenes/hud"
	"snake/scenes/icons"
	"snake/scenes/shell"
	"snake/scenes/ui"
	"snake/systems/render"
)

// medalShown is how long the status bar dwells on a medal that has just been won.
const medalShown = 2500 * time.Millisecond

// progressKeeper follows what a round adds to the player's medals and lifetime figures.
type progressKeeper struct {
	ladder    medals.Ladder
	hasLadder bool
	before    medals.Medal // held when the round opened
	held      medals.Medal
	wonAt     time.Duration // by the round's clock

	earned medals.Earned  // when the round opened
	opened medals.Figures // of the round itself at that time, which have been counted
	step   int

	announced []string // the notices of its rewards
}

func newProgressKeeper(r *Round) progressKeeper {
	won := medals.WonIn(r.App.Store)
	k := progressKeeper{earned: r.App.EarnedBy(won), opened: figuresOf(r), step: r.World().Round.Step}
	if !r.Recorder.Practice && r.Series == nil && !r.InRoom() && len(r.scores.people) == 1 {
		k.ladder, k.hasLadder = medals.LadderOf(r.Setup())
		k.before = won.Of(r.Setup())
		k.held = k.before
	}
	return k
}

func figuresOf(r *Round) medals.Figures {
	figures := medals.Figures{Points: r.scores.total(), Time: r.World().Round.Elapsed}
	for _, player := range r.scores.people {
		figures.Longest = max(figures.Longest, player.Length())
	}
	return figures
}

// follow looks for a new medal after a step. Points that are lost take it away again, as they do the score.
func (k *progressKeeper) follow(r *Round) {
	if !k.hasLadder {
		return
	}
	medal := max(k.before, k.ladder.Medal(r.scores.total()))
	if medal > k.held {
		k.wonAt = r.clock
		r.App.Sound.Play(sound.Record)
	}
	k.held = medal
}

// count adds what has been played since the round opened to the lifetime figures.
func (k *progressKeeper) count(r *Round) {
	if r.Recorder.Practice || len(r.scores.people) == 0 || r.World().Round.Step == k.step {
		return
	}
	figures := figuresOf(r)
	figures.Points, figures.Time = max(figures.Points-k.opened.Points, 0), max(figures.Time-k.opened.Time, 0)
	if k.step == 0 {
		figures.Rounds = 1
	}
	r.App.Lifetime.Add(figures)
}

// announceRewards tells the player of the hats and skins that the round has unlocked.
func (k *progressKeeper) announceRewards(r *Round) {
	for _, reward := range r.App.EarnedBy(medals.WonIn(r.App.Store)).Since(k.earned) {
		text := lang.T("Unlocked: %s. Put it on under Medals, in the menu.", lang.Of(reward.Name))
		k.announced = append(k.announced, text)
		r.App.Notify(text)
	}
}

// showNextMedal puts the medal to play for in the status bar, until the player has them all.
func showNextMedal(f *ui.Frame, l *Loop, bar *hud.Bar) {
	k := &l.keeper
	if !k.hasLadder || k.before == medals.Gold {
		return
	}
	card := hud.MedalCard{Medal: k.held + 1, Points: l.Status().Points(l.scores.people[0])}
	if k.held > k.before && (k.held == medals.Gold || l.phase == Running && l.clock-k.wonAt < medalShown) {
		card.Medal, card.Won = k.held, true
	}
	card.Takes = k.ladder.Points(card.Medal)
	hud.ShowMedal(f, bar, l.Status(), card)
}

// showMedals cuts the ladder from the top of the result's panel.
func showMedals(f *ui.Frame, l *Loop, panel *ui.Rect) {
	if k := &l.keeper; k.hasLadder {
		icons.Ladder(f, l.App.Theme, panel.CutTop(icons.LadderHeight+8), k.ladder, k.held)
	}
}

// medalPraise is "" unless the round has won a medal.
func (k *progressKeeper) medalPraise() string {
	if k.held == k.before {
		return ""
	}
	return lang.T("%s medal!", k.held.Name())
}

// outfit dresses the first person at this computer.
func outfit(l *Loop) render.Outfit {
	if len(l.People.Desk) == 0 {
		return render.Outfit{}
	}
	return shell.OutfitOf(&l.App.Settings, l.People.Desk[0].Player)
}
