package text

import (
	"strings"
	"text/tabwriter"
)

// Table lines up the cells that write has set apart by tabs. The result is safe for a terminal.
func Table(write func(out *strings.Builder)) string {
	var raw, lined, trimmed strings.Builder
	write(&raw)
	table := tabwriter.NewWriter(&lined, 0, 0, 2, ' ', 0)
	_, _ = table.Write([]byte(Safe(raw.String()))) // to memory
	table.Flush()
	for line := range strings.Lines(lined.String()) {
		trimmed.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return trimmed.String()
}
