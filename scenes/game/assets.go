package game

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"snake/internal/lang"
	"snake/internal/sprite"
	"snake/internal/textfile"
)

const (
	spriteFolder   = "assets/sprites"
	languageFolder = "assets/lang/"
)

func (p *Plugin) addAssets() error {
	if p.Assets == nil {
		return nil
	}
	return fs.WalkDir(p.Assets, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(p.Assets, name)
		if err == nil {
			err = addAsset(name, strings.TrimPrefix(string(data), "\ufeff"))
		}
		if err != nil {
			return textfile.TOMLError(name, err)
		}
		return nil
	})
}

func addAsset(name, text string) error {
	base, isTOML := strings.CutSuffix(path.Base(name), ".toml")
	folder := path.Dir(name)
	switch language := lang.ByCode(strings.TrimPrefix(folder, languageFolder)); {
	case isTOML && folder == spriteFolder:
		return sprite.Add(base, strings.NewReader(text))
	case isTOML && language != nil && strings.HasPrefix(folder, languageFolder):
		return language.Add([]byte(text))
	}
	return fmt.Errorf("a plugin's assets are .toml files in %s, and in %sCODE for a language that the game has", spriteFolder, languageFolder)
}
