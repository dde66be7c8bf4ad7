//go:build js

// Command wasm is monsterm for a browser. Like package cli, it is the wiring, and has no rules of its own.
package main

import (
	"encoding/json"
	"time"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/ui/browser"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
	"monsterm/engine/internal/web/workspace"
)

// tab is one open page, with its files.
type tab struct {
	page    *browser.Page
	disk    *files.Mirror
	site    workspace.Opening
	dropped *workspace.Drop // that the program is ending for, or nil
}

func main() {
	pool.GrowBallast(1)
	page, start := browser.Open()
	t := &tab{page: page, disk: workspace.Open(start.Published, start.Stored)}
	_ = json.Unmarshal([]byte(start.Opening), &t.site) // publish has written it.
	page.Host = t
	for opening := t.site; ; {
		opening = t.run(opening)
	}
}

// run runs the program to its end, and returns what to open next.
func (t *tab) run(opening workspace.Opening) workspace.Opening {
	application, err := app.New(opening.Options(t.disk.Disk))
	if err != nil {
		t.page.Tell(err.Error())
		return workspace.Opening{}
	}
	if end := application.Loop(t.page); end.Unsaved != nil {
		t.page.Tell(end.Unsaved.Error())
	}
	if t.dropped == nil {
		t.rest()
	}
	if t.dropped == nil {
		return t.site
	}
	return t.takeDrop()
}

// rest stands in for the shell that a terminal would go back to.
func (t *tab) rest() {
	for event := (screen.Event{Key: screen.Resized}); event.Key == screen.Resized || event.Key == screen.Keep; {
		f := screen.NewFrame(t.page.Size())
		view.DrawWords(f, "You have left monsterm, and can close this page. Any key starts it again.")
		t.page.Show(f)
		event = t.page.Read(time.Time{})
	}
}

func (t *tab) takeDrop() workspace.Opening {
	dropped := *t.dropped
	t.dropped = nil
	report, err := dropped.Take(t.disk.Disk)
	if err != nil {
		t.page.Tell(err.Error())
		return t.site
	}
	t.page.Tell(report)
	if dropped.Opens != "" {
		return workspace.Opening{File: dropped.Opens}
	}
	return workspace.Opening{Course: t.site.Course}
}

func (t *tab) Waiting() { t.page.Store(t.disk.Changes()) }

func (t *tab) Changed(changes []files.Change) {
	for _, c := range changes {
		t.disk.Receive(c)
	}
}

func (t *tab) Dropped(name string, raw []byte) (end bool) {
	dropped, err := workspace.ReadDrop(name, raw)
	if err != nil {
		t.page.Tell(err.Error())
		return false
	}
	t.dropped = &dropped
	return true
}

func (t *tab) WantsDownload() {
	zip, err := workspace.Download(t.disk.Disk)
	if err != nil {
		t.page.Tell(err.Error())
		return
	}
	t.page.Download(zip)
}
