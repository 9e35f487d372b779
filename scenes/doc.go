// Package scenes holds the game's three main scenes, and joins all screens up.
//
//	menu.go    the title screen, and which entry opens which screen
//	single.go  a round with one snake
//	multi.go   a round with several
//	game.go    which scene runs a round, and which opens a dropped file
//
// Every other part is a package below this one. Screens import the parts that
// they are made of, never the other way, and none imports this package.
//
// The screens:
//
//	campaign   the campaign's map and its ending
//	levels     choosing a level
//	editor     drawing one
//	modelist   choosing a mode
//	gallery    playing a twist, or blending several into a mode
//	lobby      who plays
//	online    finding a room on a network, and a stay in it
//	play       a round in real time, as single and multi share it
//	puzzle    a round that is played a move at a time
//	tally      a series between its rounds, and its podium
//	daily      the day's challenge and its calendar
//	medals     the player's progress, and hats and skins
//	scores     the ten best of each setup
//	replays    their list, the viewer and GIFs
//	options    settings and keys
//	solver     watching the solver
//
// Their parts, each of which imports only those below it:
//
//	seats      where a round's commands come from: people and bots
//	preview    a setup played by bots, beside a list
//	choices    the rows for a speed, a bot's skill and a twist
//	hud        the status bar
//	icons      badges, sprites, stars, medals and twists' icons
//	words      what players call setups, seats and goals
//	shell      the window, the stack of screens and the settings
//	ui         the widgets
//
// Package game is what main and plugins call. Package presentation has what players
// see and hear of particular twists, and package scenetest plays screens in tests.
//
// No scene decides a score, a death or a win. Rules live in package systems.
package scenes
