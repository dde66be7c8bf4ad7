package cli

import (
	"fmt"
	"path/filepath"

	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/learn/starter"
)

type newCommand struct {
	Dir string `completion-predictor:"file" arg:"" help:"@new_dir"`
}

func (newCommand) Help() string {
	return `Example:

  monsterm new mygame`
}

func (c newCommand) Run() error {
	files, err := starter.Write(disk, c.Dir)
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
	play := shell.Line("monsterm", "play", filepath.Join(c.Dir, starter.Map))
	mind := filepath.Join(c.Dir, starter.Mind)
	const form = "\nPlay it:  %s\nThen edit %s, and save it: the running game takes it up.\n"
	_, err = fmt.Printf(form, text.Safe(play), text.Safe(mind))
	return writeFault(err)
}
