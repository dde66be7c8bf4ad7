package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
)

const lineHelp = `Type keys, with spaces between them, and then Enter:
  up down left right upleft upright downleft downright wait
or any one character, or one of the words below.
`

// lineWords are the names of the game's commands that line mode offers, with what each takes after it.
var lineWords = map[string]string{
	"help": "", "dismiss": "", "quit": "", "reveal": "", "messages": "",
	"explore": "", "step": "", "forward": "", "back": "", "takeover": "",
	"undo": "[N]", "redo": "[N]", "retry": "", "timeline": "TURN", "why": "ID", "params": "",
	"keep": "NAME", "save": "FILE", "load": "FILE",
	"restart": "", "new": "", "go-back": "", "onward": "", "levels": "[N]",
}

// commands is the game's table as line mode has it. A command's name is one more of its keys, and those that would
// open a panel or start the clock work in another way.
func (l *lineMode) commands() commandTable {
	g := l.app.game()
	table := slices.DeleteFunc(g.commands(), func(c command) bool {
		_, offered := lineWords[c.name]
		return !offered || !c.when
	})
	for i := range table {
		c := &table[i]
		c.keys = append(c.keys, c.name)
		switch c.name {
		case "help":
			c.do = func() { openHelp(l.app, lineHelp+g.ownKeysHelp(), table, wordAndArguments) }
		case "levels":
			c.do = func() { listLevels(g) }
		case "params":
			c.do = g.params.list
		case "retry":
			c.do = func() { retryAtOnce(g) }
		case "timeline":
			c.do = func() { askForTurn(g) }
		case "why":
			c.do = func() { askForMonster(g) }
		}
	}
	return table
}

func wordAndArguments(c command) string { return "  " + c.name + " " + lineWords[c.name] }

// listLevels writes the levels into the question, since line mode shows no suggestions.
func listLevels(g *gameScreen) {
	if p := g.chooseLevel(); p != nil {
		p.Text = ""
		for _, level := range p.Items {
			p.Text += level.Label + "\n"
		}
		p.Text += "Which level?"
	}
}

func retryAtOnce(g *gameScreen) {
	if g.reloader.brokenEdit != nil && len(g.run.Undone()) > 0 {
		g.app.notify("Mend the fault first.")
		return
	}
	g.history.retry()
	for g.history.retrying {
		g.playNext()
	}
}

func askForTurn(g *gameScreen) {
	g.pause()
	openPrompt(g.app, "Timeline", "Go to which turn?", "", g.history.goToTurn)
}

func askForMonster(g *gameScreen) {
	openPrompt(g.app, "Why", "The id of which monster?", "", func(id string) { explain(g, id) })
}

// explain shows the inspector's report on a monster, whose id is as the user typed it.
func explain(g *gameScreen, typed string) {
	id, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	if err != nil || id < 1 {
		g.app.notify(fmt.Sprintf("%q is not the id of a monster.", typed))
		return
	}
	g.inspector.id = id
	g.inspector.showReport()
}

// takeLine acts on each word in turn. An error or a pause drops the rest of the line.
func (l *lineMode) takeLine(line string) {
	l.words = strings.Fields(line)
	count := len(l.words)
	for len(l.words) > 0 && !l.app.done {
		if p := l.app.stack.popup(); p != nil {
			l.app.stack.closePopup()
			l.answer(p, len(l.words) == count)
			continue
		}
		word := l.words[0]
		l.words = l.words[1:]
		if utf8.RuneCountInString(word) > 1 && !session.IsParamKey(engine.Key(word)) {
			word = strings.ToLower(word)
		}
		for range l.takeRepeats(word) {
			l.press(word)
		}
	}
}

// takeRepeats takes the number after undo or redo, which would otherwise be a step, and leave nothing to redo.
func (l *lineMode) takeRepeats(word string) int {
	const bits = 20
	if len(l.words) > 0 && (word == "undo" || word == "redo") {
		if n, err := strconv.ParseUint(l.words[0], 10, bits); err == nil {
			l.words = l.words[1:]
			return int(n)
		}
	}
	return 1
}

// answer gives a popup that has just been closed the words that are meant for it, if any.
func (l *lineMode) answer(p popup, startOfLine bool) {
	first := l.words[0]
	switch p := p.(type) {
	case *prompt:
		// The answer is the rest of the line, or else the next line, unless the user has gone on to another command.
		if isCommand := startOfLine && lineWords[first] != "" || first == "quit"; !isCommand {
			typed := strings.Join(l.words, " ")
			l.words = nil
			p.answer(typed)
		}
	case *yesOrNo:
		if c, ok := p.choices.forKey(strings.ToLower(first)); ok && startOfLine {
			l.words = l.words[1:]
			c.do()
		} else {
			p.otherwise()
		}
	}
}

func (l *lineMode) press(word string) {
	if cell, isClick := engine.Key(word).Click(); isClick {
		l.app.game().clickCell(cell)
		return
	}
	if l.app.game().pressKey(word, l.commands) {
		return
	}
	key, isKey := session.ParseKey(word)
	mayBeAnswer := key == engine.KeyEscape || key == engine.KeyTab // to a game that asks for words
	if !isKey || strings.HasPrefix(word, "=") && len(word) > 1 || mayBeAnswer && l.app.game().run.Prompt() != "" {
		l.takeOtherWord(word)
	}
}

// takeOtherWord is for a word that is neither a key nor a command: a repeat such as up*3, the answer to a game that
// asks for words, or a mistake.
func (l *lineMode) takeOtherWord(word string) {
	if repeated, err := session.ParseKeys(word); err == nil && strings.Contains(word[1:], "*") {
		for key := range repeated.All() {
			if l.app.display.Stopping() {
				return
			}
			l.press(string(key))
		}
		return
	}
	if g := l.app.game(); g.run.Prompt() != "" && g.playKey(engine.Key(word)) {
		return
	}
	known := slices.Clone(session.KeyNames())
	for _, c := range l.commands() {
		known = append(known, c.name)
	}
	slices.Sort(known)
	l.report(fault.Place{}.Unknown("key", word, slices.Compact(known)))
}
