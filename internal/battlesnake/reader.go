package battlesnake

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/components"
)

// reader walks valid JSON key by key. json.Unmarshal would not do: it is silent
// about keys that are missing, repeated, null or unknown.
type reader struct{ decoder *json.Decoder }

// field is a key of an object, and how to read its value.
type field struct {
	key  string
	need need
	read func() error
}

type need int

const (
	optional need = iota
	expected      // may be absent, unless an unknown list, object or move could be it under another name
	required
)

// object reads the given fields, in any letter case, and skips extra ones that are safe to skip.
func (r reader) object(what string, fields ...field) error {
	seen := make([]bool, len(fields))
	var unknown string // an extra key that holds a list, an object or a move
	err := r.members(what, func(key string) error {
		i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.key, key) })
		if i < 0 {
			suspect, err := r.extra(what, key)
			if suspect && key != "you" { // a request has "you" and no moves
				unknown = key
			}
			return err
		}
		if seen[i] {
			return fmt.Errorf("%s has %q twice", what, key)
		}
		seen[i] = true
		return fields[i].read()
	})
	if err != nil {
		return err
	}
	for i, f := range fields {
		switch {
		case seen[i]:
		case f.need == required:
			return fmt.Errorf("%s has no %q", what, f.key)
		case f.need == expected && unknown != "":
			return fmt.Errorf("%s has an unknown key %q and no %q", what, unknown, f.key)
		}
	}
	return nil
}

// extra skips the value of a key that is not read, and reports whether it was a list, an object or a move.
func (r reader) extra(what, key string) (suspect bool, err error) {
	if meant, found := resembledKey(strings.ToLower(strings.TrimSpace(key))); found {
		if meant == key {
			return false, fmt.Errorf("%q does not belong in %s", key, what)
		}
		return false, fmt.Errorf("%s has an unknown key %q, which may be a misspelt %q", what, key, meant)
	}
	var value json.RawMessage
	if err := r.decoder.Decode(&value); err != nil {
		return false, err
	}
	isMove := value[0] == '"' && json.Unmarshal(value, new(components.Direction)) == nil
	return value[0] == '{' || value[0] == '[' || isMove, nil
}

// members calls read with each key of an object. It must read the key's value.
func (r reader) members(what string, read func(key string) error) error {
	return r.each(what, '{', "object", func() error {
		token, err := r.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string) // valid JSON has no other keys
		return read(key)
	})
}

// each calls read until the list or object that comes next has ended. A null is an empty one.
func (r reader) each(what string, opening json.Delim, kind string, read func() error) error {
	token, err := r.decoder.Token()
	if err != nil || token == nil {
		return err
	}
	if token != opening {
		return fmt.Errorf("%s must be a JSON %s", what, kind)
	}
	for r.decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err = r.decoder.Token()
	return err
}

func list[T any](r reader, key string, need need, into *[]T, read func(*T) error) field {
	return field{key, need, func() error {
		return r.each(`"`+key+`"`, '[', "array", func() error {
			*into = append(*into, *new(T))
			return read(&(*into)[len(*into)-1])
		})
	}}
}

func scalar[T any](r reader, key string, need need, into *T) field {
	return field{key, need, func() error { return decode(r, key, into) }}
}

func decode[T any](r reader, key string, into *T) error {
	value := into
	err := r.decoder.Decode(&value)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%q cannot be a JSON %s", key, wrong.Value)
	}
	if value == nil {
		return fmt.Errorf("%q cannot be null", key)
	}
	return err
}
