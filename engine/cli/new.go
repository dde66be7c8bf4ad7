package cli

import (
	"fmt"
	"path/filepath"

	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/learn/starter"
)

type newCommand struct {
	Dir  string `completion-predictor:"file" arg:"" help:"@new_dir"`
	From string `completion-predictor:"original" placeholder:"NAME" help:"@new_from"`
}

func (newCommand) Help() string {
	return `Examples:

  monsterm new mygame
  monsterm new myhaunt --from haunt`
}

func (c newCommand) template(p program) (starter.Template, error) {
	if c.From == "" {
		return starter.Plain(), nil
	}
	return starter.Copy(c.From, p.embedded...)
}

func (c newCommand) Run(p program) error {
	template, err := c.template(p)
	if err != nil {
		return err
	}
	files, err := template.Write(disk, c.Dir)
	for _, file := range files {
		verb := "wrote"
		if file.Kept {
			verb = "kept "
		}
		fmt.Println(verb, text.Safe(file.Path))
	}
	if err != nil {
		return err
	}
	play := shell.Line("monsterm", "play", filepath.Join(c.Dir, template.Map))
	script := filepath.Join(c.Dir, template.Script)
	const form = "\nPlay it:  %s\nThen edit %s, and save it: the running game takes it up.\n"
	_, err = fmt.Printf(form, text.Safe(play), text.Safe(script))
	return writeFault(err)
}
