package browser

import (
	"fmt"
	"image"
	"syscall/js"

	"snake/scenes/ui"
)

// keyboard is the ui.Keyboard of a browser: an input element over the game. Ebitengine's own hidden
// one opens only at the next touch, cannot be pasted into, and stays up if that touch is on Cancel.
type keyboard struct {
	field js.Value
	area  image.Rectangle
	typed ui.Typed
}

func newKeyboard() *keyboard {
	k := &keyboard{field: js.Global().Get("document").Call("querySelector", "#field")}
	k.field.Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if event := args[0]; !event.Get("isComposing").Truthy() && !event.Get("repeat").Truthy() {
			key := event.Get("key").String()
			k.typed.Entered, k.typed.Cancelled = k.typed.Entered || key == "Enter", k.typed.Cancelled || key == "Escape"
		}
		return nil
	}))
	return k
}

func (k *keyboard) Open(text string, limit int) {
	k.typed, k.area = ui.Typed{}, image.Rectangle{}
	k.field.Set("value", text)
	k.field.Set("maxLength", limit)
	k.field.Set("hidden", false)
	k.field.Call("focus")
	k.field.Call("select")
}

func (k *keyboard) Show(area image.Rectangle) ui.Typed {
	if area != k.area {
		k.area = area
		css := func(pixels int) float64 { return float64(pixels) / js.Global().Get("devicePixelRatio").Float() }
		k.field.Get("style").Set("cssText", fmt.Sprintf("left:%fpx;top:%fpx;width:%fpx;height:%fpx", css(area.Min.X), css(area.Min.Y), css(area.Dx()), css(area.Dy())))
	}
	k.typed.Text = k.field.Get("value").String()
	return k.typed
}

func (k *keyboard) Close() {
	k.field.Set("hidden", true)
	js.Global().Get("document").Call("querySelector", "canvas").Call("focus")
}
