package components

import (
	"fmt"
	"sync"

	"github.com/yohamta/donburi"

	"snake/internal/codec"
)

// declaredType is a component type, with what a Snapshot needs to copy it.
type declaredType struct {
	donburi.IComponentType
	codec *codec.Codec[*World]
	// key orders and hashes the type. Unlike donburi's ID, it is the same in any program that has the type.
	key string
}

var declared = struct {
	sync.Mutex
	types map[donburi.IComponentType]*declaredType
	named map[string]int // how many types share a name
}{types: map[donburi.IComponentType]*declaredType{}, named: map[string]int{}}

func declare(component donburi.IComponentType) {
	c, err := codec.For(component.Typ(), references...)
	if err != nil {
		panic(fmt.Sprintf("components: a component must be plain data, so that worlds can be copied, but %v. "+
			"Name an entity by its donburi.Entity, a function by a number, and use a slice for a map", err))
	}
	declared.Lock()
	defer declared.Unlock()
	name := component.Typ().String() + " " + component.Name()
	declared.named[name]++
	declared.types[component] = &declaredType{component, c, fmt.Sprint(name, " ", declared.named[name])}
}

func declaredAs(component donburi.IComponentType) *declaredType {
	declared.Lock()
	defer declared.Unlock()
	found := declared.types[component]
	if found == nil {
		panic("components: declare " + component.Name() + " with components.NewType or NewTag, and not with donburi's")
	}
	return found
}
