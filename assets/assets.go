// Package assets embeds the game's data: themes, sprites, levels and translations.
package assets

import "embed"

// FS holds every folder beside this file.
//
//go:embed */*
var FS embed.FS
