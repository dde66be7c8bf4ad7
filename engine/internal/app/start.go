package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// maxPreviewBytes is the size of the largest file that the start screen shows.
const maxPreviewBytes = 1 << 20

// The items that are not maps. No map has such a name, since theirs are in small letters.
const (
	continueItem = "Continue"
	editorItem   = "Editor"
)

const startHelp = `Choose a map with the arrows; the picture is that map playing itself.
Never programmed? Choose Learn Lua. After it come Tutorial and Make a game.
To make a monster or a map of your own, choose Editor.
To copy a whole game: monsterm new mygame --from NAME
`

const editorPicture = "```lua\nfunction think(me)\n  return attack(player) or toward(player)\nend\n```"

// startScreen is the page that lists the maps, with a preview of the chosen one.
type startScreen struct {
	view.Start
	app      *App
	options  session.Options
	project  *content.Project
	items    []startItem // one for each choice of the list
	autosave string      // the file of continueItem
	preview  *preview
}

// openStart closes every other screen, and lists the maps of the project in dir.
func openStart(a *App, dir string) error {
	o := a.options
	project, err := content.Open(o.Disk, dir, o.Embedded...)
	if err != nil {
		return err
	}
	// The other options were meant for the map that the command line named.
	options := session.Options{Disk: o.Disk, Dir: dir, Limits: o.Limits, Embedded: o.Embedded}
	s := &startScreen{app: a, options: options, project: project}
	s.listItems()
	s.showChosen()
	a.leaveGame()
	a.stack = stack{s}
	return nil
}

func (s *startScreen) listItems() {
	var first []startItem
	if saves := savesIn(s.options.Disk, s.app.options.Autosaves); len(saves) > 0 {
		s.autosave = saves[0]
		first = []startItem{{name: continueItem}}
	}
	for _, group := range startGroups(s.project, first...) {
		s.AddHeading(group.heading)
		for _, item := range group.items {
			s.Add(item.name)
			s.items = append(s.items, item)
		}
	}
}

func (s *startScreen) commands() commandTable {
	return commandTable{
		helpCommand(s.app),
		menuCommand(s.app),
		{name: "play", keys: keys("enter"), label: "Play the chosen map", bar: "Play", when: always, do: s.play},
		{name: "next", keys: keys("right"), label: "Next group", bar: "Next group", when: always, do: s.jump(1)},
		{name: "previous", keys: keys("left"), label: "Previous group", when: always, do: s.jump(-1)},
		{name: "edit", keys: keys("E", "e"), label: "Edit the chosen map", bar: "Edit", when: always, do: s.edit},
		loadCommand(s.app),
		manualCommand(s.app),
		goBackCommand(s.app),
		quitCommand(s.app),
	}
}

// jump returns a command that moves the choice by so many groups.
func (s *startScreen) jump(groups int) func() {
	return func() {
		s.MoveByGroups(groups)
		s.showChosen()
	}
}

// press chooses an item at the first click, and plays it at the second.
func (s *startScreen) press(event screen.Event) bool {
	before := s.Chosen
	clicked := event.Key == "click" && s.Click(event.X, event.Y)
	switch by := listMoves[event.Key]; {
	case clicked && s.Chosen == before:
		s.play()
	case clicked:
		s.showChosen()
	case by != 0:
		s.Move(by)
		s.showChosen()
	default:
		return s.commands().run(event.Key)
	}
	return true
}

func (s *startScreen) keyBar() []view.Hint { return s.commands().keyBar() }
func (s *startScreen) helpIntro() string   { return startHelp }
func (s *startScreen) due() time.Time      { return s.preview.due }
func (s *startScreen) watched() *watcher   { return nil }
func (s *startScreen) takeEdits()          {}

func (s *startScreen) draw(f *screen.Frame) {
	s.Preview = s.preview.scene()
	s.Draw(f)
}

func (s *startScreen) tick() {
	if err := s.preview.tick(); err != nil {
		s.preview = &preview{}
		s.Error = err.Error()
	}
}

func (s *startScreen) chosenItem() string { return s.items[s.Chosen].name }

