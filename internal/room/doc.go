// Package room is what a server and its clients say to each other. docs/protocol.md has the protocol.
//
//	room/server   runs rooms, and decides everything
//	room/client   takes part in one: the connection, the clock, and the guesses ahead of the server
//	room/nearby   announces and finds rooms on the local network
//	room/hosting  a server with one room, inside a player's game
//
// None of them has a window. Package scenes/online has the screens.
package room
