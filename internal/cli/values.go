package cli

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"time"

	"snake/components"
	"snake/internal/match"

	"github.com/alecthomas/kong"
)

// plainValues reads numbers as decimal and refuses empty text. By default kong
// reads 010 as 8, and ignores a flag whose value is empty, as an unset shell variable is.
var plainValues = []kong.Option{
	kong.KindMapper(reflect.Int, wholeNumber(strconv.Atoi)),
	kong.KindMapper(reflect.Uint64, wholeNumber(func(text string) (uint64, error) { return strconv.ParseUint(text, 10, 64) })),
	kong.KindMapper(reflect.String, kong.MapperFunc(nonEmptyText)),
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

func nonEmptyText(ctx *kong.DecodeContext, target reflect.Value) error {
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

type boardSize components.Size

func (b *boardSize) UnmarshalText(text []byte) error {
	size, err := match.ParseSize(string(text))
	*b = boardSize(size)
	return err
}

// moment is a time on a round's clock.
type moment time.Duration

// clockPattern is a time as the game shows it, or seconds alone.
var clockPattern = regexp.MustCompile(`^(?:(\d+):)?([\d.]+)$`)

func (m *moment) UnmarshalText(text []byte) error {
	at, err := time.ParseDuration(clockPattern.ReplaceAllString(string(text), "0${1}m${2}s"))
	if err != nil {
		return fmt.Errorf("%q is not a time like 1:05, 65 or 1m5s", text)
	}
	*m = moment(at)
	return nil
}
