//go:build js

package browser

import (
	"slices"
	"syscall/js"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/ui/screen"
)

const (
	// longestDeafness is how long the program may work before it lets the page's messages in.
	longestDeafness = 50 * time.Millisecond
	// staleAfter is how old the picture may get while keys are waiting.
	staleAfter = 100 * time.Millisecond
)

// Host is told of what the page asks for, apart from keys. It is called only from Read.
type Host interface {
	// Waiting comes before each event is read, when no file is half written.
	Waiting()
	// Changed has the files that another tab has written.
	Changed([]files.Change)
	// Dropped reports whether the program must end, in order to open the file.
	Dropped(name string, raw []byte) (end bool)
	WantsDownload()
}

// Page is a screen.Screen. A worker has one thread, so it needs no lock.
type Page struct {
	Host Host

	width, height int
	inbox         []js.Value
	arrived       chan struct{} // has a signal after each message
	shown, heard  time.Time
}

// Open waits for the page's first message.
func Open() (*Page, Start) {
	p := &Page{arrived: make(chan struct{}, 1)}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.inbox = append(p.inbox, args[0].Get("data"))
		select {
		case p.arrived <- struct{}{}:
		default:
		}
		return nil
	}))
	post("ready", fields{})
	<-p.arrived
	first := p.next()
	p.resize(first)
	return p, Start{
		Opening:   first.Get("opening").String(),
		Published: bytesIn(first.Get("published")),
		Stored:    changesIn(first.Get("stored")),
	}
}

func (p *Page) next() js.Value {
	message := p.inbox[0]
	p.inbox = p.inbox[1:]
	return message
}

func (p *Page) resize(message js.Value) {
	p.width, p.height = message.Get("columns").Int(), message.Get("rows").Int()
}

// listen gives way to the browser now and then. Messages arrive only while Go waits, and the memory that two threads
// could share needs headers that a static host does not send.
func (p *Page) listen() {
	if time.Since(p.heard) < longestDeafness {
		return
	}
	back := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(back)
		return nil
	})
	js.Global().Call("setTimeout", wake, 0)
	<-back
	wake.Release()
	p.heard = time.Now()
}

// Size is the page's, in cells.
func (p *Page) Size() (width, height int) { return p.width, p.height }

// Behind reports whether keys are waiting, unless the picture is getting old.
func (p *Page) Behind() bool {
	return slices.ContainsFunc(p.inbox, isKey) && time.Since(p.shown) < staleAfter
}

func isKey(message js.Value) bool { return message.Get("sort").String() == "key" }

// Stopping reports whether Esc is waiting. Then it drops the keys up to that.
func (p *Page) Stopping() bool {
	p.listen()
	esc := slices.IndexFunc(p.inbox, func(m js.Value) bool { return isKey(m) && eventIn(m).Key == "esc" })
	if esc >= 0 {
		p.inbox = slices.Concat(slices.DeleteFunc(slices.Clone(p.inbox[:esc]), isKey), p.inbox[esc+1:])
	}
	return esc >= 0
}

// Edit always leaves the file to monsterm's own editor.
func (*Page) Edit(fault.Place) error { return screen.ErrNoEditor }

// Read sleeps until there is a message or the deadline passes.
func (p *Page) Read(deadline time.Time) screen.Event {
	p.Host.Waiting()
	p.listen()
	var timeUp <-chan time.Time
	if !deadline.IsZero() {
		timeUp = time.After(time.Until(deadline))
	}
	for len(p.inbox) == 0 {
		select {
		case <-p.arrived:
		case <-timeUp:
			return screen.Event{}
		}
	}
	return p.take(p.next())
}

func (p *Page) take(message js.Value) screen.Event {
	switch message.Get("sort").String() {
	case "key":
		return eventIn(message)
	case "keep":
		return screen.Event{Key: screen.Keep}
	case "resize":
		p.resize(message)
	case "changed":
		p.Host.Changed(changesIn(message.Get("files")))
	case "download":
		p.Host.WantsDownload()
	case "drop":
		if p.Host.Dropped(message.Get("name").String(), bytesIn(message.Get("bytes"))) {
			return screen.Event{End: true, CutOff: true}
		}
	}
	return screen.Event{Key: screen.Resized}
}
