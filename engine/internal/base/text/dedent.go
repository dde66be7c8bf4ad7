package text

import "strings"

// Dedent takes from each line the indentation that all lines with anything on them share.
func Dedent(s string) string {
	lines := strings.Split(s, "\n")
	shared := len(s)
	for _, line := range lines {
		if rest := strings.TrimLeft(line, " \t"); rest != "" {
			shared = min(shared, len(line)-len(rest))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return strings.Join(lines, "\n")
}
