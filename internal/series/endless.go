package series

import (
	"slices"

	"snake/components"
	"snake/internal/match"
	"snake/systems/twists"
)

// Endless reports whether a round has no end but that its players stop.
func Endless(m *match.Match) bool {
	w := m.World
	nobodyDies := slices.ContainsFunc(m.Setup.Twists, func(twist twists.Twist) bool { return twist.ID == twists.Peaceful.ID })
	return w.Round.Target == 0 && w.Round.TimeLimit == 0 && (nobodyDies || w.Players[0].Life.Left == components.Endless)
}
