package cli

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"github.com/alecthomas/kong"
)

// plainValues reads values as people mean them. Left to itself, kong takes 010
// for 8, and an empty value, as from a shell's unset variable, for no flag at all.
var plainValues = []kong.Option{
	kong.KindMapper(reflect.Int, wholeNumber(strconv.Atoi)),
	kong.KindMapper(reflect.Uint64, wholeNumber(func(text string) (uint64, error) { return strconv.ParseUint(text, 10, 64) })),
	kong.KindMapper(reflect.String, kong.MapperFunc(someText)),
}

func wholeNumber[N int | uint64](parse func(string) (N, error)) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		token := ctx.Scan.Pop() // even one that starts with a minus
		if token.IsEOL() {
			return errors.New("it needs a number")
		}
		number, err := parse(token.String())
		switch {
		case errors.Is(err, strconv.ErrRange):
			return fmt.Errorf("%s is too large", token)
		case err != nil || number < 0:
			return fmt.Errorf("it must be a whole number from 0 up, not %q", token)
		}
		target.Set(reflect.ValueOf(number))
		return nil
	}
}

func someText(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("text", &text); err != nil {
		return err
	}
	if text == "" {
		return errors.New("it is empty")
	}
	target.SetString(text)
	return nil
}
