package app

import (
	"slices"
	"time"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// layer is one screen of the stack. To add a screen, write a type that is a page, a panel or a popup, and put it on
// the stack from a command of another screen. Nothing else needs to know of it.
type layer interface {
	// commands is its table of keys, with those that cannot be used now.
	commands() commandTable
	// press reports whether it has used the key. If not, the key goes to the layer below.
	press(screen.Event) (used bool)
	// keyBar is shown while the layer is on top.
	keyBar() []view.Hint
}

// page is a layer that fills the window, such as the game. The layers below it get no keys, and are not drawn.
type page interface {
	layer
	// draw leaves the last row for the key bar.
	draw(*screen.Frame)
	// helpIntro is what the help says before it lists the commands.
	helpIntro() string
	// due is when to call tick, or zero if nothing moves by itself.
	due() time.Time
	tick()
	// watched is the files whose edits go to takeEdits, or nil.
	watched() *watcher
	takeEdits()
	// resume comes when a page that may have changed files has been closed, and has uncovered this one.
	resume()
}

// panel is a layer that shares the window with the game, which makes room for it and goes on running.
type panel interface {
	layer
	addTo(*view.Scene)
}

// popup is a layer that is drawn over the page, and stops its clock. There is at most one, and it is on top.
// Line mode prints a popup's text, if it has that method, and lineMode.answer gives it the words that come next.
type popup interface {
	layer
	drawOver(*screen.Frame)
}

// stack is the screens that are open, from the bottom up. It always has a page.
type stack []layer

// find returns the topmost layer of a type.
func find[T layer](s stack) (found T, ok bool) {
	for _, l := range slices.Backward(s) {
		if found, ok = l.(T); ok {
			break
		}
	}
	return found, ok
}

func (s stack) top() layer { return s[len(s)-1] }

func (s stack) has(l layer) bool { return slices.Contains(s, l) }

// page is the one that is on screen.
func (s stack) page() page {
	p, _ := find[page](s)
	return p
}

// popup is the one that is open, or nil.
func (s stack) popup() popup {
	p, _ := s.top().(popup)
	return p
}

// visible is the page that is on screen, and the layers over it.
func (s stack) visible() stack { return s[slices.Index(s, layer(s.page())):] }

// pageAndPanels is a copy of what is visible, without a popup.
func (s stack) pageAndPanels() stack {
	layers := slices.Clone(s.visible())
	layers.closePopup()
	return layers
}

// press gives a key to the top layer, and then to each one below, until one uses it.
func (s stack) press(event screen.Event) {
	// A layer may close itself and pass the key on, so this goes through a copy.
	for _, l := range slices.Backward(slices.Clone(s.visible())) {
		if l.press(event) {
			return
		}
	}
}

// commands is the tables of the visible layers as one, for the menu and the help. Those of the panels come before
// the page's, but after the pinned commands that it starts with.
func (s stack) commands() commandTable {
	table := s.page().commands()
	afterPinned := max(0, slices.IndexFunc(table, func(c command) bool { return !c.pinned }))
	for _, l := range s.visible()[1:] {
		table = slices.Insert(table, afterPinned, l.commands()...)
	}
	return table
}

// push opens a layer on top. It takes the place of a popup, if one is open.
func (s *stack) push(l layer) {
	s.closePopup()
	*s = append(*s, l)
}

// pushUnder opens a panel just over the page, so that the other layers get the keys before it does.
func (s *stack) pushUnder(p panel) {
	*s = slices.Insert(*s, len(*s)-len(s.visible())+1, layer(p))
}

// remove closes a layer, if it is open.
func (s *stack) remove(l layer) {
	*s = slices.DeleteFunc(*s, func(open layer) bool { return open == l })
}

func (s *stack) closePopup() {
	if p := s.popup(); p != nil {
		s.remove(p)
	}
}

// replacePage closes the page and all that is over it, and opens these layers, if any, in their place.
func (s *stack) replacePage(layers ...layer) {
	*s = slices.Replace(*s, len(*s)-len(s.visible()), len(*s), layers...)
}
