package text

import (
	"strings"
	"text/tabwriter"
)

// Table lines up the cells that write has set apart by tabs. The result is safe for a terminal.
func Table(write func(out *strings.Builder)) string {
	var raw, aligned, trimmed strings.Builder
	write(&raw)
	table := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	_, _ = table.Write([]byte(Safe(raw.String()))) // Writing to memory cannot fail.
	table.Flush()
	for line := range strings.Lines(aligned.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}
