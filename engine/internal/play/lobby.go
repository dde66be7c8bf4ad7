package play

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

// A preview plays a few turns and then rests, so that a start screen left open uses no CPU.
const (
	previewTurns    = 50
	previewPeriod   = time.Second / 5
	previewMostText = 1 << 20
	previewMostCast = 5000
)

// lobby is the start screen.
type lobby struct {
	view.Lobby
	options  sim.Options
	project  *content.Project
	autosave string // the first item's file, or ""
	run      *sim.Run
	due      time.Time
}

func (a *App) openLobby() error {
	o := a.options.Options
	if loaded(a) && a.game.run.Project.Dir != "." {
		o.Dir = a.game.run.Project.Dir
	}
	project, err := content.Open(o.Dir, o.Embedded...)
	if err != nil {
		return err
	}
	// What the command line changed was meant for the map that it named.
	l := &lobby{project: project, options: sim.Options{Dir: o.Dir, Limits: o.Limits, Embedded: o.Embedded}}
	maps := project.List(content.Maps)
	slices.SortStableFunc(maps, func(a, b content.Entry) int { return lobbyRank(a) - lobbyRank(b) })
	if all := savesIn(a.options.Autosaves); len(all) > 0 {
		l.autosave, l.Items = all[0], []view.Hint{{Label: "Continue"}}
	}
	for _, entry := range maps {
		l.Items = append(l.Items, view.Hint{Label: entry.Name})
	}
	l.preview()
	a.leave()
	a.lobby, a.game, a.failure = l, nil, nil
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

func (l *lobby) continuing() bool { return l.autosave != "" && l.Chosen == 0 }

func (l *lobby) chosen() sim.Options {
	o := l.options
	if o.File = l.Items[l.Chosen].Label; l.continuing() {
		o.File, o.Dir = l.autosave, ""
	}
	return o
}

func (l *lobby) preview() {
	o := l.chosen()
	l.Lobby = view.Lobby{List: l.List, Title: o.File, Camera: view.Camera{Reveal: true}}
	l.due = time.Time{}
	show := l.startPreview
	if l.continuing() {
		show = l.showAutosave
	}
	if err := show(o); err != nil {
		l.Trouble = err.Error()
	}
	l.redraw()
}

func (l *lobby) redraw() {
	if l.World != nil {
		l.Canvas, _ = l.run.Draw() // playing it shows the error
	}
}

func (l *lobby) showAutosave(o sim.Options) error {
	info, err := os.Stat(o.File)
	if err != nil {
		return err
	}
	l.Title, l.About = "Continue", "This game was saved when it was cut off, on "+info.ModTime().Format("2 January at 15:04")+"."
	if info.Size() > previewMostText {
		return nil
	}
	setup, err := sim.Load(o)
	if err == nil {
		l.run, err = setup.Start(0)
	}
	if err == nil {
		l.Title, l.World, l.Camera = fmt.Sprintf("Continue: %s, turn %d", setup.Map.Title, l.run.World.Turn()), l.run.World, view.Camera{}
	}
	return err
}

func (l *lobby) startPreview(o sim.Options) error {
	file, err := l.project.Read(content.Maps, o.File)
	if err != nil {
		return err
	}
	if len(file.Text) > previewMostText {
		l.About = "This map is too large for a preview."
		return nil
	}
	setup, err := sim.LoadMap(l.project, file, o)
	if err != nil {
		return err
	}
	l.Title, l.About = setup.Map.Title, setup.Map.About
	if l.run, err = setup.Start(1); err != nil {
		return err
	}
	if l.World = l.run.World; l.World.MonsterCount() <= previewMostCast {
		l.due = time.Now().Add(previewPeriod)
	}
	return nil
}

func (l *lobby) tick() {
	turn := l.World.Turn()
	l.due = time.Time{}
	defer l.redraw()
	if _, err := l.run.Press(engine.KeyWait); err != nil {
		l.World, l.Trouble = nil, err.Error()
	} else if l.World.Turn() > turn && l.World.Turn() < previewTurns {
		l.due = time.Now().Add(previewPeriod)
	}
}

func (a *App) pressInLobby(event Event) {
	key, was := event.Key, a.lobby.Chosen
	if key == "click" && a.lobby.Click(event.X, event.Y) && a.lobby.Chosen == was {
		a.playChosen()
	} else if by, ok := listMoves[key]; ok || a.lobby.Chosen != was {
		a.lobby.Move(by)
		a.lobby.preview()
	} else if c := a.commandFor(key); c != nil {
		c.do(a)
	}
}

func (a *App) playChosen() {
	o := a.lobby.chosen()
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
