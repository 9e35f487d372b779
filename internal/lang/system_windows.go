package lang

import "golang.org/x/sys/windows"

// systemLanguages are those of the display, the best first. The locale would give the region's.
func systemLanguages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // a system that names none gets English
	return names
}
