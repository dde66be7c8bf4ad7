package cli

import (
	"cmp"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lab/report"
	"monsterm/engine/internal/ui/page"
)

type reportCommand struct {
	Files  []string `completion-predictor:"file" arg:"" name:"csv" help:"@report_files"`
	Out    string   `completion-predictor:"file" default:"report.html" placeholder:"FILE.html" help:"@report_out"`
	Format string   `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the summary (text)."`
}

func (reportCommand) Help() string {
	return `If runs or shards are missing it still reports, and exits with 1.

Examples:

  monsterm report runs.csv
  monsterm report runs-*.csv --out wolves.html`
}

func (c reportCommand) Run() error {
	summary, err := report.Read(disk, c.Files, false)
	if err != nil {
		return err
	}
	output := files.Output{Option: "--out", Path: c.Out, Sort: "report", Wrote: page.Wrote}
	claims, err := disk.Claim(output)
	if err != nil {
		return err
	}
	defer claims.Release()
	writeErr := disk.Stream(c.Out, summary.WritePage)
	printErr := printResult(c.Format, summary.String(), summary)
	if err := cmp.Or(writeErr, printErr); err != nil {
		return err
	}
	printToStderr("The page is " + c.Out + ".")
	for _, words := range summary.Missing {
		printToStderr("warning: " + words + ".")
	}
	if summary.Missing != nil {
		return exitFailed
	}
	return nil
}
