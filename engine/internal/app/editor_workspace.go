package app

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/edit/assist"
	"monsterm/engine/internal/edit/document"
)

const welcomeText = `Ctrl-N makes a new monster, a map, or another file.
Ctrl-O opens one of the project's files, or a copy of a built-in one.
F5 saves and runs. F1 explains the word at the cursor.
`

// workspace is the files that are open in the editor. It sees to it that none of their text is lost.
type workspace struct {
	editor  *editorScreen
	env     assist.Env
	open    []*openFile // the last to be shown comes first
	current *openFile   // nil until the editor is first opened
	watcher *watcher
	drafts  *document.Drafts
	offered []document.Draft // in this run of the program
}

func newWorkspace(e *editorScreen) *workspace {
	o := e.app.options
	return &workspace{
		editor: e,
		env:    assist.Env{Disk: o.Disk, Limits: o.Limits, Embedded: o.Embedded},
		drafts: &document.Drafts{Disk: o.Disk, Dir: o.Drafts},
	}
}

// find returns nil if that file is not open.
func (w *workspace) find(path string) *openFile {
	if i := slices.IndexFunc(w.open, func(f *openFile) bool { return f.Is(path) }); i >= 0 {
		return w.open[i]
	}
	return nil
}

// show puts a file on screen. If there is no such file, it starts with a text.
func (w *workspace) show(path, otherwise string) error {
	f := w.find(path)
	if f == nil {
		doc, err := document.Open(w.env.Disk, filepath.Clean(path), otherwise)
		if err != nil {
			return err
		}
		f = newOpenFile(doc, w.env)
	}
	w.open = slices.Insert(slices.DeleteFunc(w.open, func(other *openFile) bool { return other == f }), 0, f)
	w.current = f
	if f.ReadOnly {
		w.editor.notify(readOnlyNotice)
	}
	w.watch()
	w.editor.completer.close()
	w.editor.reviewer.hurry()
	return nil
}

// showWelcome puts a page in the place of a file, for a project's folder.
func (w *workspace) showWelcome(dir string) {
	doc, _ := document.Open(files.InMemory(nil), "welcome.txt", welcomeText) // There is no file to fail to read.
	doc.ReadOnly = true
	w.current = &openFile{Document: doc, isWelcome: true, place: assist.File{Dir: cmp.Or(dir, "."), Env: w.env}}
}

func (w *workspace) watch() {
	var paths []string
	for _, f := range w.open {
		paths = append(paths, f.Path)
	}
	w.watcher = newWatcher(w.env.Disk, "", paths)
}

// takeEdits takes up what other programs have written, except into a file with changes of its own.
func (w *workspace) takeEdits() {
	if w.watcher != nil {
		w.watcher.takeChanged()
	}
	for _, f := range w.open {
		wasOnDisk := f.OnDisk()
		switch changed := f.ChangedOnDisk(); {
		case wasOnDisk && !f.OnDisk():
			w.editor.notify(f.name() + " has been removed from the disk. Saving writes it again.")
		case changed && f.Modified():
			w.editor.notify(f.name() + " has changed on disk. When you save, you can choose which text to keep.")
		case changed:
			w.reload(f)
		}
	}
}

func (w *workspace) reload(f *openFile) {
	if err := f.Reload(); err != nil {
		w.editor.notify(err.Error())
		return
	}
	w.editor.reviewer.hurry()
	if f == w.current {
		w.editor.notify(f.name() + " has changed on disk, and this is the new text. Ctrl-Z brings the old one back.")
	}
}

// unsaved are the files that have changes.
func (w *workspace) unsaved() []*openFile {
	return slices.DeleteFunc(slices.Clone(w.open), func(f *openFile) bool { return !f.Modified() })
}

// saveAll saves the files that have changes, and the one on screen if it is new. Then it goes on, unless one fails.
func (w *workspace) saveAll(then func()) {
	pending := w.unsaved()
	if f := w.current; !f.isWelcome && !f.OnDisk() {
		pending = append(pending, f)
	}
	if len(pending) == 0 {
		then()
		return
	}
	w.save(pending[0], pending[0].Save, func() { w.saveAll(then) })
}

// save tries one way of writing a file. If that would lose something, it asks what to do.
func (w *workspace) save(f *openFile, write func() error, then func()) {
	a := w.editor.app
	switch err := write(); {
	case errors.Is(err, document.ErrChangedOnDisk):
		openDialog(a, "Changed on disk", "Another program has changed "+f.Path+" since you opened it.",
			closeChoice("Do not save yet"),
			choice("Save my text over it", func() { w.save(f, f.SaveAnyway, then) }, "s"),
			choice("Take its text; Ctrl-Z brings mine back", func() { w.reload(f) }, "t"))
	case errors.Is(err, document.ErrEncoding):
		asUTF8 := func() {
			f.Encoding = text.Encoding{}
			w.save(f, write, then)
		}
		openDialog(a, "Another encoding?", fmt.Sprintf("%s is in %v, which cannot hold this text.", f.Path, f.Encoding),
			closeChoice("Do not save yet"), choice("Save it as UTF-8", asUTF8, "u"))
	case err != nil:
		elsewhere := func() {
			w.current = f
			w.askToSaveAs()
		}
		a.showError("Not saved", err, closeChoice("Go on editing"), choice("Save under another name", elsewhere, "a"))
	default:
		w.drafts.Drop(f.Document)
		w.editor.notify("Saved " + f.Path + ".")
		then()
	}
}

