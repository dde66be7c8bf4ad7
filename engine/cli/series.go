package cli

import (
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lab/sweep"
)

// seriesFlags ask for the series of one run.
type seriesFlags struct {
	Series string `completion-predictor:"file" placeholder:"FILE.csv" help:"@sweep_series"`
	Wide   bool   `help:"Give the series a row for each turn and a column for each name, for a spreadsheet."`
}

// output is the file of --series, to be claimed.
func (f seriesFlags) output() (files.Output, error) {
	output := files.Output{
		Option: "--series", Path: f.Series, Sort: "series of one run",
		Wrote: files.StartsWith(sweep.RunSeriesSignature),
	}
	switch {
	case f.Series == "-":
		return output, fault.Errorf("--series must be a file of its own").Fix("For example: --series turns.csv")
	case f.Wide && f.Series == "":
		return output, fault.Errorf("--wide is a layout of the series, and none is asked for").
			Fix("Add --series turns.csv, or leave --wide out.")
	}
	return output, nil
}

// seriesFile is the CSV of --series.
type seriesFile struct {
	*sweep.RunSeries
	draft *files.Draft
}

func (f seriesFlags) create() (*seriesFile, error) {
	draft, err := disk.NewDraft(f.Series)
	if err != nil {
		return nil, err
	}
	file := &seriesFile{sweep.NewRunSeries(draft), draft}
	file.Wide = f.Wide
	return file, nil
}

// finish writes the file, up to the last whole turn.
func (f *seriesFile) finish() error { return f.draft.Keep(f.End()) }
