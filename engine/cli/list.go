package cli

import (
	"fmt"
	"os"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/lint"
)

type listCommand struct {
	Dir    string `completion-predictor:"file" placeholder:"DIR" help:"The project. By default, the current folder."`
	Format string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the list (text)."`
}

func (listCommand) Help() string {
	return `Example:

  monsterm list --dir mygame`
}

func (c listCommand) Run(p program) error {
	project, err := content.Open(disk, c.Dir, p.embedded...)
	if err != nil {
		return err
	}
	catalog := lint.ReadCatalog(project)
	if c.Format == "json" {
		return writeFault(text.WriteJSON(os.Stdout, catalog))
	}
	_, err = fmt.Print(catalog)
	return writeFault(err)
}
