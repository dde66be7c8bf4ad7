package app

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// previewMostText is the size of the largest file that the start screen shows.
const previewMostText = 1 << 20

// lobby is the start screen.
type lobby struct {
	view.Start
	options  session.Options
	project  *content.Project
	autosave string // the file of the item that continues a game
	preview  preview
}

// The items that are no maps. No map has such a name, since theirs are in small letters.
const (
	continueItem = "Continue"
	tutorialItem = "Tutorial"
)

func (a *App) openLobby() error {
	o := a.options.Options
	if loaded(a) && a.game.run.Project.Dir != "." {
		o.Dir = a.game.run.Project.Dir
	}
	project, err := content.Open(o.Disk, o.Dir, o.Embedded...)
	if err != nil {
		return err
	}
	// What the command line changed was meant for the map that it named.
	l := &lobby{project: project, options: session.Options{Disk: o.Disk, Dir: o.Dir, Limits: o.Limits, Embedded: o.Embedded}}
	maps := project.List(content.Maps)
	slices.SortStableFunc(maps, func(a, b content.Entry) int { return lobbyRank(a) - lobbyRank(b) })
	if all := savesIn(o.Disk, a.options.Autosaves); len(all) > 0 {
		l.autosave, l.Items = all[0], []view.Hint{{Label: continueItem}}
	}
	for _, entry := range maps {
		if l.Items = append(l.Items, view.Hint{Label: entry.Name}); entry.Name == content.DefaultMap {
			l.Items = append(l.Items, view.Hint{Label: tutorialItem})
		}
	}
	l.show()
	a.leave()
	a.lobby, a.lesson, a.game, a.failure = l, nil, nil, nil
	return nil
}

// lobbyRank puts the user's own maps first, and then the one to start with.
func lobbyRank(entry content.Entry) int {
	switch {
	case !entry.BuiltIn:
		return 0
	case entry.Name == content.DefaultMap:
		return 1
	}
	return 2
}

func (a *App) backToLobby() {
	if err := a.openLobby(); err != nil {
		a.fail(err)
	}
}

func (l *lobby) chosen() session.Options {
	o := l.options
	if o.File = l.Items[l.Chosen].Label; o.File == continueItem {
		o.File, o.Dir = l.autosave, ""
	}
	return o
}

// show starts the preview of the chosen item.
func (l *lobby) show() {
	item, err := l.Items[l.Chosen].Label, error(nil)
	l.Start, l.preview = view.Start{List: l.List, Title: item, Camera: view.Camera{Reveal: true}}, preview{}
	switch item {
	case tutorialItem:
		err = l.showMap(session.Options{File: content.DefaultMap}, content.Embedded())
		l.Title, l.About = item, "From one @ on the screen to a game of your own. It puts its files in the folder 'tutorial'."
	case continueItem:
		err = l.showAutosave(l.chosen())
	default:
		err = l.showMap(l.chosen(), l.project)
	}
	if err != nil {
		l.Trouble = err.Error()
	}
}

func (l *lobby) showAutosave(o session.Options) error {
	info, err := o.Disk.Stat(o.File)
	if err != nil {
		return err
	}
	if l.About = "This game was saved when it was left, on " + info.ModTime().Format("2 January at 15:04") + "."; info.Size() > previewMostText {
		return nil
	}
	setup, err := session.Load(o)
	if err == nil {
		l.preview.run, err = setup.Start(0)
	}
	if err == nil {
		l.Title, l.Camera = fmt.Sprintf("Continue: %s, turn %d", setup.Map.Title, l.preview.run.World.Turn()), view.Camera{}
	}
	return err
}

func (l *lobby) showMap(o session.Options, project *content.Project) error {
	file, err := project.Read(content.Maps, o.File)
	if err != nil {
		return err
	}
	if len(file.Text) > previewMostText {
		l.About = "This map is too large for a preview."
		return nil
	}
	setup, err := session.LoadMap(project.Fresh(), file, o)
	if err != nil {
		return err
	}
	l.Title, l.About = setup.Map.Title, setup.Map.About
	l.preview, err = newPreview(setup, nil)
	return err
}

func (l *lobby) tick() {
	if err := l.preview.tick(); err != nil {
		l.preview, l.Trouble = preview{}, err.Error()
	}
}

func (a *App) pressInLobby(event screen.Event) {
	key, was := event.Key, a.lobby.Chosen
	if key == "click" && a.lobby.Click(event.X, event.Y) && a.lobby.Chosen == was {
		a.playChosen()
	} else if by, ok := listMoves[key]; ok || a.lobby.Chosen != was {
		a.lobby.Move(by)
		a.lobby.show()
	} else if c := a.commandFor(key); c != nil {
		c.do(a)
	}
}

func (a *App) playChosen() {
	o := a.lobby.chosen()
	if o.File == tutorialItem {
		if err := a.openCourse("", ""); err != nil {
			a.complain("The tutorial did not open", err)
		}
		return
	}
	o.Print = a.options.Print
	a.lobby, a.game = nil, a.newGame(o, 0)
	a.restart(a.freshSeed())
}

// PickSeed picks a seed that is short enough to read off the screen.
func PickSeed() uint64 { return 1 + rand.Uint64N(99_999) }

// freshSeed is one that the present game does not have.
func (a *App) freshSeed() uint64 {
	if a.game == nil {
		return PickSeed()
	} else if a.plain() {
		return a.game.seed + 1 // so that the same input gives the same output
	}
	for {
		if seed := PickSeed(); seed != a.game.seed {
			return seed
		}
	}
}
