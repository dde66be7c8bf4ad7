package app

import (
	"time"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

const (
	doubleClickTime = 400 * time.Millisecond
	wheelLines      = 3
)

// click is a press of the mouse's button.
type click struct {
	x, y   int
	when   time.Time
	inText bool // A drag from there selects.
}

// pressMouse reports whether an event is the mouse's.
func (e *editorScreen) pressMouse(event screen.Event) bool {
	switch event.Key {
	case "wheel-up", "wheel-down":
		e.scroll(event.X, event.Y, wheelLines*listMoves[event.Key])
	case "click", "shift-click":
		e.click(event.X, event.Y, event.Key == "shift-click")
	case "drag":
		e.drag(event.X, event.Y)
	default:
		return false
	}
	return true
}

// scroll moves whatever is under the pointer, and leaves the cursor where it is.
func (e *editorScreen) scroll(x, y, lines int) {
	f := e.file()
	_, _, inText := f.viewport.At(x, y)
	if f.symbols != nil {
		if _, inPanel := f.symbols.At(x, y); inPanel {
			f.symbols.Top += lines
			return
		}
	}
	if lesson, isBeside := e.runner.companion().(*lessonScreen); isBeside && !inText && x > editorColumns {
		lesson.Page().Top += lines
		return
	}
	f.viewport.Top += lines
	f.viewport.Scrolled = true
}

func (e *editorScreen) click(x, y int, selecting bool) {
	f := e.file()
	last := e.typist.lastClick
	line, column, inText := f.viewport.At(x, y)
	e.typist.lastClick = click{x, y, time.Now(), inText}
	menu := view.MenuAt(menuTitles(e.menus()), x, y)
	switch isDouble := x == last.x && y == last.y && time.Since(last.when) < doubleClickTime; {
	case menu >= 0:
		openMenuBar(e.app, e.menus(), menu)
	case inText && isDouble && !f.InGrid(f.Cursor().Line):
		f.Select(f.WordAt(f.Cursor()))
	case inText:
		f.MoveTo(f.At(line, column), selecting)
		f.viewport.Scrolled = false
	case e.dragScrollBar(x, y):
	case f.symbols != nil && f.InGrid(f.Cursor().Line):
		if char, _ := f.symbols.At(x, y); char != "" {
			e.typist.press(screen.Event{Key: char})
		}
	}
}

func (e *editorScreen) drag(x, y int) {
	f := e.file()
	if !e.typist.lastClick.inText {
		e.dragScrollBar(e.typist.lastClick.x, y)
		return
	}
	line, column, _ := f.viewport.At(x, y)
	line = max(f.viewport.Top-1, min(line, f.viewport.Top+f.viewport.Height())) // Beyond the text, it scrolls by one.
	f.MoveTo(f.At(line, column), true)
	f.viewport.Scrolled = false
}

func (e *editorScreen) dragScrollBar(x, y int) (onBar bool) {
	f := e.file()
	line, onBar := f.viewport.OnScrollBar(x, y, f.LineCount())
	if onBar {
		f.viewport.Top, f.viewport.Scrolled = line-f.viewport.Height()/2, true
	}
	return onBar
}
