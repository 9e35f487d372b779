package components_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"snake/components"
)

func TestAWriteThatGoesRoundTheWorldNamesTheRightCall(t *testing.T) {
	type scene struct {
		w     *components.World
		item  *components.Thing
		snake *components.Snake
		entry *donburi.Entry // the item's
	}
	for name, c := range map[string]struct {
		write func(s scene)
		want  string
	}{
		"SetValue on a Position":     {func(s scene) { components.PositionType.SetValue(s.entry, at(2, 2)) }, "MoveItem"},
		"a Position off the board":   {func(s scene) { components.PositionType.SetValue(s.entry, at(9, 9)) }, "MoveItem"},
		"a Position, then a removal": {func(s scene) { components.PositionType.Get(s.entry).X--; s.w.RemoveItem(s.item) }, "MoveItem"},
		"Attach of a Position":       {func(s scene) { components.Attach(s.w, s.item.Entity, components.PositionType, at(2, 2)) }, "MoveItem"},
		"SetValue on Traits":         {func(s scene) { components.TraitsType.SetValue(s.entry, components.IsSolid) }, "SetTraits"},
		"Set on a head":              {func(s scene) { components.DirectionType.Set(s.w.ECS.Entry(s.snake.Head.Entity), new(components.Up)) }, "SetValue"},
		"Set on a player":            {func(s scene) { components.ScoreType.Set(s.w.ECS.Entry(s.snake.Player.Entity), &components.Score{}) }, "SetValue"},
		"Set on a singleton":         {func(s scene) { components.BeatType.Set(s.w.ECS.Entry(s.w.Singletons), &components.Beat{}) }, "SetValue"},
		"AddComponent":               {func(s scene) { s.entry.AddComponent(redTag) }, "Attach"},
		"RemoveComponent":            {func(s scene) { s.entry.RemoveComponent(components.RaspberryTag) }, "Detach"},
		"Detach of a Position":       {func(s scene) { components.Detach(s.w, s.item.Entity, components.PositionType) }, "RemoveItem"},
		"Remove":                     {func(s scene) { s.entry.Remove() }, "RemoveItem"},
		"RemoveItem of a segment":    {func(s scene) { s.w.RemoveItem(s.snake.Tail()) }, "RemoveTail"},
		"Create":                     {func(s scene) { s.w.ECS.Create(countType) }, "SpawnItem"},
		"moving what is removed":     {func(s scene) { s.w.RemoveItem(s.item); s.w.MoveItem(s.item, at(2, 2)) }, "Exists"},
		"Attach to what is swept":    {func(s scene) { s.w.RemoveItem(s.item); s.w.Sweep(); components.AttachTag(s.w, s.item.Entity, redTag) }, "Exists"},
		"a type of donburi's own":    {func(s scene) { components.Attach(s.w, s.item.Entity, donburi.NewComponentType[int](), 1) }, "NewType"},
	} {
		w := newWorld(4, 4)
		s := scene{w: w, item: w.SpawnRaspberry(at(3, 3)), snake: lay(w, at(1, 0), at(0, 0))}
		s.entry = w.ECS.Entry(s.item.Entity)
		equal(t, "before "+name, w.Verify(), nil)
		if got := failure(func() error { c.write(s); return w.Verify() }); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, which does not name %s", name, got, c.want)
		}
	}
}

// failure is the text of a call's error or panic.
func failure(call func() error) (text string) {
	defer func() {
		if panicked := recover(); panicked != nil {
			text = fmt.Sprint(panicked)
		}
	}()
	return fmt.Sprint(call())
}

func TestAComponentThatCannotBeCopiedIsRefused(t *testing.T) {
	type spell struct{ cast func() }
	type tally struct{ byCell map[components.Position]int }
	for want, declare := range map[string]func(){
		"spell.cast":   func() { components.Attach(nil, 0, components.NewType[spell](), spell{cast: nil}) },
		"tally.byCell": func() { components.Attach(nil, 0, components.NewType[tally](), tally{byCell: nil}) },
		"*int":         func() { components.NewType[*int]() },
	} {
		if got := failure(func() error { declare(); return nil }); !strings.Contains(got, want) || !strings.Contains(got, "plain data") {
			t.Errorf("got %q, which does not name %s", got, want)
		}
	}
}
