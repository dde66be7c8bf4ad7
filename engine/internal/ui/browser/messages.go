//go:build js

package browser

import (
	"encoding/binary"
	"syscall/js"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/ui/screen"
)

// Start is the page's first message.
type Start struct {
	Opening   string         // in JSON
	Published []byte         // the site's files
	Stored    []files.Change // the visitor's
}

// fields are those of a message. syscall/js takes nothing with a narrower type.
type fields = map[string]any

func post(sort string, message fields) {
	message["sort"] = sort
	js.Global().Call("postMessage", message)
}

func bytesIn(array js.Value) []byte {
	raw := make([]byte, array.Length())
	js.CopyBytesToGo(raw, array)
	return raw
}

func bytesOut(raw []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(raw))
	js.CopyBytesToJS(array, raw)
	return array
}

func changesIn(list js.Value) (changes []files.Change) {
	for i := range list.Length() {
		file := list.Index(i)
		changes = append(changes, files.Change{
			Path:     file.Get("path").String(),
			Bytes:    bytesIn(file.Get("bytes")),
			Modified: time.UnixMilli(int64(file.Get("modified").Float())),
			Digest:   file.Get("digest").String(),
		})
	}
	return changes
}

func eventIn(message js.Value) screen.Event {
	return screen.Event{
		Key:  message.Get("key").String(),
		Text: message.Get("text").String(),
		X:    message.Get("x").Int(),
		Y:    message.Get("y").Int(),
	}
}

// Store hands the page some changes to keep.
func (*Page) Store(changes []files.Change) {
	if len(changes) == 0 {
		return
	}
	list := js.Global().Get("Array").New()
	for _, c := range changes {
		list.Call("push", fields{
			"path":     c.Path,
			"bytes":    bytesOut(c.Bytes),
			"modified": c.Modified.UnixMilli(),
			"digest":   c.Digest,
			"before":   c.Before,
		})
	}
	post("store", fields{"files": list})
}

// Download has the browser save a zip.
func (*Page) Download(zip []byte) { post("download", fields{"bytes": bytesOut(zip)}) }

// Tell shows some words above the screen.
func (*Page) Tell(words string) { post("tell", fields{"words": words}) }

// Show sends four bytes for each cell: three of its character, and one of its two colours.
func (p *Page) Show(f *screen.Frame) {
	cells := make([]byte, 0, 4*f.Width*f.Height)
	for y := 1; y <= f.Height; y++ {
		for x := 1; x <= f.Width; x++ {
			cell := f.At(x, y)
			packed := uint32(cell.Char) | uint32(cell.Fore)<<24 | uint32(cell.Back)<<28
			cells = binary.LittleEndian.AppendUint32(cells, packed)
		}
	}
	post("frame", fields{
		"columns":   f.Width,
		"rows":      f.Height,
		"cells":     bytesOut(cells),
		"typing":    f.Typing,
		"cursorX":   f.CursorX,
		"cursorY":   f.CursorY,
		"beep":      f.Beep,
		"clipboard": f.Clipboard,
	})
	p.shown = time.Now()
}
