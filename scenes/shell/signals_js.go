package shell

import "os"

// StopSignals never come in a browser.
var StopSignals = []os.Signal{os.Interrupt}
