// Package play is a round in real time, as the single and multi scenes share it.
//
//	Launcher  opens a new round, or one that was left
//	Round     a match on a beat: it takes commands, steps, scores and saves
//	Loop      the phases of a round: waiting, running, paused, counting down, ended
//	Turns     a Loop that plays a puzzle: a move for each key, and undo
//	Screen    one frame's picture: the footer, the board and what lies over it
//	Action    a row of the pause or of the result
//	Room      what a round needs whose steps come from a server
//	GoOn      the next round of a series
//	Origin    what the campaign or the editor changes about its rounds
//
// To follow a key press, read Loop.Tick, then seats.People, where keys become
// commands, then Round.advance, where the beat calls the steps.
package play
