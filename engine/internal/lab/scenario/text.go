package scenario

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
)

// String reports each failure, and then the counts.
func (all Results) String() string {
	var out strings.Builder
	for _, r := range all.Tests {
		if !r.OK {
			fmt.Fprintf(&out, "%s:%d: FAIL %s%s\n%s\n", r.File, r.Line, r.Name, r.inProject(), indent(r.explain()))
		}
	}
	for _, p := range all.Projects {
		fmt.Fprintf(&out, "%s: %d passed, %d failed.\n", p.Dir, p.Passed, p.Failed)
	}
	fmt.Fprintf(&out, "%s passed, %d failed.\n", text.Count(all.Passed, "test"), all.Failed)
	return text.Safe(out.String())
}

// inProject is the words that tell this result from the same test's in another project, or "".
func (r Result) inProject() string {
	if r.Dir == "" {
		return ""
	}
	return " (in " + r.Dir + ")"
}

func indent(lines string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(strings.TrimSuffix(lines, "\n"), "\n") {
		if line != "" {
			out.WriteString("  ")
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}

func (r Result) explain() string { return r.explainFailure() + r.Failure.shrunkText() }

func (r Result) explainFailure() string {
	f := r.Failure
	if f.Error {
		return f.Cause
	}
	out := fmt.Sprintf("seed %d, turn %d: %s\n", f.Seed, f.Turn, f.Cause)
	if r.shareText != "" {
		out = r.shareText + "\nfor example, " + out
	} else if r.Seeds > 1 {
		const mostListed = 10
		seeds := strings.Join(r.FailedSeeds[:min(len(r.FailedSeeds), mostListed)], " ")
		if len(r.FailedSeeds) > mostListed {
			seeds += " ..."
		}
		out += fmt.Sprintf("it fails on %d of %d seeds: %s\n", len(r.FailedSeeds), r.Seeds, seeds)
	}
	return out + f.Maps() + f.Status + "\nopen it: " + f.Command
}

// Tally is a sentence on how many of its seeds a failed test fails on. It is "" for one seed, and for an error.
func (r Result) Tally() string {
	switch {
	case r.Failure == nil || r.Failure.Error || r.Seeds == 1:
		return ""
	case !slices.Contains(r.FailedSeeds, fmt.Sprint(r.Failure.Seed)): // More seeds have passed than at_most allows.
		return "Over all the seeds, " + r.shareText + "."
	}
	return fmt.Sprintf("That was so on %d of the %d seeds that were tried.", len(r.FailedSeeds), r.Seeds)
}

// Maps sets what was expected, or else the start, beside how it ended.
func (f *Failure) Maps() string {
	if f.Expected != nil {
		return sideBySide("expected", f.Expected, "actual", f.Actual, true)
	}
	return sideBySide("start", f.Start, fmt.Sprint("turn ", f.Turn), f.Actual, false)
}
