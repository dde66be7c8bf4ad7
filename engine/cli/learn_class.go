package cli

import (
	"context"
	"os"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/learn/class"
	"monsterm/engine/internal/learn/tutor"
)

func (c learnCommand) class() error {
	if len(c.Which) == 0 || c.Dir != "" {
		return fault.Errorf("'learn class' takes a folder or a zip for each pupil, and no --dir").
			Fix("For example: monsterm learn class pupils/* --course lua")
	}
	course, err := tutor.Load(disk, c.Course)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	bar := newProgress()
	result, err := class.Judge(ctx, class.Plan{
		Course:    course,
		Disk:      disk,
		Dirs:      c.Which,
		Jobs:      batchFlags{Jobs: c.Jobs}.workers(),
		TimeLimit: class.DefaultTimeLimit,
		Progress:  func(done int) { bar.set(done, len(c.Which)) },
	})
	bar.clear()
	if err != nil {
		printToStderr("Stopped.")
		return context.Cause(ctx)
	}
	if !result.HasWork() {
		printToStderr("warning: nobody has work on the course '" + course.Name + "'. --course names another.")
	}
	switch c.Format {
	case "csv":
		err = writeFault(result.WriteCSV(os.Stdout))
	case "html":
		err = writeFault(result.WritePage(os.Stdout))
	default:
		err = printResult(c.Format, result.String(), result)
	}
	if err == nil && result.Failed() {
		return exitFailed
	}
	return err
}