func (w *workspace) askToSaveAs() {
	a, f := w.editor.app, w.current
	openPrompt(a, "Save as", "Save this text in which file?", f.Path, func(typed string) {
		path := filepath.Clean(homePath(w.env.Disk, typed))
		write := func() { w.save(f, func() error { return f.SaveAs(path) }, func() { w.renamed(f) }) }
		switch other := w.find(path); {
		case other == f:
			w.save(f, f.Save, func() {})
		case other != nil && other.Modified():
			w.editor.notify(path + " is open, and has changes of its own. Choose another name.")
		case w.env.Disk.Exists(path):
			a.driver.confirmOverwrite(path+" is there already.", write)
		default:
			write()
		}
	})
}

// askToRemove gives the file on screen, with any changes, a name that monsterm passes over.
func (w *workspace) askToRemove() {
	f := w.current
	old, kept := f.Path, f.Path+"~"
	for w.env.Disk.Exists(kept) {
		kept += "~"
	}
	remove := func() {
		if err := w.env.Disk.Remove(old); err != nil {
			w.editor.app.showError("Not taken out", fault.Unwritable(old, err))
			return
		}
		w.open = slices.DeleteFunc(w.open, func(other *openFile) bool { return other == f })
		w.watch()
		w.showWelcome(f.place.Dir)
		w.editor.notify("Its text is kept in " + kept + ".")
	}
	openDialog(w.editor.app, "Take it out of the project?", old+" will be renamed, with a ~ at the end.",
		closeChoice("No"), choice("Yes", func() { w.save(f, func() error { return f.SaveAs(kept) }, remove) }, "y"))
}

func (w *workspace) renamed(f *openFile) {
	w.open = slices.DeleteFunc(w.open, func(other *openFile) bool { return other != f && other.Is(f.Path) })
	f.locate(w.env)
	w.watch()
	w.editor.reviewer.hurry()
}

// settle asks what is to become of any changes, and then goes on, unless the user stays.
func (w *workspace) settle(then func()) {
	unsaved := w.unsaved()
	if len(unsaved) == 0 {
		then()
		return
	}
	var paths []string
	for _, f := range unsaved {
		paths = append(paths, f.Path)
	}
	drop := func() {
		for _, f := range unsaved {
			w.drafts.Drop(f.Document)
		}
		w.open = slices.DeleteFunc(w.open, func(f *openFile) bool { return f.Modified() })
		w.showWelcome(w.current.place.Dir)
		then()
	}
	openDialog(w.editor.app, "Save the changes?", strings.Join(paths, "\n"),
		choice("Save", func() { w.saveAll(then) }, "s", "y"), choice("Drop them", drop, "d", "n"), closeChoice("Stay"))
}

// keepDrafts writes the unsaved text to the folder of drafts, and returns the files that it is of.
func (w *workspace) keepDrafts() (kept []string, err error) {
	for _, f := range w.open {
		if keepErr := w.drafts.Keep(f.Document); keepErr != nil {
			err = fault.Join(err, keepErr)
		} else if f.Modified() {
			kept = append(kept, f.Path)
		}
	}
	return kept, err
}

// offerDraft asks about the next text of this project that a program which was cut off has left.
func (w *workspace) offerDraft() {
	dir := w.current.place.Dir
	for _, draft := range w.drafts.Left() {
		within, inProject := w.env.Disk.Within(draft.Path, dir)
		if !inProject || slices.Contains(w.offered, draft) {
			continue
		}
		w.offered = append(w.offered, draft)
		path := filepath.Join(dir, within)
		words := fmt.Sprintf("monsterm was cut off on %s, with changes to %s that had not been saved.",
			draft.Written.Local().Format("2 January at 15:04"), path)
		if info, err := w.env.Disk.Stat(path); err == nil && info.ModTime().After(draft.Written) {
			words += " The file has been changed since then."
		}
		openDialog(w.editor.app, "Unsaved text", words,
			choice("Bring the changes back", func() { w.takeDraft(draft, path) }, "b"),
			choice("Drop them", func() { w.dropDraft(draft) }, "d"),
			closeChoice("Ask me next time"))
		return
	}
}

func (w *workspace) takeDraft(draft document.Draft, path string) {
	err := w.show(path, "")
	if err == nil {
		err = w.drafts.Take(draft, w.current.Document)
	}
	if err != nil {
		w.editor.app.showError("Error", err)
		return
	}
	w.editor.notify("These are your changes. Ctrl-S saves them, and Ctrl-Z shows the file as it is on disk.")
	w.offerDraft()
}

func (w *workspace) dropDraft(draft document.Draft) {
	w.drafts.Discard(draft)
	w.offerDraft()
}
