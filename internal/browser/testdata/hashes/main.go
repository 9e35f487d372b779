//go:build js

// This program gives its page the function check, which plays a replay's bytes and answers with the result's hash or an error.
package main

import (
	"bytes"
	"fmt"
	"syscall/js"

	"snake/internal/replay"
)

func main() {
	js.Global().Set("check", js.FuncOf(func(_ js.Value, values []js.Value) any {
		file := make([]byte, values[0].Length())
		js.CopyBytesToGo(file, values[0])
		r, err := replay.Read(bytes.NewReader(file))
		if err == nil {
			_, err = r.Check(nil)
		}
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(r.Hash)
	}))
	select {}
}
