package cli

import (
	"cmp"
	"io"
	"os"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/ui/view"
)

// eventsOutput is the file of --events, to be claimed.
func eventsOutput(path string) files.Output {
	if path == "-" {
		return files.Output{}
	}
	return files.Output{
		Option: "--events", Path: path, Sort: "log of events",
		Wrote: files.StartsWith(`^\{"turn":\d+,"event":"`), Streams: true,
	}
}

// eventFile is the log of --events. It is written in place, so that another program can follow it.
type eventFile struct {
	view.EventLog
	path  string
	file  *os.File
	whole int64 // its length after the last whole turn
}

func createEventFile(path string) (*eventFile, error) {
	file := os.Stdout
	if path != "-" {
		var err error
		if file, err = os.Create(path); err != nil {
			return nil, fault.Unwritable(path, err)
		}
	}
	return &eventFile{EventLog: view.NewEventLog(file), path: path, file: file}, nil
}

// finish closes the log. If the run was stopped, it cuts off the events of the unfinished turn, if it can.
func (f *eventFile) finish(stopped bool) error {
	err := f.Flush()
	if f.file != os.Stdout {
		_, seekErr := f.file.Seek(0, io.SeekCurrent)
		if stopped && seekErr == nil {
			_ = f.file.Truncate(f.whole) // This fails for a device, which is no fault.
		}
		err = cmp.Or(err, f.file.Close())
	}
	if err != nil {
		return fault.Unwritable(f.path, err)
	}
	return nil
}
