package revisions

import "snake/systems"

// Newest is the revision of today's rules. Raise it at the first change after a release.
const Newest = 2

// table lists every change to a released rule, oldest first.
var table = []change{
	{revision: 2, system: "making room"},
	{revision: 2, system: "giving up"},
	{revision: 2, system: "crowding"},
	{revision: 2, system: "overtime", replaces: []systems.System{systems.Defeat}},
	{revision: 2, system: "stranding", replaces: firstStranding},
	{revision: 2, system: "burying", replaces: firstBurying},
	{revision: 2, system: "giving way", replaces: firstWaiting},
	{revision: 2, system: "uncovering locks"},
	{revision: 2, system: "keeping warps clear"},
	{revision: 2, system: "moving food aside"},
	{revision: 2, system: "timing fuses"},
	{revision: 2, system: "spacing portals"},
}
