package codec

import (
	"encoding/binary"
	"reflect"
	"unsafe"
)

// Append adds to data the value at a pointer, which must be of the codec's type.
func (c *Codec[C]) Append(data []byte, value unsafe.Pointer, context C) []byte {
	for i := range c.fields {
		f := &c.fields[i]
		at := unsafe.Add(value, f.offset)
		switch f.kind {
		case bits8:
			data = append(data, *(*uint8)(at))
		case bits16:
			data = binary.AppendUvarint(data, uint64(*(*uint16)(at)))
		case bits32:
			data = binary.AppendUvarint(data, uint64(*(*uint32)(at)))
		case bits64:
			data = binary.AppendUvarint(data, *(*uint64)(at))
		case signedWord:
			data = binary.AppendUvarint(data, uint64(*(*int)(at)))
		case unsignedWord:
			data = binary.AppendUvarint(data, uint64(*(*uint)(at)))
		case reference:
			data = binary.AppendUvarint(data, uint64(f.reference.number(context, at)))
		case text:
			s := *(*string)(at)
			data = append(binary.AppendUvarint(data, uint64(len(s))), s...)
		case slice:
			first, length := elements(at)
			data = binary.AppendUvarint(data, uint64(length))
			for i := range uintptr(length) {
				data = f.element.Append(data, unsafe.Add(first, i*f.element.size), context)
			}
		}
	}
	return data
}

// Read sets the value at a pointer from the front of data, and returns the rest.
// Slices are made anew, since the old ones may be shared.
func (c *Codec[C]) Read(data []byte, value unsafe.Pointer, context C) []byte {
	for i := range c.fields {
		f := &c.fields[i]
		at := unsafe.Add(value, f.offset)
		n, size := uint64(data[0]), 1
		if n >= 0x80 && f.kind != bits8 {
			n, size = binary.Uvarint(data)
		}
		data = data[size:]
		switch f.kind {
		case bits8:
			*(*uint8)(at) = uint8(n)
		case bits16:
			*(*uint16)(at) = uint16(n)
		case bits32:
			*(*uint32)(at) = uint32(n)
		case bits64:
			*(*uint64)(at) = n
		case signedWord:
			*(*int)(at) = int(n)
		case unsignedWord:
			*(*uint)(at) = uint(n)
		case reference:
			f.reference.set(context, at, int(n))
		case text:
			if s := (*string)(at); *s != string(data[:n]) { // comparing allocates nothing
				*s = string(data[:n])
			}
			data = data[n:]
		case slice:
			first := f.remake(at, int(n))
			for i := range uintptr(n) {
				data = f.element.Read(data, unsafe.Add(first, i*f.element.size), context)
			}
		}
	}
	return data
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
