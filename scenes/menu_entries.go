package scenes

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/bot"
	"snake/internal/campaign"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/scenes/ui"
	"snake/systems/modes"
	"snake/systems/twists"
)

// titleEntries is the title menu. Every screen is at most two choices from it.
func titleEntries(app *App) []menuEntry {
	var entries []menuEntry
	if setup, resume, ok := keptRound(app); ok {
		entries = append(entries, menuEntry{
			ui.Button(lang.T("Continue"), resume),
			offer{setup: setup, about: lang.T("Go on with the round that you left: %s.", roundTitle(setup))},
		})
	}
	single, multi := offerOf(app, modes.Single), offerOf(app, modes.Multi)
	crowd := match.Default(modes.Single)
	crowd.Seats, crowd.Raspberries = match.Seats(1, bot.Normal.ID, bot.Normal.ID, bot.Normal.ID), 4

	return append(entries,
		menuEntry{ui.Button(lang.T("Single player"), func() { app.start(single.setup) }).Key(ebiten.KeyDigit1).Detail(single.bestLabel()), single},
		menuEntry{ui.Button(lang.T("Multiplayer"), func() { app.start(multi.setup) }).Key(ebiten.KeyDigit2), multi},
		campaignEntry(app),
		link(app, ebiten.KeyB, lang.T("Bots and friends"), lang.T("Up to eight snakes: people on keys or gamepads, and bots."), crowd,
			func() Scene { return newOpenLobby(app, multi.setup) }),
		link(app, ebiten.KeyG, lang.T("Game modes"), lang.T("Other ways to play, the daily challenge, and your own modes."), match.Default(modes.Party),
			func() Scene { return newModeList(app) }),
		link(app, ebiten.KeyX, lang.T("Mix and build"), lang.T("Make a mode out of twists, or draw a level."), sampleMix(),
			func() Scene { return newSubmenu(app, lang.T("Mix and build"), buildEntries) }),
		link(app, ebiten.KeyR, lang.T("Scores and replays"), lang.T("Your best rounds, and your latest, to watch again."), match.Default(modes.Pocket),
			func() Scene { return newSubmenu(app, lang.T("Scores and replays"), watchEntries) }),
		link(app, ebiten.KeyW, lang.T("Watch the solver"), lang.T("A bot fills the whole board, as fast as you like."), solverSetup(solverBoards[0]),
			func() Scene { return newSolverShow(app) }),
		link(app, ebiten.KeyO, lang.T("Options"), lang.T("Theme, language, sound and keys."), single.setup,
			func() Scene { return newOptions(app) }),
		menuEntry{ui.Button(lang.T("Quit"), app.Quit).Key(ebiten.KeyDigit3), offer{setup: single.setup}},
	)
}

func buildEntries(app *App) []menuEntry {
	return []menuEntry{
		link(app, ebiten.KeyX, lang.T("Mixer"), lang.T("Combine twists into a mode of your own."), sampleMix(),
			func() Scene { return newMixer(app, match.Default(modes.Single)) }),
		link(app, ebiten.KeyE, lang.T("Level editor"), lang.T("Draw walls and warps, and try them at once."), sampleLevel("pinwheel"),
			func() Scene { return newEditor(app) }),
		link(app, ebiten.KeyL, lang.T("Levels"), lang.T("Your levels and the campaign's, in any mode."), sampleLevel("the-vault"),
			func() Scene { return newLevels(app) }),
	}
}

func watchEntries(app *App) []menuEntry {
	return []menuEntry{
		link(app, ebiten.KeyS, lang.T("Scores"), lang.T("The ten best results of each game."), match.Default(modes.Single),
			func() Scene { return newScores(app) }),
		link(app, ebiten.KeyR, lang.T("Replays"), lang.T("Watch a round again, star it, or save a GIF of it."), match.Default(modes.Multi),
			func() Scene { return newReplays(app) }),
	}
}

// link is an entry that opens a screen, with a setup as its picture.
func link(app *App, key ebiten.Key, label, about string, picture match.Setup, open func() Scene) menuEntry {
	return menuEntry{ui.Button(label, func() { app.Push(open()) }).Key(key), offer{setup: picture, about: about}}
}

func sampleMix() match.Setup {
	setup := match.Default(modes.Pocket).With(twists.Wrap, twists.Flavours)
	setup.Raspberries, setup.Speed = 5, 8
	return setup
}

// campaignEntry is the campaign in the menu, pictured by the stage that the player has reached.
func campaignEntry(app *App) menuEntry {
	stage, _ := app.progress.Current()
	entry := link(app, ebiten.KeyC, lang.T("Campaign"), lang.T("Thirty levels, for one player or two."), stage.Setup(1),
		func() Scene { return newCampaign(app) })
	if stars := app.progress.Total().Stars; stars > 0 {
		entry.row = entry.row.Detail(lang.T("Stars: %d", stars))
	}
	return entry
}

// sampleLevel is a stage of the campaign, as a picture for a menu.
func sampleLevel(id string) match.Setup {
	stages := campaign.Stages()
	return stages[slices.IndexFunc(stages, func(s campaign.Stage) bool { return s.ID == id })].Setup(1)
}
