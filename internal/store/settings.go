package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"snake/components"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/series"
	"snake/internal/textfile"
	"snake/systems/modes"
)

// Settings is what settings.toml holds.
type Settings struct {
	Name          string                      // for the scores; may be empty
	Color         int                         // the first player's, as a palette slot from 1
	Friends       [match.MaxHumans - 1]Friend // the players after the first
	Hat, Skin     string                      // the first player's, or ""
	Theme         string
	Language      string // a code of lang.All, or SystemLanguage
	Volume        int    // 0 to 100
	Mute          bool
	ReducedMotion bool
	Fullscreen    bool

	// Keys names each keyboard layout's key for each direction and then for the
	// action, or is "" for the default. Package controls reads them.
	Keys [len(LayoutNames)][len(components.Directions) + 1]string

	// The rest is remembered rather than chosen. Zero means that there is nothing yet.
	WindowWidth, WindowHeight int
	Mode                      string
	Speeds                    map[string]int // by mode; change it through SetSpeed
	Speed                     int            // of the modes that Speeds leaves out
	Lobby                     []string       // who sat in each seat
	Wins                      int            // of the last series
}

// Friend is the name and colour of a player after the first. Zero is the default of each.
type Friend struct {
	Name  string
	Color int // a palette slot from 1
}

// SystemLanguage is the Language that follows the system.
const SystemLanguage = "system"

// The limits of settings.
const (
	MaxNameLength = 16
	MaxColor      = 8
	maxWindowSide = 16384
)

// LayoutNames is what the settings call the keyboard layouts.
var LayoutNames = [...]string{"wasd", "arrows", "ijkl", "numpad"}

// DefaultSettings is the settings of a new player.
func DefaultSettings() Settings {
	return Settings{Color: 1, Theme: "garden", Language: SystemLanguage, Volume: 70}
}

// SpeedOf is the speed that the player chose for a mode, or 0.
func (s Settings) SpeedOf(mode string) int { return cmp.Or(s.Speeds[mode], s.Speed) }

// SetSpeed chooses one mode's speed. It makes a new map, since copies of a Settings share the old one.
func (s *Settings) SetSpeed(mode string, speed int) {
	speeds := map[string]int{}
	maps.Copy(speeds, s.Speeds)
	speeds[mode] = speed
	s.Speeds = speeds
}

// KeySetting is the name of the setting for one key: "keys.wasd.up", "keys.wasd.action".
func KeySetting(layout, key int) string {
	name := "action"
	if key < len(components.Directions) {
		name = components.Direction(key).String()
	}
	return fmt.Sprintf("keys.%s.%s", LayoutNames[layout], name)
}

// field ties the name of a setting to its place in a Settings.
type field struct {
	name     string
	value    any             // as it is written
	set      func(any) error // takes what TOML decoded
	optional bool            // left out of the file while it is zero
}

func (s *Settings) fields() []field {
	languages := []string{SystemLanguage}
	for _, language := range lang.All() {
		languages = append(languages, language.Code)
	}
	fields := []field{
		textField("name", &s.Name, cleanName),
		numberField("color", &s.Color, 1, MaxColor),
		textField("theme", &s.Theme, cleanID),
		textField("language", &s.Language, oneOf(languages)),
		numberField("volume", &s.Volume, 0, 100),
		switchField("mute", &s.Mute),
		switchField("reduced_motion", &s.ReducedMotion),
		switchField("fullscreen", &s.Fullscreen),
	}
	always := len(fields)
	fields = append(fields,
		textField("hat", &s.Hat, cleanID),
		textField("skin", &s.Skin, cleanID),
		numberField("window.width", &s.WindowWidth, 0, maxWindowSide),
		numberField("window.height", &s.WindowHeight, 0, maxWindowSide),
		textField("last.mode", &s.Mode, cleanText),
		numberField("last.speed", &s.Speed, 0, match.MaxSpeed),
		listField("last.lobby", &s.Lobby),
		numberField("last.wins", &s.Wins, 0, series.MaxWins),
	)
	for i := range s.Friends {
		player := fmt.Sprintf("player%d.", i+2)
		fields = append(fields, textField(player+"name", &s.Friends[i].Name, cleanName), numberField(player+"color", &s.Friends[i].Color, 1, MaxColor))
	}
	for _, mode := range modes.All() {
		fields = append(fields, s.speedField(mode.ID))
	}
	for layout := range s.Keys {
		for key := range s.Keys[layout] {
			fields = append(fields, textField(KeySetting(layout, key), &s.Keys[layout][key], cleanText))
		}
	}
	for i := range fields[always:] {
		fields[always+i].optional = true
	}
	return fields
}

func textField(name string, into *string, clean func(string) (string, error)) field {
	return field{name: name, value: *into, set: func(value any) error {
		text, ok := value.(string)
		if !ok {
			return lang.Errorf("must be text in quotes")
		}
		text, err := clean(strings.TrimSpace(text))
		if err == nil {
			*into = text
		}
		return err
	}}
}

func numberField(name string, into *int, least, most int64) field {
	return field{name: name, value: *into, set: func(value any) error {
		if _, quoted := value.(string); quoted {
			return lang.Errorf("must be a whole number, without quotes")
		}
		number, ok := value.(int64)
		if !ok || number < least || number > most {
			return lang.Errorf("must be a whole number from %d to %d", least, most)
		}
		*into = int(number)
		return nil
	}}
}

func (s *Settings) speedField(mode string) field {
	speed := s.Speeds[mode]
	number := numberField("speed."+mode, &speed, match.MinSpeed, match.MaxSpeed)
	return field{name: number.name, value: speed, set: func(value any) error {
		err := number.set(value)
		if err == nil {
			s.SetSpeed(mode, speed)
		}
		return err
	}}
}

func switchField(name string, into *bool) field {
	return field{name: name, value: *into, set: func(value any) error {
		on, ok := value.(bool)
		if !ok {
			return lang.Errorf("must be true or false, without quotes")
		}
		*into = on
		return nil
	}}
}

func listField(name string, into *[]string) field {
	return field{name: name, value: slices.Clone(*into), set: func(value any) error {
		items, ok := value.([]any)
		var list []string
		for _, item := range items {
			text, isText := item.(string)
			list, ok = append(list, strings.ToLower(strings.TrimSpace(text))), ok && isText
		}
		if !ok {
			return lang.Errorf("must be a list such as %s", `["wasd", "easy"]`)
		}
		*into = list
		return nil
	}}
}

func cleanText(text string) (string, error) { return text, nil }

func cleanID(id string) (string, error) { return strings.ToLower(id), nil }

func cleanName(name string) (string, error) {
	if name = textfile.Tidy(name); utf8.RuneCountInString(name) > MaxNameLength {
		return "", lang.Errorf("must be at most %d characters long", MaxNameLength)
	}
	return name, nil
}

func oneOf(choices []string) func(string) (string, error) {
	return func(text string) (string, error) {
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
		if i < 0 {
			return "", lang.Errorf("must be one of %s", strings.Join(choices, ", "))
		}
		return choices[i], nil
	}
}