func (s *startScreen) chosenOptions() session.Options {
	o := s.options
	o.File = s.chosenItem()
	if o.File == continueItem {
		o.File = s.autosave
		o.Dir = "" // The save knows its own project.
	} else if s.items[s.Chosen].isExample {
		o.File = content.ExampleArgument(o.Disk, o.File, o.File, o.Dir, o.Embedded...)
	}
	return o
}

// resume lists the maps again, since the editor may have made some.
func (s *startScreen) resume() {
	chosen := s.chosenItem()
	s.project = s.project.Fresh()
	s.GroupedList, s.items = view.GroupedList{}, nil
	s.listItems()
	s.Chosen = max(0, slices.IndexFunc(s.items, func(item startItem) bool { return item.name == chosen }))
	s.showChosen()
}

// edit opens the chosen map, a built-in one as a copy. For any other item it asks which file.
func (s *startScreen) edit() {
	a := s.app
	entry, isMap := s.project.Lookup(content.Maps, s.chosenItem())
	var err error
	switch {
	case s.items[s.Chosen].isExample:
		example, _, _ := content.OpenExample(s.options.Disk, s.chosenItem())
		err = example.NotEditable()
	case !isMap || entry.Name != s.chosenItem():
		a.editor.openProject(s.project.Dir, "")
	case entry.OnDisk:
		var isOver bool
		if isOver, err = a.edit(fault.Place{File: entry.File}); isOver {
			s.resume()
		}
	default:
		if err = a.editor.showOrCopy(filepath.Join(s.project.Dir, entry.File)); err == nil {
			a.editor.open()
		}
	}
	if err != nil {
		a.showError("The editor did not open", err)
	}
}

func (s *startScreen) play() {
	a := s.app
	if s.chosenItem() == editorItem {
		s.edit()
		return
	}
	if course := courseItems[s.chosenItem()]; course != "" {
		if err := openCourse(a, Learning{Course: course}); err != nil {
			a.showError("The course did not open", err)
		}
		return
	}
	o := s.chosenOptions()
	o.Print = a.options.Print
	g := newGame(a, o, a.driver.nextSeed(0))
	a.switchTo(g)
	g.loadAndBegin()
}

// showChosen starts the preview of the chosen item.
func (s *startScreen) showChosen() {
	item := s.chosenItem()
	s.Start = view.Start{GroupedList: s.GroupedList, Title: item, Camera: view.Camera{Reveal: true}}
	s.preview = &preview{}
	var err error
	switch {
	case s.items[s.Chosen].isExample:
		err = s.showExample(item)
	case courseItems[item] != "":
		err = s.showCourse(courseItems[item])
	case item == editorItem:
		s.Picture = editorPicture
		s.About = "Write a monster's mind, press F5, and see it move. The files go into the folder that you are in."
	case item == continueItem:
		err = s.showAutosave(s.chosenOptions())
	default:
		err = s.showMap(s.chosenOptions(), s.project)
	}
	if err != nil {
		s.Error = err.Error()
	}
}

func (s *startScreen) showAutosave(o session.Options) error {
	info, err := o.Disk.Stat(o.File)
	if err != nil {
		return err
	}
	s.About = "This game was saved when it was left, on " + info.ModTime().Format("2 January at 15:04") + "."
	if info.Size() > maxPreviewBytes {
		return nil
	}
	setup, err := session.Load(o)
	if err != nil {
		return err
	}
	s.preview.run, err = setup.Start(0)
	if err != nil {
		return err
	}
	s.Title = fmt.Sprintf("Continue: %s, turn %d", setup.Map.Title, s.preview.run.World.Turn())
	s.Camera.Reveal = false
	return nil
}

func (s *startScreen) showExample(name string) error {
	o := s.options
	o.File = name
	example, _, err := content.OpenExample(o.Disk, name)
	if err != nil {
		return err
	}
	return s.showMap(o, example)
}

func (s *startScreen) showMap(o session.Options, project *content.Project) error {
	file, err := project.Read(content.Maps, o.File)
	if err != nil {
		return err
	}
	if len(file.Text) > maxPreviewBytes {
		s.About = "This map is too large for a preview."
		return nil
	}
	setup, err := session.LoadMap(project.Fresh(), file, o)
	if err != nil {
		return err
	}
	s.Title, s.About = setup.Map.Title, setup.Map.About
	s.Camera.Reveal = setup.AllowsDebugging()
	return s.preview.start(setup, nil)
}
