package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// The exit codes.
const (
	exitFailed exitCode = 1 // a script's error, or a failed test or check
	exitUsage  exitCode = 2 // wrong usage, or a data file that cannot be used
)

// exitCode is the error of a command that has already printed what went wrong.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

// usageFault makes a fault of kong's error, with a pointer to the command's help.
func usageFault(err error) error {
	command := "monsterm"
	parseErr, ok := errors.AsType[*kong.ParseError](err)
	if ok && parseErr.Context != nil && parseErr.Context.Selected() != nil {
		command += " " + parseErr.Context.Selected().Name
	}
	cause := strings.TrimPrefix(err.Error(), strings.TrimPrefix(command, "monsterm ")+": ")
	e := fault.Place{File: command}.Errorf("%s", cause)
	extraArgument := strings.HasPrefix(e.Cause, "unexpected argument") && !strings.Contains(e.Cause, "did you mean")
	if extraArgument && command == "monsterm" {
		e.Fix("To play a map: monsterm play NAME")
	} else if extraArgument {
		e.Fix("A value with spaces in it goes in quotes.")
	}
	e.Notes = []string{"see: " + command + " --help"}
	return e
}

// mostReported keeps the first fault on screen when one mistake causes hundreds.
const mostReported = 20

// reportError is the one place where errors are printed. It returns the exit code.
func reportError(err error) int {
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	faults := fault.All(err)
	for _, e := range faults[:min(len(faults), mostReported)] {
		fmt.Fprintln(os.Stderr, e)
	}
	if more := len(faults) - mostReported; more > 0 {
		fmt.Fprintf(os.Stderr, "...and %s more; 'monsterm check' lists them all.\n", text.Count(more, "fault"))
	}
	return int(exitCodeOf(err))
}

func exitCodeOf(err error) exitCode {
	switch {
	case err == nil:
		return 0
	case fault.InScripts(err):
		return exitFailed
	}
	return exitUsage
}

// writeFault turns a failure to write the result into a fault.
func writeFault(err error) error {
	if err == nil {
		return nil
	}
	return fault.Errorf("the result could not be written: %v", err)
}
