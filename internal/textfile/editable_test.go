package textfile_test

import (
	"fmt"
	"slices"
	"testing"

	"snake/internal/textfile"
)

func TestAMistakeSpoilsOneStatement(t *testing.T) {
	doc := textfile.NewEditableTOML("# hello\nA = 1\nb = oops\nwhat\nc = [\n 1,\n]\n[T]\nd = { e = true }\n")
	var got []string
	for _, entry := range doc.Entries() {
		got = append(got, fmt.Sprintf("%d %s %v %t", entry.Line, entry.Key, entry.Value, entry.Err != nil))
	}
	want := []string{"2 a 1 false", "3 b <nil> true", "4  <nil> true", "5 c [1] false", "9 t.d.e true false"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSetChangesNothingElse(t *testing.T) {
	for _, test := range []struct{ name, before, key, after string }{
		{"in place", "# top\nA = '#'  # why\n\nb = oops\n", "a", "# top\na = 7  # why\n\nb = oops\n"},
		{"over a mistake", "a = oops\nb = 2", "a", "a = 7\nb = 2\n"},
		{"over both copies", "a = 1\nb = 2\na = 3\n", "a", "a = 7\nb = 2\n"},
		{"before the tables", "b = 2\n\n[t]\nc = 3\n", "a", "b = 2\na = 7\n\n[t]\nc = 3\n"},
		{"into its table", "[t]\nc = 3\n\n[u]\n", "t.a", "[t]\nc = 3\na = 7\n\n[u]\n"},
		{"out of an inline table", "t = { a = 1, b = 2 }\n", "t.a", "t.a = 7\nt.b = 2\n"},
		{"beside bytes that are not UTF-8", "# caf\xe9\n", "a", "# caf\xe9\na = 7\n"},
	} {
		doc := textfile.NewEditableTOML(test.before)
		if err := doc.Set(test.key, 7); err != nil || doc.String() != test.after {
			t.Errorf("%s: got %q, %v, want %q", test.name, doc, err, test.after)
		}
	}
}

func FuzzEditableTOML(f *testing.F) {
	f.Add("a = 1\n[t]\nb = { c = [1,\n2] }\n", "it's\u00a0\"quoted\"\n")
	f.Fuzz(func(t *testing.T, text, value string) {
		value = textfile.Printable(value)
		doc := textfile.NewEditableTOML(text)
		if err := doc.Set("t.key", value); err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(textfile.NewEditableTOML(doc.String()).Entries(), func(e textfile.Entry) bool { return e.Key == "t.key" && e.Value == value }) {
			t.Errorf("%q was lost in %q", value, doc)
		}
	})
}
