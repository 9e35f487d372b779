package level

import "strings"

// Text is the level in the game's own format.
func (l *Level) Text() string {
	var text strings.Builder
	for _, field := range fields {
		if value := field.show(l.Header); value != "" {
			text.WriteString(field.key + ": " + value + "\n")
		}
	}
	text.WriteByte('\n')
	for at, tile := range l.Tiles() {
		text.WriteByte(byte(tile))
		if at.X == l.Width-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
