package server

import (
	"slices"
	"time"

	"snake/internal/bot"
	"snake/internal/lobby"
	"snake/internal/room"
)

// The limits of a server. docs/network.md lists them.
const (
	DefaultRooms       = 200
	connectionsPerRoom = 12   // on average, over the whole server
	maxPending         = 1024 // connections that have yet to send their request
	maxBotsInPlay      = 1024

	// Of one address.
	maxAddressConnections = 64
	maxAddressRooms       = 4
	wrongTries            = 10 // at once, and then one for each tryEvery
	tryEvery              = 6 * time.Second
	arrivalsPerSecond     = 20 // and maxAddressConnections at once
	maxAddresses          = 8192

	// Of one connection.
	maxMessage        = 4 << 10
	maxGuestPlan      = 1 << 20
	messagesPerSecond = 100
	messagesAtOnce    = 300
	orderCost         = 5  // in messages, since everybody is told of it
	startCost         = 50 // in messages, since a board is built
	bytesPerSecond    = 1 << 20
	maxUnsent         = 256 << 10 // bytes, besides
	maxUnsentLarge    = 8         // messages that it shares with others

	// Of a plan that a guest of the server makes.
	maxGuestSide  = 256
	maxGuestSpeed = 20
	maxGuestBots  = 64
)

// How long a server waits.
const (
	helloTime   = 5 * time.Second
	goodbyeTime = time.Second            // for a client to read it
	awayAfter   = 750 * time.Millisecond // of silence, before a bot steers
	silentAfter = 10 * time.Second       // before the connection is closed
	emptyRoom   = time.Minute
	idleRoom    = 30 * time.Minute // in which nobody does anything
	stragglers  = 15 * time.Second // in a series, once somebody is ready
	countdown   = 4 * time.Second
)

// guestBots are those that think for well under a millisecond.
var guestBots = []string{bot.Easy.ID, bot.Normal.ID, bot.Hard.ID}

// checkGuestPlan refuses a plan that would take more than a room's share of the server.
func checkGuestPlan(plan lobby.Plan) error {
	setup := plan.Setup
	if max(setup.Size().Width, setup.Size().Height) > maxGuestSide || setup.Speed > maxGuestSpeed || len(setup.Seats) > maxGuestBots {
		return room.PastLimits
	}
	for _, seat := range setup.Seats {
		if !slices.Contains(guestBots, seat.Bot) {
			return room.PastLimits
		}
	}
	return nil
}
