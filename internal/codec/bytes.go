package codec

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// Append adds to data the values at the pointers, which must be of the codec's types.
func (c *Codec[C]) Append(data []byte, values []unsafe.Pointer, context C) []byte {
	for i := range c.fields {
		f := &c.fields[i]
		at := unsafe.Add(values[f.value], f.offset)
		switch f.kind {
		case words:
			for _, word := range unsafe.Slice((*int)(at), f.count) {
				data = binary.AppendUvarint(data, uint64(word))
			}
		case bits8:
			data = append(data, *(*uint8)(at))
		default:
			data = f.append(data, at, context)
		}
	}
	return data
}

// append has the rarer kinds, so that Append's loop stays small and quick.
func (f *field[C]) append(data []byte, at unsafe.Pointer, context C) []byte {
	switch f.kind {
	case bits16:
		return binary.AppendUvarint(data, uint64(*(*uint16)(at)))
	case bits32:
		return binary.AppendUvarint(data, uint64(*(*uint32)(at)))
	case bits64:
		return binary.AppendUvarint(data, *(*uint64)(at))
	case reference:
		return binary.AppendUvarint(data, uint64(f.reference.number(context, at)))
	case text:
		s := *(*string)(at)
		return append(binary.AppendUvarint(data, uint64(len(s))), s...)
	}
	first, length := elements(at)
	if data = binary.AppendUvarint(data, uint64(length)); length == 0 {
		return data
	}
	if only := f.element.loneNumber(); only != nil {
		for i := range uintptr(length) {
			data = only.append(data, unsafe.Add(first, i*f.element.size+only.offset), context)
		}
		return data
	}
	element := make([]unsafe.Pointer, 1)
	for i := range uintptr(length) {
		element[0] = unsafe.Add(first, i*f.element.size)
		data = f.element.Append(data, element, context)
	}
	return data
}

// Read sets the values at the pointers from the front of data, and returns the rest.
// Slices are made anew, since the old ones may be shared.
func (c *Codec[C]) Read(data []byte, values []unsafe.Pointer, context C) []byte {
	next := 0
	for i := range c.fields {
		f := &c.fields[i]
		at := unsafe.Add(values[f.value], f.offset)
		switch f.kind {
		case words:
			words := unsafe.Slice((*int)(at), f.count)
			for i := range words {
				var n uint64
				n, next = number(data, next)
				words[i] = int(n)
			}
		case bits8:
			*(*uint8)(at) = data[next]
			next++
		default:
			next = f.read(data, next, at, context)
		}
	}
	return data[next:]
}

func (f *field[C]) read(data []byte, next int, at unsafe.Pointer, context C) int {
	n, next := number(data, next)
	switch f.kind {
	case bits16:
		*(*uint16)(at) = uint16(n)
	case bits32:
		*(*uint32)(at) = uint32(n)
	case bits64:
		*(*uint64)(at) = n
	case reference:
		f.reference.set(context, at, int(n))
	case text:
		if s, saved := (*string)(at), data[next:next+int(n)]; *s != string(saved) { // comparing allocates nothing
			*s = string(saved)
		}
		return next + int(n)
	case slice:
		first := f.remake(at, int(n))
		if n == 0 {
			break
		}
		if only := f.element.loneNumber(); only != nil {
			for i := range uintptr(n) {
				next = only.read(data, next, unsafe.Add(first, i*f.element.size+only.offset), context)
			}
			break
		}
		rest, element := data[next:], make([]unsafe.Pointer, 1)
		for i := range uintptr(n) {
			element[0] = unsafe.Add(first, i*f.element.size)
			rest = f.element.Read(rest, element, context)
		}
		return len(data) - len(rest)
	}
	return next
}

// loneNumber is the only field, if it is a reference or 64 bits, as in the longest slices. They get a loop of their own.
func (c *Codec[C]) loneNumber() *field[C] {
	if len(c.fields) == 1 && (c.fields[0].kind == reference || c.fields[0].kind == bits64) {
		return &c.fields[0]
	}
	return nil
}

// number is binary.Uvarint at an index, in a form that the compiler inlines.
func number(data []byte, index int) (n uint64, next int) {
	for shift := 0; ; shift += 7 {
		b := data[index]
		n |= uint64(b&0x7f) << (shift & 63)
		if index++; b < 0x80 {
			return n, index
		}
	}
}

// elements gives the start and the length of a slice of any type.
func elements(slice unsafe.Pointer) (first unsafe.Pointer, length int) {
	header := *(*[]byte)(slice)
	return unsafe.Pointer(unsafe.SliceData(header)), len(header)
}

// remake replaces a slice with one of so many zero elements, and returns its start.
func (f *field[C]) remake(slice unsafe.Pointer, length int) unsafe.Pointer {
	if *(*[]byte)(slice) = nil; length == 0 {
		return nil
	}
	made := reflect.NewAt(f.sliceType, slice).Elem()
	made.Grow(length)
	made.SetLen(length)
	return made.UnsafePointer()
}
