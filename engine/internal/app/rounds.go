package app

import (
	"fmt"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

func hasLevels(a *App) bool { return again(a) && a.game.run.Map.Levels > 1 }
func hasNext(a *App) bool   { return hasLevels(a) && a.game.run.Map.Level < a.game.run.Map.Levels }

// again reports whether the game's map is known, so that it can be played from its start.
func again(a *App) bool { return loaded(a) && live(a) && a.game.run.Afresh().File != "" }

func (a *App) anotherRound() {
	if loaded(a) && a.game.run.FromSave() {
		a.replaceGame(a.game.run.Afresh())
	} else {
		a.restart(a.freshSeed())
	}
}

func (a *App) playLevel(number int) {
	o, levels := a.game.run.Afresh(), a.game.run.Map.Levels
	o.Level = number
	choices := []*command{closing("Stay on this level")}
	if number < levels {
		choices = append(choices, &command{label: "Go on to the one after", keys: []string{">"}, do: func(a *App) { a.playLevel(number + 1) }})
	}
	a.replaceGame(o, choices...)
}

func (a *App) chooseLevel() {
	titles, err := session.Levels(a.game.run.Afresh())
	if err != nil {
		a.complain("The levels cannot be listed", err)
		return
	}
	for i, title := range titles {
		titles[i] = fmt.Sprintf("%d  %s", i+1, title)
	}
	question, level := "Choose a level, or type its number.", min(a.game.run.Map.Level, len(titles))
	if a.plain() {
		question = strings.Join(titles, "\n") + "\nWhich level?"
	}
	a.ask("Levels", question, titles[level-1], titles, func(typed string) {
		if number, err := strconv.Atoi(strings.Fields(typed)[0]); err != nil || number < 1 {
			a.notify(fmt.Sprintf("%q is not the number of a level.", typed))
		} else {
			a.playLevel(number)
		}
	})
	a.dialog.Chosen = level - 1
}

// announceEnd says how the game ended, and offers another round.
func (a *App) announceEnd() {
	const messagesShown = 3
	w := a.game.run.World
	choices := a.named("new", "restart", "undo", "levels", "lesson", "maps", "quit")
	if w.Status() == engine.Won {
		choices = append(a.named("onward"), choices...)
	}
	if a.plain() {
		a.open("", "", &command{keys: []string{"y", "yes"}, do: choices[0].do}, &command{keys: []string{"n", "no"}, do: commandNamed("quit").do})
		if a.dialog.question = "Play again? (y or n)"; choices[0].name == "onward" {
			a.dialog.question = "Play the next level? (y or n)"
		}
		return
	}
	drawing, _ := a.game.run.Draw() // the next frame shows an error
	title, lines := view.Scene{World: w, Canvas: drawing}.Ending(), []string{}
	for _, m := range w.Messages()[max(0, len(w.Messages())-messagesShown):] {
		if m.Turn == w.Turn() {
			lines = append(lines, m.Text)
		}
	}
	lines = append(lines, fmt.Sprintf("The game ended in turn %d.", w.Turn()))
	a.open(title, strings.Join(lines, "\n"), append(choices, closing("Look at the map"))...)
	a.dialog.Low, a.dialog.deafUntil = true, a.game.pace.settled()
}
