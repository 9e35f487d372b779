package textfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"snake/internal/lang"
)

// ErrNotUTF8 is the mistake of an Entry whose value is in another encoding.
var ErrNotUTF8 = lang.Errorf("the line has characters that cannot be read: save the file as UTF-8")

var errBadValue = errors.New("the value is not TOML")

// maxStatementLines is the most lines that one value, such as a list, may take.
const maxStatementLines = 16

// EditableTOML is a TOML text that a player and the game both edit. It is read a
// statement at a time, so a mistake spoils one statement only, and it is changed
// in place, so that the player's comments and mistakes stay.
type EditableTOML struct {
	statements []statement
}

// Entry is one key of an EditableTOML and its value, or else a mistake.
type Entry struct {
	Key   string // dotted, from the root, in lower case
	Value any    // as go-toml decodes it; nil for a mistake
	Line  int
	Err   error
}

// statement is a run of lines: blank, a comment, a table's header, or a key and its value.
type statement struct {
	text    string
	table   string  // the table that it is in or starts, as a prefix of keys: "keys.wasd."
	entries []Entry // more than one for an inline table
}

// NewEditableTOML reads a text whose lines end in "\n".
func NewEditableTOML(text string) *EditableTOML {
	doc, table := &EditableTOML{}, ""
	lines := slices.Collect(strings.Lines(text))
	for at := 0; at < len(lines); {
		next, length := readStatement(lines[at:], table)
		for i := range next.entries {
			next.entries[i].Line = at + 1
		}
		doc.statements, table = append(doc.statements, next), next.table
		at += length
	}
	return doc
}

func readStatement(lines []string, table string) (_ statement, length int) {
	first := strings.TrimSuffix(lines[0], "\n")
	if strings.HasPrefix(strings.TrimSpace(first), "[") {
		return readTableHeader(first), 1
	}
	mistake := func(key string, err error) (statement, int) {
		return statement{text: first, table: table, entries: []Entry{{Key: key, Err: err}}}, 1
	}
	for length := 1; length <= min(len(lines), maxStatementLines); length++ {
		text := strings.TrimSuffix(strings.Join(lines[:length], ""), "\n")
		values, err := decodeStatement(text)
		if err != nil {
			continue
		}
		if !utf8.ValidString(text) && strings.ContainsRune(fmt.Sprint(values), utf8.RuneError) {
			break // a garbled value could be saved again
		}
		return statement{text: text, table: table, entries: flatten(table, values)}, length
	}
	name, _, isAssignment := strings.Cut(first, "=")
	switch {
	case strings.HasPrefix(strings.TrimSpace(first), "#"): // a comment with a control character
		return statement{text: first, table: table}, 1
	case !isAssignment:
		return mistake("", lang.Errorf("the line is not of the form name = value"))
	case !utf8.ValidString(first):
		return mistake(table+looseKey(name), ErrNotUTF8)
	}
	return mistake(table+looseKey(name), errBadValue)
}

// readTableHeader lets even a mistyped header end the table before it.
func readTableHeader(text string) statement {
	name, _, _ := strings.Cut(strings.TrimSpace(text)[1:], "]")
	header := statement{text: text, table: looseKey(name) + "."}
	if !decodes(text) {
		header.entries = []Entry{{Err: lang.Errorf("a table's name stands alone on its line, like [window]")}}
	}
	return header
}

// decodeStatement keeps no-break spaces inside quotes if it can.
func decodeStatement(text string) (values map[string]any, err error) {
	text = NormalizeTOML(text)
	if err = toml.Unmarshal([]byte(text), &values); err != nil && plainSpaces(text) != text {
		err = toml.Unmarshal([]byte(plainSpaces(text)), &values)
	}
	return values, err
}

var keyPunctuation = strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "")

func looseKey(key string) string { return strings.ToLower(keyPunctuation.Replace(key)) }

func flatten(prefix string, values map[string]any) []Entry {
	var entries []Entry
	for _, name := range slices.Sorted(maps.Keys(values)) {
		key := prefix + strings.ToLower(name)
		if table, ok := values[name].(map[string]any); ok {
			entries = append(entries, flatten(key+".", table)...)
		} else {
			entries = append(entries, Entry{Key: key, Value: values[name]})
		}
	}
	return entries
}

// Entries lists the keys and the mistakes, in order.
func (s *EditableTOML) Entries() []Entry {
	var entries []Entry
	for _, statement := range s.statements {
		entries = append(entries, statement.entries...)
	}
	return entries
}

// Set gives a key a value: where it stood, or else in the table that it belongs to.
func (s *EditableTOML) Set(key string, value any) error {
	at := slices.IndexFunc(s.statements, func(old statement) bool { return old.sets(key) })
	var table, comment string
	if at >= 0 {
		table, comment = s.statements[at].table, s.statements[at].comment()
	} else {
		at, table = s.placeFor(key)
	}
	fresh, err := assignment(table, Entry{Key: key, Value: value})
	if err != nil {
		return err
	}
	fresh.text += comment
	s.Delete(key)
	s.statements = slices.Insert(s.statements, at, fresh)
	return nil
}

// Delete takes a key out, wherever it is set.
func (s *EditableTOML) Delete(key string) {
	var kept []statement
	for _, old := range s.statements {
		if !old.sets(key) {
			kept = append(kept, old)
			continue
		}
		for _, entry := range old.entries { // the rest of an inline table
			if fresh, err := assignment(old.table, entry); err == nil && entry.Key != key {
				kept = append(kept, fresh)
			}
		}
	}
	s.statements = kept
}

// placeFor finds the end of the innermost table that could hold a new key.
func (s *EditableTOML) placeFor(key string) (at int, table string) {
	for i, statement := range s.statements {
		if strings.HasPrefix(key, statement.table) && len(statement.table) >= len(table) && strings.TrimSpace(statement.text) != "" {
			at, table = i+1, statement.table
		}
	}
	return at, table
}

func assignment(table string, entry Entry) (statement, error) {
	encoded, err := toml.Marshal(map[string]any{"v": entry.Value})
	text := strings.TrimPrefix(entry.Key, table) + strings.TrimSuffix(strings.TrimPrefix(string(encoded), "v"), "\n")
	return statement{text: text, table: table, entries: []Entry{entry}}, err
}

func (s statement) sets(key string) bool {
	return slices.ContainsFunc(s.entries, func(entry Entry) bool { return entry.Key == key })
}

func decodes(text string) bool {
	_, err := decodeStatement(text)
	return err == nil
}

// comment is the comment that ends a statement, with the space before it.
func (s statement) comment() string {
	for at, r := range s.text {
		if r == '#' && decodes(s.text[:at]) {
			return s.text[len(strings.TrimRight(s.text[:at], " \t")):]
		}
	}
	return ""
}

func (s *EditableTOML) String() string {
	var text strings.Builder
	for _, statement := range s.statements {
		text.WriteString(statement.text)
		text.WriteByte('\n')
	}
	return text.String()
}
