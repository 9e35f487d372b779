package shell

var (
	DefaultWindow = defaultWindow
	WindowSize    = windowSize
)
