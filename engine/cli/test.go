package cli

import (
	"context"
	"fmt"
	"os"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/session"
)

type testCommand struct {
	Path   string `completion-predictor:"file" arg:"" optional:"" default:"." help:"@test_path"`
	Match  string `placeholder:"TEXT" help:"Run only the tests with this text in their names."`
	Format string `enum:"text,json,junit" default:"text" placeholder:"text|json|junit" help:"@test_format"`
	Shrink bool   `help:"Cut each failing case down to a small map, and print it as a test to paste."`

	Dir []string `completion-predictor:"file" placeholder:"DIR" sep:"none" help:"Test this project. May be repeated."`
	limitFlags
}

func (testCommand) Help() string {
	return `Without --dir, each test runs in the project that it is in.

Examples:

  monsterm test
  monsterm test tests/wolf_test.lua --match howls
  monsterm test --match howls --shrink
  monsterm test class/tests --dir handed-in/ana --dir handed-in/bo --format junit`
}

func (c testCommand) Run(p program) error {
	o := session.Options{File: c.Path, Limits: c.limits(), Embedded: p.embedded, Print: printToStderr}
	results, err := scenario.TestProjects(o, c.Dir, c.Match)
	if err != nil {
		return err
	}
	var stopped error
	if c.Shrink {
		stopped = shrinkFailures(results)
	}
	switch c.Format {
	case "json":
		err = text.WriteJSON(os.Stdout, results)
	case "junit":
		err = results.WriteJUnit(os.Stdout)
	default:
		_, err = fmt.Print(results)
	}
	if stopped != nil {
		printToStderr("Stopped.")
		return stopped
	}
	if err == nil && results.Failed > 0 {
		return exitFailed
	}
	return writeFault(err)
}

// shrinkFailures returns the exit code of the signal that stopped it, or nil.
func shrinkFailures(results scenario.Results) error {
	ctx, stop := interruptible()
	defer stop()
	bar := newProgress()
	defer bar.clear()
	results.Shrink(ctx, func(p scenario.ShrinkProgress) {
		const longestName = 30
		name := text.Shorten(text.Safe(p.Test), longestName)
		bar.describe(fmt.Sprintf(`Shrinking "%s": %dx%d, try %d`, name, p.Width, p.Height, p.Tries))
	})
	return context.Cause(ctx)
}
