package main

import (
	"bytes"
	"strings"
	"text/template"
	"time"

	"github.com/alecthomas/kong"

	"snake/internal/cli"
)

// roff keeps help text from being read as markup.
var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n", " ")

// manPage is snake(1), made from the commands' own help.
func manPage(version string) ([]byte, error) {
	page := template.Must(template.New("").Funcs(template.FuncMap{"text": roff.Replace}).Parse(resource("snake.1")))
	var out bytes.Buffer
	err := page.Execute(&out, struct {
		Version, Date string
		*kong.Application
	}{version, time.Now().Format(time.DateOnly), cli.Grammar()})
	return out.Bytes(), err
}
