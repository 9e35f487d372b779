package components

import (
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"snake/internal/codec"
)

// layout is one of donburi's archetypes, a set of components, with the world's queries that match it.
type layout struct {
	*signature
	components []donburi.IComponentType
	queries    []cache
}

// signature is the part of a layout that belongs to no world. It never changes.
type signature struct {
	kind  kind
	types []*declaredType      // by key
	codec *codec.Codec[*World] // of the types together
	hash  uint64
}

func (w *World) layoutOf(k kind, entry *donburi.Entry) *layout {
	i := slices.Index(w.store.Archetypes(), entry.Archetype())
	for len(w.layouts) <= i {
		w.layouts = append(w.layouts, nil)
	}
	if w.layouts[i] == nil {
		w.layouts[i] = w.newLayout(k, entry.Archetype().ComponentTypes())
	}
	return w.layouts[i]
}

func (w *World) newLayout(k kind, components []donburi.IComponentType) *layout {
	l := &layout{signature: &signature{kind: k}, components: components}
	for _, component := range components {
		l.types = append(l.types, declaredAs(component))
	}
	slices.SortFunc(l.types, func(a, b *declaredType) int { return strings.Compare(a.key, b.key) })
	var codecs []*codec.Codec[*World]
	for _, t := range l.types {
		codecs, l.hash = append(codecs, t.codec), hashBytes(l.hash, []byte(t.key))
	}
	l.codec = codec.Join(codecs...)
	for _, query := range w.caches {
		if query != nil && query.matches(l) {
			l.queries = append(l.queries, query)
		}
	}
	return l
}
