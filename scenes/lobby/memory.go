package lobby

import (
	"slices"

	"snake/internal/bot"
	"snake/internal/controls"
	"snake/internal/lobby"
	"snake/internal/store"
	"snake/scenes/shell"
)

// What the settings call a seat that has no keyboard layout or bot.
const (
	padSetting   = "gamepad"
	emptySetting = "empty"
)

// seatsNamed is the inverse of seatNames, with the gamepads that are plugged in now.
func seatsNamed(names []string, pads []controls.Device) (s lobby.Seats) {
	for i, name := range names[:min(len(names), len(s))] {
		var who lobby.Occupant
		if layout := slices.Index(store.LayoutNames[:], name); layout >= 0 {
			who = personAt(controls.Layouts[layout])
		} else if name == padSetting && len(pads) > 0 {
			who, pads = personAt(pads[0]), pads[1:]
		} else if known, err := bot.ByID(name); err == nil {
			who.Bot = known.ID
		}
		if s.Allows(i, who) {
			s[i] = who
		}
	}
	// Stored seats may have the arrows first. W A S D is for the earlier player, as in Multiplayer.
	if wasd, arrows := s.Of(personAt(controls.WASD)), s.Of(personAt(controls.Arrows)); arrows >= 0 && wasd > arrows {
		s[wasd], s[arrows] = s[arrows], s[wasd]
	}
	return s
}

// seatNames is the seats as the settings remember them.
func seatNames(s *lobby.Seats) (names []string) {
	for _, who := range s {
		switch {
		case who == lobby.Nobody:
			names = append(names, emptySetting)
		case !who.IsPerson:
			names = append(names, who.Bot)
		case deviceOf(who).IsPad():
			names = append(names, padSetting)
		default:
			names = append(names, store.LayoutNames[who.Device])
		}
	}
	for len(names) > 0 && names[len(names)-1] == emptySetting {
		names = names[:len(names)-1]
	}
	return names
}

// recallPeople takes the names and colours from the settings.
func recallPeople(app *shell.App, state *lobby.Lobby) {
	for i, color := range app.Profile.Colors() {
		state.People[i] = lobby.Person{Name: app.Profile.Name(i), Color: color}
	}
}

// rememberPeople puts them there.
func rememberPeople(app *shell.App, state *lobby.Lobby) {
	app.ChangeSettings(func(s *store.Settings) {
		s.Name, s.Color = state.People[0].Name, int(state.People[0].Color)+1
		for i, friend := range state.People[1:] {
			s.Friends[i] = store.Friend{Name: friend.Name, Color: int(friend.Color) + 1}
		}
	})
}
