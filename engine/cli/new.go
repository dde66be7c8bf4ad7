package cli

import (
	"fmt"
	"path/filepath"

	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/learn/tutor"
)

type newCommand struct {
	Dir    string `completion-predictor:"file" arg:"" help:"@new_dir"`
	From   string `completion-predictor:"original" placeholder:"NAME" help:"@new_from"`
	Course bool   `help:"@new_course"`
}

func (newCommand) Help() string {
	return `Examples:

  monsterm new mygame
  monsterm new myhaunt --from haunt
  monsterm new mycourse --course`
}

func (c newCommand) template(p program) (starter.Template, error) {
	if c.From == "" {
		return starter.Plain(), nil
	}
	return starter.Copy(c.From, p.embedded...)
}

func (c newCommand) Run(p program) error {
	if c.Course {
		return c.startCourse()
	}
	if isZip(c.From) {
		files, err := unzip(c.From, c.Dir)
		printWritten(files)
		return err
	}
	template, err := c.template(p)
	if err != nil {
		return err
	}
	files, err := template.Write(disk, c.Dir)
	printWritten(files)
	if err != nil {
		return err
	}
	play := shell.Line("monsterm", "play", filepath.Join(c.Dir, template.Map))
	script := filepath.Join(c.Dir, template.Script)
	const form = "\nPlay it:  %s\nThen edit %s, and save it: the running game takes it up.\n"
	_, err = fmt.Printf(form, text.Safe(play), text.Safe(script))
	return writeFault(err)
}

func (c newCommand) startCourse() error {
	texts := tutor.Template()
	if c.From != "" {
		original, err := tutor.Load(disk, c.From)
		if err != nil {
			return err
		}
		texts = original.Files()
	}
	files, err := starter.WriteMissing(disk, c.Dir, texts)
	printWritten(files)
	if err != nil {
		return err
	}
	course, err := tutor.Read(disk, c.Dir)
	if err != nil {
		return err
	}
	follow := shell.Line(append([]string{"monsterm", "learn"}, course.Flags()...)...)
	prove := shell.Line("monsterm", "check", c.Dir)
	_, err = fmt.Printf("\nFollow it:  %s\nProve it:   %s\n", text.Safe(follow), text.Safe(prove))
	return writeFault(err)
}

func printWritten(files []starter.File) {
	for _, file := range files {
		verb := "wrote"
		if file.Kept {
			verb = "kept "
		}
		fmt.Println(verb, text.Safe(file.Path))
	}
}
