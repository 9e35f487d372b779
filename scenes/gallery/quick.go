package gallery

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"snake/internal/controls"
	"snake/internal/lang"
	"snake/scenes/choices"
	"snake/scenes/ui"
	"snake/scenes/words"
)

const quickChoicesHeight = 94

// showQuickChoices shows the board's size, the raspberries and the speed. Each is one press or one click.
func showQuickChoices(f *ui.Frame, area ui.Rect, b *blend) {
	usual, setup := b.usual(), b.setup()
	line := func(i int) ui.Rect { return area.Row(i, 3, 5) }
	if setup.Level == nil {
		var sizes []string
		for size := -1; size <= 1; size++ {
			sizes = append(sizes, words.Size(resized(usual.Board, size)))
		}
		f.KeyedSegments(line(0), ebiten.KeyDigit1, controls.PadLeftTrigger, lang.T("Size"), sizes, b.size+1, func(i int) { b.size = i - 1 })
	}
	counts := slices.Compact(slices.Sorted(slices.Values([]int{1, 3, 5, usual.Raspberries, setup.Raspberries})))
	showNumbers(f, line(1), ebiten.KeyDigit2, controls.PadRightTrigger, lang.T("Raspberries"), counts, setup.Raspberries, usual.Raspberries, &b.raspberries)
	showNumbers(f, line(2), ebiten.KeyDigit3, controls.PadRightStick, lang.T("Speed"), choices.SpeedsWith(usual.Speed, setup.Speed), setup.Speed, usual.Speed, &b.speed)
}

// showNumbers sets choice to the number that is picked, or to 0 for the usual one.
func showNumbers(f *ui.Frame, area ui.Rect, key ebiten.Key, pad controls.Buttons, label string, numbers []int, present, usual int, choice *int) {
	f.KeyedSegments(area, key, pad, label, choices.Labels(numbers), slices.Index(numbers, present), func(i int) {
		if *choice = numbers[i]; *choice == usual {
			*choice = 0
		}
	})
}
