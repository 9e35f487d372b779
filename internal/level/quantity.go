package level

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"snake/internal/lang"
)

// This file reads numbers and times as people write them. Each function takes
// all of its text, or fails.

var (
	digitsAndCommas = regexp.MustCompile(`\d+(,\d+)+`)
	thousands       = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+$`)
)

// joinThousands turns "1,500" into "1500". It leaves "1,5" and "1,5000" alone.
func joinThousands(text string) string {
	return digitsAndCommas.ReplaceAllStringFunc(text, func(number string) string {
		if !thousands.MatchString(number) {
			return number
		}
		return strings.ReplaceAll(number, ",", "")
	})
}

func parseNumber(text string, least, most int) (int, error) {
	number, err := strconv.Atoi(joinThousands(text))
	if err != nil || number < least || number > most {
		return 0, lang.Errorf("it must be a whole number from %d to %d, not %.40q", least, most, text)
	}
	return number, nil
}

var (
	clockTime = regexp.MustCompile(`^(\d+):([0-5]\d)$`)
	wordyTime = regexp.MustCompile(`^(?:(\d+(?:\.\d\d?)?) ?(?:m|mins?|minutes?))? ?(?:(\d+) ?(?:s|secs?|seconds?))?$`)
	// betweenUnits finds the comma or the word in "1 minute, 30 seconds" and "1 minute and 30 seconds".
	betweenUnits = regexp.MustCompile(`(m|mins?|minutes?)(?:, ?| and )(\d+ ?s)`)
)

// simplify puts a goal or a time in lower case with single spaces, and takes
// out the commas that are inside a number or a time.
func simplify(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	return betweenUnits.ReplaceAllString(joinThousands(text), "$1 $2")
}

// isTime reports whether simplified text is like "90 seconds", "90s", "1.5 min", "1 minute 30 seconds" or "1:30".
func isTime(text string) bool { return timeParts(text) != nil }

// timeParts is the minutes and the seconds of a time, either of which may be "", or nil.
func timeParts(text string) []string {
	for _, form := range []*regexp.Regexp{clockTime, wordyTime} {
		if parts := form.FindStringSubmatch(text); parts != nil && text != "" {
			return parts[1:]
		}
	}
	return nil
}

// parseSeconds reads a text that isTime.
func parseSeconds(text string, least, most int) (int, error) {
	parts := timeParts(text)
	length, err := time.ParseDuration(cmp.Or(parts[0], "0") + "m" + cmp.Or(parts[1], "0") + "s")
	seconds := int(length / time.Second)
	if err != nil || length%time.Second != 0 || seconds < least || seconds > most {
		return 0, lang.Errorf("it must be a whole number of seconds from %d to %d, not %.40q", least, most, text)
	}
	return seconds, nil
}
