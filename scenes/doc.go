// Package scenes holds the window and its screens. Each screen is a Scene made
// of the widgets of package ui, and its files start with its name.
//
//	app, window      what all screens share, their stack, and the real window
//	menu             the title screen and its short menus
//	single, multi    a round with one snake, and with several
//	play             the loop that those two share: beat, steering, pause, result, recording
//	modes, mixer     choosing a mode, and making one
//	lobby            who plays
//	campaign, levels, editor
//	scores, replays, solver, options
//	preview, names   a setup played by bots, and its words; several screens use them
//
// No scene decides a score, a death or a win. Rules live in package systems.
package scenes
