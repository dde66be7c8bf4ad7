package app

import (
	"slices"
	"strings"

	"monsterm/engine/internal/edit/manual"
	"monsterm/engine/internal/ui/view"
)

// menus are the editor's table of keys, under the titles of its menu bar.
func (e *editorScreen) menus() []menu {
	return []menu{
		{"File", e.fileCommands()},
		{"Edit", e.editCommands()},
		{"Search", e.searchCommands()},
		{"Run", e.runner.commands()},
		{"Help", e.helpCommands()},
	}
}

func (e *editorScreen) commands() commandTable {
	menus := e.menus()
	table := commandTable{
		{name: "menu", keys: keys("esc", "f10", "f12"), bar: "Menu", when: always, do: e.escape},
	}
	for i, m := range menus {
		table = append(table, m.commands...)
		table = append(table, command{
			keys: keys("alt-" + strings.ToLower(m.title[:1])),
			when: always, do: func() { openMenuBar(e.app, menus, i) },
		})
	}
	return table
}

// escape ends a selection, if there is one, and otherwise opens the menus.
func (e *editorScreen) escape() {
	if f := e.file(); !f.Selection().IsEmpty() {
		f.MoveTo(f.Cursor(), false)
	} else {
		openMenuBar(e.app, e.menus(), 0)
	}
}

func (e *editorScreen) keyBar() []view.Hint {
	if list, _ := e.completer.shown(); list != nil {
		return []view.Hint{{Key: "Tab", Label: "Complete"}, {Key: "↑↓", Label: "Choose"}, {Key: "Esc", Label: "Close"}}
	}
	names := []string{"explain", "menu", "run", "save", "leave", "lesson", "scroll", "beside", "open", "new"}
	return e.commands().named(names...).keyBar()
}

func (e *editorScreen) fileCommands() commandTable {
	hasFile := !e.file().isWelcome
	return commandTable{
		{name: "new", keys: keys("ctrl-n"), label: "New...", bar: "New", when: always, do: func() { askForNewFile(e) }},
		{name: "open", keys: keys("ctrl-o"), label: "Open...", bar: "Open",
			when: always, do: func() { askToOpen(e, "") }},
		{name: "save", keys: keys("ctrl-s"), label: "Save", bar: "Save", when: hasFile, do: e.runner.save},
		{name: "save-as", label: "Save as...", when: hasFile, do: e.files.askToSaveAs},
		{name: "remove", label: "Take out of the project...", when: hasFile && e.file().OnDisk(), do: e.files.askToRemove},
		{name: "leave", keys: keys("ctrl-q"), label: "Leave the editor", bar: "Leave",
			when: always, do: func() { e.files.settle(e.leave) }},
	}
}

func (e *editorScreen) editCommands() commandTable {
	t, f := e.typist, e.file()
	return commandTable{
		{name: "undo", keys: keys("ctrl-z"), label: "Undo", when: always, do: t.undo},
		{name: "redo", keys: keys("ctrl-y", "ctrl-shift-z"), label: "Redo", when: always, do: t.redo},
		{name: "cut", keys: keys("ctrl-x", "shift-delete"), label: "Cut", when: always, do: t.cut},
		{name: "copy", keys: keys("ctrl-c", "ctrl-insert"), label: "Copy", when: always, do: e.copy},
		{name: "paste", keys: keys("ctrl-v", "shift-insert"), label: "Paste", when: always, do: t.pasteOwn},
		{name: "all", keys: keys("ctrl-a"), label: "Select all", when: always, do: func() { f.Select(f.All()) }},
		{name: "symbol", keys: keys("ctrl-space"), label: "Type a symbol...",
			when: f.InGrid(f.Cursor().Line), do: t.askForSymbol},
		{name: "complete", keys: keys("ctrl-space"), label: "Complete the word",
			when: !f.ReadOnly && !f.InGrid(f.Cursor().Line), do: e.completer.ask},
	}
}

// copy says how to leave, for those who meant that by Ctrl-C.
func (e *editorScreen) copy() {
	e.typist.copy()
	if e.typist.wholeLine {
		e.notify("The line has been copied. To leave the editor, press Ctrl-Q.")
	}
}

func (e *editorScreen) searchCommands() commandTable {
	s := e.finder
	return commandTable{
		{name: "find", keys: keys("ctrl-f"), label: "Find...", when: always, do: s.askToFind},
		{name: "next", keys: keys("f3"), label: "Find the next", when: always, do: func() { s.find(1) }},
		{name: "previous", keys: keys("shift-f3"), label: "Find the one before",
			when: always, do: func() { s.find(-1) }},
		{name: "replace", keys: keys("ctrl-r"), label: "Replace...",
			when: always, do: func() { e.typist.change(s.askToReplace) }},
		{name: "line", keys: keys("ctrl-g"), label: "Go to a line...", when: always, do: s.askForLine},
		{name: "fault", keys: keys("f8"), label: "Go to the next fault", when: always, do: e.goToNextMark},
	}
}

func (e *editorScreen) goToNextMark() {
	var lines []int
	for _, m := range e.file().marks() {
		lines = append(lines, m.Line)
	}
	if lines == nil {
		e.notify("No fault has been found in this file.")
		return
	}
	slices.Sort(lines)
	next, _ := slices.BinarySearch(lines, e.file().Cursor().Line+2)
	e.goToLine(lines[next%len(lines)])
}

func (e *editorScreen) helpCommands() commandTable {
	read := func(page string) func() { return func() { openManual(e.app, manual.Topic{Page: page}) } }
	return commandTable{
		{name: "explain", keys: keys("f1"), label: "The word at the cursor", bar: "Help", when: always, do: e.explain},
		{name: "keys", label: "The editor's keys", when: always, do: read(manual.Editor)},
		{name: "lua", label: "Lua in brief", when: always, do: read(manual.Lua)},
		{name: "reference", label: "The Lua reference", when: always, do: read(manual.Reference)},
		{name: "manual", keys: keys("shift-f1"), label: "The whole manual", when: always, do: read(manual.Contents)},
	}
}

// explain opens the manual at the word at the cursor, or else at the editor's own page.
func (e *editorScreen) explain() {
	topic, found := e.file().helper().Topic()
	if !found {
		topic = manual.Topic{Page: manual.Editor}
	}
	openManual(e.app, topic)
}
