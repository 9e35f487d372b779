//go:build !js

package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
)

// chineseFonts are the patterns of the files in which Windows, macOS and Linux keep theirs.
func chineseFonts(bold bool) []string {
	yahei, noto := "msyh.ttc", "NotoSansCJK-Regular.ttc"
	if bold {
		yahei, noto = "msyhbd.ttc", "NotoSansCJK-Bold.ttc"
	}
	return []string{
		filepath.Join(os.Getenv("WINDIR"), "/Fonts", yahei),
		"/System/Library/Fonts/Hiragino Sans GB.ttc",
		"/usr/share/fonts/*/" + noto,
		"/usr/share/fonts/*/*/" + noto,
		"/usr/share/fonts/*/*/wqy-microhei.ttc",
		"/usr/share/fonts/*/*/DroidSansFallbackFull.ttf",
	}
}

// firstFont opens the first file that matches and is a font. It is nil if there is none.
func firstFont(patterns []string) *opentype.Font {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			if font := openFont(path); font != nil {
				return font
			}
		}
	}
	return nil
}

// openFont leaves the file open: it is large, and only the letters in use are read.
func openFont(path string) *opentype.Font {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	var fonts []*opentype.Font
	if collection, err := opentype.ParseCollectionReaderAt(file); err == nil {
		for i := range collection.NumFonts() {
			if font, err := collection.Font(i); err == nil {
				fonts = append(fonts, font)
			}
		}
	}
	if len(fonts) == 0 {
		_ = file.Close() // it was only read
		return nil
	}
	return fonts[max(slices.IndexFunc(fonts, isSimplified), 0)]
}

// isSimplified picks from a collection that also has Japanese, Korean and traditional forms.
func isSimplified(font *opentype.Font) bool {
	family, _ := font.Name(nil, sfnt.NameIDFamily)
	return strings.HasSuffix(family, " SC")
}
