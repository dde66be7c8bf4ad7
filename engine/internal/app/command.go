package app

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine/internal/ui/view"
)

// command is something that the user can ask of a screen, or one of a dialog's choices.
type command struct {
	name   string   // by which other code, and line mode, finds it
	keys   []string // as in screen.Event
	label  string   // in the menu and the help; "" leaves it out
	help   string   // in the help, in place of the label
	bar    string   // in the key bar; "" leaves it out
	barKey string   // in the key bar, in place of the first of the keys
	pinned bool     // stays at the head of the menu and the help when a panel is open
	when   bool     // it can be used now
	do     func()
}

// always is the condition of a command that has none.
const always = true

// keys lets a table list them briefly.
func keys(names ...string) []string { return names }

// commandTable is a screen's keys. It yields the dispatch, the key bar, the menu and the help, each in its order.
// A screen makes it afresh for each use, so that its conditions are those of the moment.
type commandTable []command

// available is the commands that can be used now.
func (t commandTable) available() commandTable {
	return slices.DeleteFunc(slices.Clone(t), func(c command) bool { return !c.when })
}

// forKey returns the first command that has the key and can be used now.
func (t commandTable) forKey(key string) (command, bool) {
	for _, c := range t {
		if c.when && slices.Contains(c.keys, key) {
			return c, true
		}
	}
	return command{}, false
}

func (t commandTable) hasKey(key string) bool {
	_, ok := t.forKey(key)
	return ok
}

// run does a key's command, and reports whether it has one.
func (t commandTable) run(key string) bool {
	c, ok := t.forKey(key)
	if ok {
		c.do()
	}
	return ok
}

// named returns those of the commands that can be used now, in the order of the names.
func (t commandTable) named(names ...string) (found commandTable) {
	for _, name := range names {
		if i := slices.IndexFunc(t, func(c command) bool { return c.when && c.name == name }); i >= 0 {
			found = append(found, t[i])
		}
	}
	return found
}

// keyBar lists the commands that can be used now, and that have a word for the bar.
func (t commandTable) keyBar() (hints []view.Hint) {
	for _, c := range t {
		if c.when && c.bar != "" {
			hints = append(hints, c.hint())
		}
	}
	return hints
}

// fullKeyBar lists all the commands, for a bar that has room for them.
func (t commandTable) fullKeyBar() (hints []view.Hint) {
	for _, c := range t {
		hints = append(hints, c.hint())
	}
	return hints
}

// hint is the command in a key bar. One that has no word for the bar goes by its name.
func (c command) hint() view.Hint {
	hint := view.Hint{Key: c.barKey, Label: cmp.Or(c.bar, capitalize(c.name))}
	if hint.Key == "" {
		hint.Key = keyCap(c.keys[0])
	}
	return hint
}

// keyCaps is all the command's keys, such as "F5 or r".
func (c command) keyCaps() string {
	caps := make([]string, len(c.keys))
	for i, key := range c.keys {
		caps[i] = keyCap(key)
	}
	return strings.Join(caps, " or ")
}

var specialKeyCaps = map[string]string{"left": "←", "right": "→", "wait": "Space", " ": "Space"}

// keyCap writes a key as it is on the keyboard.
func keyCap(key string) string {
	if special, ok := specialKeyCaps[key]; ok {
		return special
	}
	if len(key) == 1 {
		return key
	}
	parts := strings.Split(key, "-")
	for i, part := range parts {
		parts[i] = capitalize(part)
	}
	return strings.Join(parts, "-")
}

// capitalize is for a word in ASCII.
func capitalize(word string) string {
	if word == "" {
		return ""
	}
	return strings.ToUpper(word[:1]) + word[1:]
}

// The moves through a list or a text that go further than a line.
const (
	listPage = 10
	listEnd  = 1 << 20
)

// listMoves are the keys that move through a list or a text, on any screen.
var listMoves = map[string]int{
	"up": -1, "k": -1, "shift-tab": -1, "wheel-up": -1, "pgup": -listPage, "home": -listEnd,
	"down": 1, "j": 1, "tab": 1, "wheel-down": 1, "pgdn": listPage, "end": listEnd,
}
