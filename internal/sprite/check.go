package sprite

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/internal/theme"
)

// check finds the mistakes that would otherwise show as a missing part.
func (s *Sprite) check() error {
	if len(s.Layers) == 0 && s.Dots == "" {
		return errors.New("it has neither layers nor dots")
	}
	if !slices.Contains([]Motion{"", Wiggle, Spin, Pulse}, s.Motion) {
		return fmt.Errorf("motion %q is not wiggle, spin or pulse", s.Motion)
	}
	roles := slices.Clone(s.Inks)
	for _, l := range s.Layers {
		if roles = append(roles, l.Fill); l.Edge != "" {
			roles = append(roles, l.Edge)
		}
		for _, points := range slices.Concat(l.Lines, l.Polygons) {
			if len(points) < 4 || len(points)%2 != 0 {
				return fmt.Errorf("%v is not two or more points", points)
			}
		}
	}
	for _, role := range roles {
		if _, known := (Options{Theme: theme.Default()}).lookUp(role); !known {
			return fmt.Errorf("themes have no role %q", role)
		}
	}
	symbols := "." + inkSymbols[:min(len(s.Inks), len(inkSymbols))]
	rows := strings.Fields(s.Dots)
	for _, row := range rows {
		if len(row) != len(rows[0]) || strings.Trim(row, symbols) != "" {
			return fmt.Errorf("the row of dots %q is not %d of %q", row, len(rows[0]), symbols)
		}
	}
	return nil
}
