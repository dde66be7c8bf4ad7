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

// finish closes the log. If the run was stopped, it takes back what it can of the turn that was under way.
func (f *eventFile) finish(stopped bool) error {
	err := f.Flush()
	if f.file != os.Stdout {
		if _, notSeekable := f.file.Seek(0, io.SeekCurrent); stopped && notSeekable == nil {
			_ = f.file.Truncate(f.whole) // a device cannot be cut
		}
		err = cmp.Or(err, f.file.Close())
	}
	if err != nil {
		return fault.Unwritable(f.path, err)
	}
	return nil
}
