package cli

import (
	"fmt"
	"os"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/session"
)

// printResult prints result if the format is "json", and otherwise words.
func printResult[T any](format, words string, result T) error {
	if format == "json" {
		return writeFault(text.WriteJSON(os.Stdout, result))
	}
	_, err := fmt.Println(text.Safe(strings.TrimRight(words, "\n")))
	return writeFault(err)
}

func printToStderr(line string) { fmt.Fprintln(os.Stderr, text.Safe(line)) }

// warn prints a setup's warnings. setup may be nil.
func warn(setup *session.Setup) {
	if setup != nil {
		for _, warning := range setup.AllWarnings() {
			printToStderr("warning: " + warning)
		}
	}
}
