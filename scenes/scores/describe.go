package scores

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/textfile"
	"snake/systems/modes"
	"snake/systems/twists"
)

// description is a match.Setup's Key in the player's language. The key is all that
// is left of a setup once its mode or level has been deleted.
type description struct {
	title   string
	details string
	changes string // those of the details that are not the mode's own
}

var keyPart = regexp.MustCompile(`[^\s"]*"(?:[^"\\]|\\.)*"\S*|\S+`)

func describe(key string) description {
	parts := keyPart.FindAllString(key, -1)
	if len(parts) == 0 {
		return description{}
	}
	title, usual := parts[0], []string(nil)
	if mode, err := modes.ByID(title); err == nil {
		title, usual = lang.Of(mode.Name), strings.Fields(match.Default(mode).Key())
	}
	var details, changes []string
	for _, part := range parts[1:] {
		if saved, err := strconv.Unquote(part); err == nil {
			title = lang.Of(saved)
			continue
		}
		detail := describePart(part)
		if strings.HasPrefix(part, "level:") { // a round goes by its level, as in words.Title
			title, detail = detail, title
		}
		if details = append(details, detail); !slices.Contains(usual, part) {
			changes = append(changes, detail)
		}
	}
	if more := len(changes) - 2; more > 0 {
		changes = []string{changes[0], lang.T("%d more", more+1)}
	}
	join := func(parts []string) string { return textfile.Printable(strings.Join(parts, " · ")) }
	return description{textfile.Printable(title), join(details), join(changes)}
}

func describePart(part string) string {
	if text, isTwist := strings.CutPrefix(part, "+"); isTwist {
		id, numbers, _ := strings.Cut(text, "=")
		twist, _ := twists.ByID(id)
		if text == twist.String() {
			numbers = ""
		}
		return strings.TrimSpace(cmp.Or(lang.Of(twist.Name), id) + " " + numbers)
	}
	switch kind, value, hasValue := strings.Cut(part, ":"); {
	case !hasValue:
		return strings.Replace(part, "x", "×", 1)
	case kind == "level":
		quoted, _ := strconv.QuotedPrefix(value)
		name, _ := strconv.Unquote(quoted)
		return cmp.Or(lang.Of(name), lang.T("Level"))
	case kind == "speed":
		return lang.T("Speed %s", value)
	case kind == "raspberries":
		return lang.T("Raspberries: %s", value)
	case kind == "teams":
		return lang.T("Teams by seat: %s", value)
	case kind == "players":
		return lang.T("People: %s", value)
	default:
		rival, _ := bot.ByID(kind)
		return cmp.Or(lang.Of(rival.Name), lang.T("Bot")) + " ×" + value
	}
}
