package room

import "snake/internal/lang"

// Reason is why a room refused something, or why a client is out of it. Only its code travels, so no server can put words on a screen.
type Reason string

// The reasons that a server gives in a Goodbye.
const (
	ClientIsOlder Reason = "client-is-older"
	ServerIsOlder Reason = "server-is-older"
	NoSuchRoom    Reason = "no-such-room"
	NoNewRooms    Reason = "no-new-rooms"
	RoomIsFull    Reason = "room-is-full"
	RoomIsLocked  Reason = "room-is-locked"
	ServerIsFull  Reason = "server-is-full"
	TooManyTries  Reason = "too-many-tries"
	TooFast       Reason = "too-fast"
	Garbled       Reason = "garbled"
	SeatIsGone    Reason = "seat-is-gone"
	Removed       Reason = "removed"
	Idle          Reason = "idle"
	HostLeft      Reason = "host-left"
	ServerStopped Reason = "server-stopped"
)

// The reasons that it gives in a Refusal of an order or a plan.
const (
	UnknownGame   Reason = "unknown-game"
	UnknownBot    Reason = "unknown-bot"
	PastLimits    Reason = "past-limits"
	NobodyPlays   Reason = "nobody-plays"
	NoRivals      Reason = "no-rivals"
	BoardTooSmall Reason = "board-too-small"
)

// The reasons that a client finds itself.
const (
	Left        Reason = "left"
	Unreachable Reason = "unreachable"
	LineLost    Reason = "line-lost"
	OutOfStep   Reason = "out-of-step"
)

var reasonTexts = map[Reason]string{
	ClientIsOlder: lang.Mark("The host has a newer version of the game. Update yours to join."),
	ServerIsOlder: lang.Mark("The host has an older version of the game, and must update it."),
	NoSuchRoom:    lang.Mark("There is no such room. Check the link or the code."),
	NoNewRooms:    lang.Mark("That is a player's game, not a server. Ask for the link of its room."),
	RoomIsFull:    lang.Mark("The room is full."),
	RoomIsLocked:  lang.Mark("The room is locked."),
	ServerIsFull:  lang.Mark("The server is full. Try again later."),
	TooManyTries:  lang.Mark("Too many tries. Wait a minute."),
	TooFast:       lang.Mark("The connection was closed for sending too much."),
	Garbled:       lang.Mark("The connection was closed, as a message made no sense."),
	SeatIsGone:    lang.Mark("You were away too long, and your seat is gone."),
	Removed:       lang.Mark("The host has removed you from the room."),
	Idle:          lang.Mark("The room was closed, as nobody played."),
	HostLeft:      lang.Mark("The host has left."),
	ServerStopped: lang.Mark("The server has stopped."),
	UnknownGame:   lang.Mark("One of the two games lacks that mode or twist, and must be updated."),
	UnknownBot:    lang.Mark("Only built-in bots can play in a room."),
	PastLimits:    lang.Mark("The server does not allow that board, speed or bot."),
	NobodyPlays:   lang.Mark("At least one person must play."),
	NoRivals:      lang.Mark("A series needs two players or two teams."),
	BoardTooSmall: lang.Mark("The board has no room for so many snakes."),
	Left:          lang.Mark("You have left the room."),
	Unreachable:   lang.Mark("No game answers at that address."),
	LineLost:      lang.Mark("The connection to the room is lost."),
	OutOfStep:     lang.Mark("The room's game differs from yours. Both must be the same version."),
}

// Text is the reason in English, for lang.Of.
func (r Reason) Text() string {
	if text, known := reasonTexts[r]; known {
		return text
	}
	return lang.Mark("The room has closed the connection.")
}

func (r Reason) Error() string { return r.Text() }
