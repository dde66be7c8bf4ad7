package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lab/report"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
)

type sweepCommand struct {
	File   string `completion-predictor:"map" arg:"" help:"@sweep_file"`
	Seeds  string `default:"1..1000" placeholder:"FIRST..LAST" help:"The seeds (1..1000)."`
	Turns  count  `default:"100" placeholder:"N" help:"The turns of each run (100)."`
	Keys   string `placeholder:"\"KEY ...\"|@FILE" help:"Keys to press first, as for run."`
	Out    string `completion-predictor:"file" placeholder:"FILE.csv" help:"@sweep_out"`
	Series string `completion-predictor:"file" placeholder:"FILE.csv" help:"@sweep_series"`
	Shard  string `default:"1/1" placeholder:"I/N" help:"Do only the I-th of N parts, from 1; report merges them."`
	Resume bool   `xor:"old" help:"Go on with a sweep that was stopped."`
	Force  bool   `xor:"old" help:"Replace the files if they are there."`
	labFlags
	mapFlags
}

func (sweepCommand) Help() string {
	return `Examples:

  monsterm sweep vault --seeds 1..200
  monsterm sweep pack --vary spawn.jackal=1..4 --vary race.jackal.speed=100,150
  monsterm sweep meadow --shard 2/8`
}

func (c sweepCommand) config(p program) (o sweep.Config, err error) {
	o = sweep.Config{
		Options: c.options(p, c.File),
		Turns:   int(c.Turns),
		Jobs:    c.workers(),
		Out:     c.Out,
		Series:  c.Series,
		Resume:  c.Resume,
		Force:   c.Force,
	}
	var faults [4]error
	o.Seeds, faults[0] = sweep.ParseSeeds(c.Seeds)
	o.Shard, faults[1] = sweep.ParseShard(c.Shard)
	o.Vary, faults[2] = vary.Read(c.Vary)
	o.Keys, faults[3] = session.ReadKeys(disk, c.Keys)
	if o.Out == "" && o.Shard.Of > 1 {
		o.Out = fmt.Sprintf("runs-%d-of-%d.csv", o.Shard.Number, o.Shard.Of)
	}
	o.Out = cmp.Or(o.Out, "runs.csv")
	if o.Out == "-" || o.Series == "-" {
		return o, fault.Errorf("--out and --series must each be a file of its own").
			Fix("For example: --out runs.csv --series turns.csv")
	}
	return o, fault.Join(faults[:]...)
}

func (c sweepCommand) Run(p program) error {
	config, err := c.config(p)
	if err != nil {
		return err
	}
	setup, _ := session.Load(config.With(config.Vary.Settings(0))) // the sweep reports a fault
	warn(setup)
	ctx, stop := interruptible()
	defer stop()
	bar := newProgress()
	config.Progress = bar.set
	config.Notify = printToStderr
	rows, total, err := sweep.Run(ctx, config)
	bar.clear()
	switch stopped := errors.Is(err, context.Canceled); {
	case stopped && total == 0:
		printToStderr("Stopped. No file has been changed.")
		return context.Cause(ctx)
	case stopped:
		const form = "Stopped. %s has %d of %d runs; the same command with --resume goes on."
		printToStderr(fmt.Sprintf(form, config.Out, rows, total))
		return context.Cause(ctx)
	case err != nil:
		return err
	}
	stop()
	summary, err := report.Read(disk, []string{config.Out}, true)
	if err != nil {
		return err
	}
	if err := printResult(c.Format, summary.String(), summary); err != nil || summary.Errors == 0 {
		return err
	}
	return exitFailed
}
