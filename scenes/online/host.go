//go:build !js

package online

import (
	"snake/internal/room"
	"snake/internal/room/client"
	"snake/internal/room/hosting"
	"snake/internal/room/server"
	"snake/scenes/lobby"
	"snake/scenes/play"
	"snake/scenes/shell"
)

// Host opens a room at this computer, on an address or, if that is "", for the whole network.
func Host(app *shell.App, rounds *play.Launcher, address string, settings server.Settings) (*Session, error) {
	h, err := hosting.Start(address, settings)
	if err != nil {
		return nil, err
	}
	s := Stay(app, rounds, client.Join(h.Own, client.Options{Sitting: lobby.FirstSitting(app)}), h.Shared)
	s.hosting = h
	return s, nil
}

// HostParty opens a room with the usual plan over the present screen, or says why it cannot.
func HostParty(app *shell.App, rounds *play.Launcher) {
	s, err := Host(app, rounds, "", server.Settings{Plan: room.PartyPlan()})
	if app.Warn(err); err == nil {
		app.Push(s)
	}
}
