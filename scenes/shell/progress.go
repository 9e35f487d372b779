package shell

import (
	"snake/components"
	"snake/internal/medals"
	"snake/internal/store"
	"snake/systems/render"
)

// EarnedBy is the player's stars, with the medals that are given.
func (a *App) EarnedBy(won medals.Won) medals.Earned {
	return medals.Earned{Medals: won.Total(), Stars: a.Progress.Total().Stars}
}

// Streak is the days in a row on which the player has won a medal in the daily challenge.
func (a *App) Streak() int { return a.Lifetime.Days(medals.WonIn(a.Store)).Streak(a.Now) }

// OutfitOf is the hat and the skin of some settings, on a wearer.
func OutfitOf(s *store.Settings, wearer *components.Player) render.Outfit {
	return render.Outfit{Wearer: wearer, Hat: medals.SpriteOf(medals.Hats, s.Hat), Skin: medals.SpriteOf(medals.Skins, s.Skin)}
}
