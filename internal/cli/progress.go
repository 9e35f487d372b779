package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on standard error, shown only if that is a terminal.
type progress struct {
	bar              *progressbar.ProgressBar
	outputOnTerminal bool // standard output goes to the terminal too
}

func newProgress(streams Streams, total int, label string) progress {
	return progress{
		outputOnTerminal: isTerminal(streams.Out),
		bar: progressbar.NewOptions(total,
			progressbar.OptionSetWriter(streams.Err),
			progressbar.OptionSetVisibility(isTerminal(streams.Err)),
			progressbar.OptionSetDescription(label),
			progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(30),
			progressbar.OptionSetRenderBlankState(true),
			progressbar.OptionThrottle(100*time.Millisecond),
			progressbar.OptionClearOnFinish(),
		),
	}
}

func isTerminal(stream io.Writer) bool {
	file, isFile := stream.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Errors in drawing the bar are ignored, so that the work goes on.
func (p progress) advance() { _ = p.bar.Add(1) }

func (p progress) set(done int) { _ = p.bar.Set(done) }

// hide wipes the bar until it next advances.
func (p progress) hide() { _ = p.bar.Clear() }

// hideForOutput hides the bar if a line on standard output would run into it.
func (p progress) hideForOutput() {
	if p.outputOnTerminal {
		p.hide()
	}
}
