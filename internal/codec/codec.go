// Package codec writes plain Go values as bytes and reads them back. It is what
// lets a snapshot copy any component with no code for that component.
//
// The bytes depend on the value alone, not on the machine or on padding, so they
// can be hashed. They are for this process: Read trusts them. The standard
// library's encoders skip unexported fields, and reflection on every value is
// too slow to copy a world in each frame. So a type is looked at once, and its
// fields are then reached by their offsets.
package codec

import (
	"fmt"
	"reflect"
	"unsafe"
)

// Codec is the list of the fields of one value, or of several. See Join.
// C is the context in which references are numbered.
type Codec[C any] struct {
	fields []field[C]
	size   uintptr
}

type kind uint8

const (
	bits8 kind = iota
	bits16
	bits32
	bits64
	words // adjacent ints or uints, whose size depends on the machine
	text
	slice
	reference
)

type field[C any] struct {
	kind      kind
	value     int // which of the values has it
	offset    uintptr
	count     int // of words
	sliceType reflect.Type
	element   *Codec[C]
	reference *Reference[C]
}

func (f *field[C]) end() uintptr { return f.offset + uintptr(f.count)*unsafe.Sizeof(0) }

// Reference is a type whose values point at something outside the value, and are written as numbers.
type Reference[C any] struct {
	of     reflect.Type
	number func(C, unsafe.Pointer) int
	set    func(C, unsafe.Pointer, int)
}

// NewReference says how to number a T, and how to find it by its number.
func NewReference[C, T any](number func(C, T) int, find func(C, int) T) *Reference[C] {
	return &Reference[C]{
		of:     reflect.TypeFor[T](),
		number: func(context C, at unsafe.Pointer) int { return number(context, *(*T)(at)) },
		set:    func(context C, at unsafe.Pointer, n int) { *(*T)(at) = find(context, n) },
	}
}

// For makes the codec of a type that consists of booleans, numbers, strings,
// arrays, slices, structs and the given references. The error names the first
// field that is anything else. A field tagged `codec:"-"` is left out.
func For[C any](t reflect.Type, references ...*Reference[C]) (*Codec[C], error) {
	return compiler[C]{references: references, known: map[reflect.Type]*Codec[C]{}}.compile(t, t.String())
}

// Join is the codec of several values, one for each of the codecs, in that order.
func Join[C any](codecs ...*Codec[C]) *Codec[C] {
	joined := &Codec[C]{}
	for i, codec := range codecs {
		for _, f := range codec.fields {
			f.value = i
			joined.fields = append(joined.fields, f)
		}
	}
	return joined
}

type compiler[C any] struct {
	references []*Reference[C]
	known      map[reflect.Type]*Codec[C] // so that a type may hold a slice of itself
}

func (c compiler[C]) compile(t reflect.Type, path string) (*Codec[C], error) {
	if codec := c.known[t]; codec != nil {
		return codec, nil
	}
	codec := &Codec[C]{size: t.Size()}
	c.known[t] = codec
	return codec, c.addFields(codec, t, 0, path)
}

var kindBySize = map[uintptr]kind{1: bits8, 2: bits16, 4: bits32, 8: bits64}

func (c compiler[C]) addFields(codec *Codec[C], t reflect.Type, offset uintptr, path string) (err error) {
	f := field[C]{offset: offset}
	for _, known := range c.references {
		if known.of == t {
			f.reference = known
		}
	}
	switch k := t.Kind(); {
	case f.reference != nil:
		f.kind = reference
	case k == reflect.Int || k == reflect.Uint:
		if n := len(codec.fields) - 1; n >= 0 && codec.fields[n].kind == words && codec.fields[n].end() == offset {
			codec.fields[n].count++
			return nil
		}
		f.kind, f.count = words, 1
	case k >= reflect.Bool && k <= reflect.Float64 && k != reflect.Uintptr:
		f.kind = kindBySize[t.Size()]
	case k == reflect.String:
		f.kind = text
	case k == reflect.Slice:
		f.kind, f.sliceType = slice, t
		f.element, err = c.compile(t.Elem(), path+"[]")
	case k == reflect.Array:
		for i := 0; i < t.Len() && err == nil; i++ {
			err = c.addFields(codec, t.Elem(), offset+uintptr(i)*t.Elem().Size(), path+"[]")
		}
		return err
	case k == reflect.Struct:
		for i := 0; i < t.NumField() && err == nil; i++ {
			if member := t.Field(i); member.Tag.Get("codec") != "-" {
				err = c.addFields(codec, member.Type, offset+member.Offset, path+"."+member.Name)
			}
		}
		return err
	default:
		return fmt.Errorf("%s has the type %s", path, t)
	}
	codec.fields = append(codec.fields, f)
	return err
}
