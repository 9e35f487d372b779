package online

import (
	"snake/scenes/play"
	"snake/scenes/shell"
)

// HostParty is never offered in a browser, which cannot listen. That spares the download a server.
func HostParty(*shell.App, *play.Launcher) {}
