package textfile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"snake/internal/lang"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// DecodeTOML fills the struct that into points to. Keys match in any letter
// case. A key that the struct lacks or that comes twice is an *Error, as is any
// other mistake.
func DecodeTOML(file, text string, into any) error {
	err := toml.NewDecoder(strings.NewReader(plainSpaces(text))).DisallowUnknownFields().Decode(into)
	if err != nil {
		return TOMLError(file, err)
	}
	seen := map[string]bool{} // go-toml lets Speed overwrite speed
	for _, key := range keys(text) {
		if key.isTable {
			clear(seen) // each table of an array has the same keys
		} else if seen[key.name] {
			return &Error{File: file, Line: key.line, Err: lang.Errorf("%s is given twice", key.name)}
		}
		seen[key.name] = true
	}
	return nil
}

// TOMLError gives an error from reading a file as an *Error, with the place if it came from go-toml.
// That library's own words name no file, and speak of Go's types and of bytes.
func TOMLError(file string, err error) *Error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		line, column := first.Position()
		return &Error{file, line, column, lang.Errorf("unknown key %q", strings.Join(first.Key(), "."))}
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := mistake.Position()
		return &Error{file, line, column, forPlayers(mistake)}
	}
	return &Error{File: file, Err: err}
}

var otherComment = regexp.MustCompile("(?m)^([ \t]*)(//|```)")

// NormalizeTOML gives the TOML that a player meant, for reading only: a line that
// starts with // is a comment, as is the code fence of text pasted from a chat,
// and what is not UTF-8 becomes U+FFFD.
func NormalizeTOML(text string) string {
	return otherComment.ReplaceAllString(strings.ToValidUTF8(text, "\uFFFD"), "$1#")
}

// plainSpaces replaces the no-break spaces that come with text copied from a web page.
func plainSpaces(text string) string { return strings.ReplaceAll(text, "\u00a0", " ") }

var (
	goTypes  = regexp.MustCompile(`cannot (?:decode|store) (?:a )?TOML (.+?) in(?:to)? .*`)
	bareText = regexp.MustCompile(`unexpected character .* at start of value|expected keyword .*`)
)

// forPlayers rewords the two mistakes that players make most. Go-toml's errors have no kind to go by but their text.
func forPlayers(mistake error) error {
	message := strings.TrimPrefix(mistake.Error(), "toml: ")
	message = goTypes.ReplaceAllString(message, lang.T("a value of the wrong kind (%s): numbers go without quotes, text in quotes, and lists in [ ]", "${1}"))
	return errors.New(bareText.ReplaceAllString(message, lang.T(`this is not a value: put text in straight quotes, "like this"`)))
}

// KeyLine is the line on which a TOML text sets a key, such as "speed" or
// "window.width", in any letter case; or 0. Go-toml keeps no places once it has decoded.
func KeyLine(text, name string) int {
	for _, key := range keys(text) {
		if key.name == strings.ToLower(name) {
			return key.line
		}
	}
	return 0
}

type key struct {
	name    string // dotted, from the root, in lower case
	line    int
	isTable bool
}

func keys(text string) []key {
	var (
		parser       unstable.Parser
		found        []key
		table        []string
		line, offset = 1, 0
	)
	text = plainSpaces(text)
	parser.Reset([]byte(text))
	for parser.NextExpression() {
		expression := parser.Expression()
		isTable := expression.Kind != unstable.KeyValue
		if isTable {
			table = nil
		}
		path := slices.Clip(table)
		for parts := expression.Key(); parts.Next(); {
			path = append(path, string(parts.Node().Data))
			at := int(parts.Node().Raw.Offset)
			line, offset = line+strings.Count(text[offset:at], "\n"), at
		}
		if isTable {
			table = path
		}
		found = append(found, key{strings.ToLower(strings.Join(path, ".")), line, isTable})
	}
	return found
}
