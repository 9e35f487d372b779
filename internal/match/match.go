// Package match plays one round: a world, and the systems that its setup asks
// for. The window, the simulator and replays all go through Step, so they play
// the same game.
package match

import (
	"fmt"
	"slices"
	"time"

	"snake/components"
	"snake/systems"
	"snake/systems/modes"
	"snake/systems/revisions"
	"snake/systems/tiles"
	"snake/systems/twists"
)

// Match is a round in progress. The same setup and commands give the same game.
type Match struct {
	Setup    Setup
	World    *components.World
	schedule *systems.Schedule
}

// New opens a round. The tape may be nil.
func New(setup Setup, tape components.Tape) (*Match, error) {
	m, err := Arranged(setup, tape, func(*components.World) {})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(m.World.Players, func(p *components.Player) bool { return p.Snake == nil }) {
		return nil, fmt.Errorf("the %s board has no room for %d snakes", setup.Size(), len(m.World.Players))
	}
	return m, nil
}

// Arranged opens a round on a given position: arrange places snakes and items
// before the systems place whatever is still missing.
func Arranged(setup Setup, tape components.Tape, arrange func(*components.World)) (*Match, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	mode, err := modes.ByID(setup.Mode)
	if err != nil {
		return nil, err
	}
	rules := append([]systems.System{systems.Seating}, mode.Systems...)
	if setup.Level != nil {
		rules = append(rules, systems.Build(setup.Level), systems.Stranding, systems.RandomWarps)
		rules = append(rules, mode.OnLevels...)
		rules = append(rules, tiles.Rules(setup.Level, setup.hasTwist)...)
	}
	rules = append(rules, twists.Rules(setup.Twists...)...)

	w := components.NewWorld(setup.Size(), time.Second/time.Duration(setup.Speed), setup.Seed)
	w.Tape, w.Supply.Raspberries = tape, setup.Raspberries
	for _, seat := range setup.Seats {
		player := w.SpawnPlayer(components.Control{Bot: !seat.Human()}, seat.Color)
		if seat.Team > 0 {
			components.Attach(w, player.Entity, components.ChosenTeamType, components.ChosenTeam(seat.Team))
		}
	}
	m := &Match{Setup: setup, World: w, schedule: systems.NewSchedule(revisions.At(setup.revision(), rules))}
	m.schedule.Open(w, func() {
		for slot, seat := range slices.Backward(setup.Seats) {
			if seat.Vacant {
				components.AttachTag(w, w.Players[slot].Entity, components.VacantTag)
			}
		}
		arrange(w)
	})
	return m, nil
}

// Step plays one beat. Once the round is over it does nothing.
func (m *Match) Step(commands []components.Command) {
	if !m.Over() {
		m.schedule.Step(m.World, commands)
	}
}

// Over reports whether the round has ended.
func (m *Match) Over() bool { return m.World.Round.Over() }
