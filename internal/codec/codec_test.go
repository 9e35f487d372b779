package codec_test

import (
	"bytes"
	"math"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"snake/internal/codec"
)

type node struct{ Name string }

var nodeReference = codec.NewReference(
	slices.Index[[]*node],
	func(nodes []*node, number int) *node { return nodes[number] },
)

type sample struct {
	on       bool
	small    int8
	medium   uint16
	large    int32
	huge     uint64
	count    int
	size     uint
	share    float64
	name     string
	corners  [2]struct{ x, y int }
	children []sample
	link     *node
}

func at[T any](value *T) []unsafe.Pointer { return []unsafe.Pointer{unsafe.Pointer(value)} }

func codecOf[T any](t *testing.T) *codec.Codec[[]*node] {
	t.Helper()
	c, err := codec.For(reflect.TypeFor[T](), nodeReference)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestAValueComesBackWithItsReferencesInTheNewContext(t *testing.T) {
	filled := func(nodes []*node) sample {
		return sample{
			on: true, small: -128, medium: 65535, large: -7, huge: math.MaxUint64, count: math.MinInt, size: 300, share: 0.25,
			name: "蛇", corners: [2]struct{ x, y int }{{1, -2}, {3, 4}}, link: nodes[1],
			children: []sample{{link: nodes[0]}, {name: "inner", link: nodes[1], children: []sample{{count: 9, link: nodes[0]}}}},
		}
	}
	here, there := []*node{{"a"}, {"b"}}, []*node{{"c"}, {"d"}}
	c, original := codecOf[sample](t), filled(here)
	data := c.Append(nil, at(&original), here)

	got := sample{name: "old", children: make([]sample, 5)}
	rest := c.Read(append(data, 42), at(&got), there)
	if want := filled(there); !reflect.DeepEqual(got, want) || !bytes.Equal(rest, []byte{42}) {
		t.Errorf("got %+v and %v left, want %+v", got, rest, want)
	}
}

func TestJoinedCodecsTakeAValueEach(t *testing.T) {
	c := codec.Join(codecOf[string](t), codecOf[int](t))
	name, count, gotName, gotCount := "snake", 3, "", 0
	c.Read(c.Append(nil, append(at(&name), at(&count)...), nil), append(at(&gotName), at(&gotCount)...), nil)
	if gotName != name || gotCount != count {
		t.Errorf("got %q and %d", gotName, gotCount)
	}
}

func TestReadingLeavesASharedSliceAlone(t *testing.T) {
	c, shared, other := codecOf[[]int](t), []int{1, 2}, []int{8, 9}
	target := shared
	c.Read(c.Append(nil, at(&other), nil), at(&target), nil)
	if !slices.Equal(shared, []int{1, 2}) || !slices.Equal(target, other) {
		t.Errorf("the shared slice is %v and the target %v", shared, target)
	}
}

func TestATaggedFieldIsLeftOut(t *testing.T) {
	type cached struct {
		value int
		cache map[int]int `codec:"-"`
	}
	c, from, to := codecOf[cached](t), cached{value: 3}, cached{cache: map[int]int{1: 1}}
	c.Read(c.Append(nil, at(&from), nil), at(&to), nil)
	if to.value != 3 || len(to.cache) != 1 {
		t.Errorf("got %+v", to)
	}
}

func TestWhatCannotBeCopiedIsNamed(t *testing.T) {
	type spell struct{ Effects []struct{ Apply func() } }
	for want, refused := range map[string]reflect.Type{
		"codec_test.spell.Effects[].Apply has the type func()": reflect.TypeFor[spell](),
		"[1]map[int]int[] has the type map[int]int":            reflect.TypeFor[[1]map[int]int](),
		"*int has the type *int":                               reflect.TypeFor[*int](),
		"error has the type error":                             reflect.TypeFor[error](),
	} {
		if _, err := codec.For(refused, nodeReference); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
