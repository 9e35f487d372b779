package level

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"snake/internal/bot"
	"snake/internal/lang"
	"snake/internal/match"
	"snake/internal/textfile"
	"snake/systems/twists"
)

// Version is that of the format. Version 2 brought things, their goals and puzzles, and reads all of version 1 as it was.
const Version = 2

// The most characters in a name or an author, and in any other line.
const (
	MaxName = 40
	maxLine = 1000
)

// colons include the wide one that Chinese keyboards type.
const colons = ":："

// field is one line of a header. If show gives "", the line is not written.
type field struct {
	key   string
	parse func(h *Header, value string) error
	show  func(h Header) string
}

var fields = []field{
	{"version", func(_ *Header, v string) error { return checkVersion(v) }, func(Header) string { return "" }}, // see Text
	textField("name", MaxName, func(h *Header) *string { return &h.Name }),
	textField("author", MaxName, func(h *Header) *string { return &h.Author }),
	textField("about", maxLine, func(h *Header) *string { return &h.About }),
	{"goal", func(h *Header, v string) (err error) { h.Goal, err = parseGoal(v); return err }, func(h Header) string { return h.Goal.String() }},
	{"puzzle", parsePuzzle, showPuzzle},
	{"twists", parseTwists, showTwists},
	{"rivals", parseRivals, func(h Header) string { return strings.Join(h.Rivals, " ") }},
	numberField("lives", twists.Lives.Params[0].Min, twists.Lives.Params[0].Max, func(h *Header) *int { return &h.Lives }),
	numberField("speed", match.MinSpeed, match.MaxSpeed, func(h *Header) *int { return &h.Speed }),
	numberField("raspberries", 1, match.MaxRaspberries, func(h *Header) *int { return &h.Raspberries }),
	{"par", parsePar, showPar},
}

// cutKey splits a header's line, and gives the key in lower case.
func cutKey(text string) (key, value string, found bool) {
	colon := strings.IndexAny(text, colons)
	if colon < 0 {
		return "", "", false
	}
	_, width := utf8.DecodeRuneInString(text[colon:])
	return strings.ToLower(strings.TrimSpace(text[:colon])), strings.TrimSpace(text[colon+width:]), true
}

// isFreeText reports whether a line's value is any text, in which // starts no comment.
func isFreeText(text string) bool {
	key, _, _ := cutKey(text)
	return key == "name" || key == "author" || key == "about"
}

func (f *File) readHeaderLine(l line, key, value string) error {
	i := slices.IndexFunc(fields, func(field field) bool { return field.key == key })
	switch {
	case i < 0:
		var keys []string
		for _, field := range fields {
			keys = append(keys, field.key)
		}
		return l.errorAt(f.Path, 0, lang.Errorf("unknown key %.40q: choose from %s", key, strings.Join(keys, ", ")))
	case f.keyLines[key].number > 0:
		return l.errorAt(f.Path, 0, lang.Errorf("%s is already given on line %d", key, f.keyLines[key].number))
	case utf8.RuneCountInString(value) > maxLine:
		return l.errorAt(f.Path, 0, lang.Errorf("%s: it may have at most %d characters", key, maxLine))
	case value == "":
		return nil
	}
	f.keyLines[key] = l
	if err := cmp.Or(fields[i].parse(&f.Header, value), f.Check()); err != nil {
		return l.errorAt(f.Path, l.width()-utf8.RuneCountInString(value), lang.Errorf("%s: %v", key, err))
	}
	f.rememberBytes(headerLine(key, fields[i].show(f.Header)), headerLine(key, value))
	return nil
}

// Check refuses a header whose twists, goal and lives contradict each other.
func (h Header) Check() error { return twists.Check(h.rules()) }

func checkVersion(value string) error {
	version, err := strconv.Atoi(value)
	switch {
	case err != nil || version < 1:
		return lang.Errorf("write it as %d, not %.40q", Version, value)
	case version > Version:
		return lang.Errorf("this level needs a newer game: it is of version %d, and this one reads up to %d", version, Version)
	}
	return nil
}

func textField(key string, most int, of func(*Header) *string) field {
	return field{key, func(h *Header, value string) error {
		value = textfile.Tidy(value)
		if utf8.RuneCountInString(value) > most {
			return lang.Errorf("it may have at most %d characters", most)
		}
		*of(h) = value
		return nil
	}, func(h Header) string { return *of(&h) }}
}

func numberField(key string, least, most int, of func(*Header) *int) field {
	return field{key, func(h *Header, value string) (err error) {
		*of(h), err = parseNumber(value, least, most)
		return err
	}, func(h Header) string {
		if *of(&h) == 0 {
			return ""
		}
		return strconv.Itoa(*of(&h))
	}}
}

func parsePuzzle(h *Header, value string) error {
	switch strings.ToLower(value) {
	case "yes", "true", "on":
		h.Puzzle = true
	case "no", "false", "off":
	default:
		return lang.Errorf("write yes or no, not %.40q", value)
	}
	return nil
}

func showPuzzle(h Header) string {
	if h.Puzzle {
		return "yes"
	}
	return ""
}

var parInMoves = regexp.MustCompile(`^(\d+) ?moves?$`)

func parsePar(h *Header, value string) (err error) {
	const day, mostMoves = 24 * 60 * 60, 1_000_000
	text := simplify(value)
	if moves := parInMoves.FindStringSubmatch(text); moves != nil {
		h.ParMoves, err = parseNumber(moves[1], 1, mostMoves)
		return err
	}
	if !isTime(text) {
		text += " seconds" // a number alone
	}
	if !isTime(text) {
		return lang.Errorf(`write it like "45 seconds" or "14 moves", not %.40q`, value)
	}
	seconds, err := parseSeconds(text, 1, day)
	h.Par = time.Duration(seconds) * time.Second
	return err
}

func showPar(h Header) string {
	switch {
	case h.ParMoves > 0:
		return fmt.Sprintf("%d moves", h.ParMoves)
	case h.Par == 0:
		return ""
	}
	return fmt.Sprintf("%d seconds", h.Par/time.Second)
}

// listItem is a word, with any numbers that follow it after "=". Spaces or commas separate the items.
var listItem = regexp.MustCompile(`[^\s\p{Z},=]*\s*=\s*[^\s,]*(\s*,\s*\d+)*|[^\s\p{Z},=]+`)

func listItems(value string) []string {
	if strings.EqualFold(value, "none") {
		return nil
	}
	return listItem.FindAllString(value, -1)
}

func parseTwists(h *Header, value string) error {
	for _, item := range listItems(value) {
		twist, err := twists.Parse(item)
		if err != nil {
			return err
		}
		if i := twists.Index(h.Twists, twist); i >= 0 && h.Twists[i].String() != twist.String() {
			return lang.Errorf("%s is given twice, as %s and as %s", twist.ID, h.Twists[i], twist)
		}
		h.Twists = twists.Merge(h.Twists, []twists.Twist{twist})
	}
	return nil
}

func showTwists(h Header) string {
	var names []string
	for _, twist := range h.Twists {
		names = append(names, twist.String())
	}
	return strings.Join(names, " ")
}

func parseRivals(h *Header, value string) error {
	for _, name := range listItems(value) {
		rival, err := bot.ByID(name)
		if err != nil {
			return err
		}
		h.Rivals = append(h.Rivals, rival.ID)
	}
	return nil
}
