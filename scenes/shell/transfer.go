package shell

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/lang"
	"snake/scenes/ui"
)

// Transfer brings files in and out where the player cannot reach the game's folder, as in a browser.
type Transfer interface {
	// Pick lets the player choose a file. Picked gives its path once they have, and else "".
	Pick(extensions []string)
	Picked() string
	// Download hands the player a copy of a file.
	Download(path string) error
}

// Pick lets the player choose a file to open. It needs a Transfer.
func (o Openers) Pick(t Transfer) { t.Pick(slices.Sorted(maps.Keys(o))) }

// DownloadHints is the hint that hands a file to the player, or none where they can reach it themselves.
func DownloadHints(a *App, path func() string) []ui.Hint {
	if a.Transfer == nil {
		return nil
	}
	return []ui.Hint{ui.Key(ebiten.KeyJ, 0, lang.T("Download"), func() { a.Warn(a.Transfer.Download(path())) })}
}
