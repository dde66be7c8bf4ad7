package save

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"

	"monsterm/engine/internal/base/files"
)

// StepLog is the steps of a recording that is being made, as lines of JSON. They are kept out of memory, since a
// crowd takes thousands of actions in each. The zero StepLog is empty, and takes no steps.
//
// It is a value, and an earlier one stays good until another step is added to a still earlier one.
// That is what undo needs.
type StepLog struct {
	spool  *files.Spool
	length int64
	ended  error // why it takes no more steps
}

// NewStepLog returns an empty log.
func NewStepLog(disk files.Disk) StepLog { return StepLog{spool: disk.NewSpool()} }

// With returns the log with one more step.
func (l StepLog) With(step Step) StepLog {
	if l.ended != nil {
		return l
	}
	line, err := marshal(step)
	if err == nil && l.length > files.MaxBytes {
		err = errTooLarge
	}
	if err == nil {
		err = l.spool.WriteAt(append(line, '\n'), l.length)
	}
	l.ended = err
	if err == nil {
		l.length += int64(len(line)) + 1
	}
	return l
}

// all yields each step's JSON. A failure to read ends it, and is put in failure.
func (l StepLog) all(failure *error) iter.Seq[json.RawMessage] {
	return func(yield func(json.RawMessage) bool) {
		if l.spool == nil {
			return
		}
		for lines := bufio.NewReader(l.spool.First(l.length)); ; {
			line, err := lines.ReadBytes('\n')
			if err != nil && err != io.EOF {
				*failure = err
			}
			if err != nil || !yield(bytes.TrimSpace(line)) {
				return
			}
		}
	}
}
