package twists

import (
	"snake/components"
	"snake/systems"
)

// Longest makes a player's points the greatest length that it has reached, in any of its lives.
var Longest = register(Twist{
	ID:    "longest",
	Name:  "Longest",
	About: "Your score is the greatest length that you reach.",
	Systems: func(Params) []systems.System {
		return []systems.System{
			{Phase: systems.Setup, Run: startLengthRecords},
			systems.On(systems.Steer, systems.Seated, forgetLengthRecord),
			// After every rule that gives points or length, and before any that judges by them.
			{Phase: systems.Respawn, Run: scoreLengths},
		}
	},
})

// lengthRecord is on every player.
type lengthRecord struct{ greatest int }

var (
	lengthRecordType = components.NewType[lengthRecord]()
	lengthRecords    = components.PlayersWith(lengthRecordType)
)

func startLengthRecords(w *components.World) {
	components.AttachTag(w, w.Singletons, components.ByLengthTag)
	for _, player := range w.Players {
		components.Attach(w, player.Entity, lengthRecordType, lengthRecord{})
	}
}

func forgetLengthRecord(w *components.World, seated components.Event) {
	components.Get(w, w.Players[seated.Value].Entity, lengthRecordType).greatest = 0
}

func scoreLengths(w *components.World) {
	// An event's Value is shown as points won, so only a meal that beats the record keeps one.
	for i := range w.Events {
		event := &w.Events[i]
		if event.Value = 0; event.Kind == components.Ate {
			event.Value = raiseRecord(event.Snake.Player, components.Get(w, event.Snake.Player.Entity, lengthRecordType))
		}
	}
	for player, record := range lengthRecords.In(w) {
		raiseRecord(player, record)
	}
}

// raiseRecord returns by how much the player has passed its record.
func raiseRecord(player *components.Player, record *lengthRecord) int {
	gain := max(player.Length()-record.greatest, 0)
	record.greatest += gain
	player.Score.Points = record.greatest
	return gain
}
