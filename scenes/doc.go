// Package scenes holds the window and its screens. Each screen is a Scene made
// of the widgets of package ui, and its files start with its name.
//
//	app       the window, the stack of screens, and the player's settings
//	shared    parts of several screens: the status bar, previews, choices, words
//
//	menu      the title screen and its short menus
//	single    a round with one snake
//	multi     a round with several
//	play      the loop that those two share
//	modes     choosing a mode
//	mixer     making one
//	lobby     who plays
//	campaign  the level map and the ending
//	levels    choosing a level
//	editor    drawing one
//	scores    the ten best of each setup
//	replays   their list, the viewer and GIFs
//	solver    watching the solver
//	options   settings and keys
//
// To follow a key press, read play.go (the phases of a round), play_steering.go
// (keys become commands) and play_round.go (the beat calls the steps).
//
// No scene decides a score, a death or a win. Rules live in package systems.
package scenes
