package assist

import (
	"cmp"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/check"
)

// Review is all that takes too long to find out at each key.
type Review struct {
	Marks   []Mark   // by line
	Symbols []Symbol // of a map: first those that it uses

	names map[content.Folder][]string // of the project's files
	words []string                    // of the text, such as "foe" and "mem.post"
}

// Mark is a fault or a warning in the file.
type Mark struct {
	Line          int // from 1
	Cause, Remedy string
	IsWarning     bool
}

// MarkOf makes a mark of a fault. One that is about the whole file marks its first line.
func MarkOf(e *fault.Error) Mark { return Mark{Line: max(1, e.Line), Cause: e.Cause, Remedy: e.Remedy} }

// Symbol is a character of a map's grid, and what it stands for.
type Symbol struct {
	Char       rune
	Name       string
	Fore, Back engine.Color
}

// Review checks the file as "monsterm check" would if it had this text, and other files had theirs.
// It shares nothing with its caller, so it can run in the background.
func (f File) Review(text string, others map[string]string) Review {
	texts := map[string]string{f.Path: text}
	maps.Copy(texts, others)
	f.Disk = f.Disk.With(texts)
	project := f.Project()
	r := Review{names: map[content.Folder][]string{}}
	for _, folder := range content.Folders {
		r.names[folder] = project.Names(folder)
	}
	switch extension := strings.ToLower(filepath.Ext(f.Path)); {
	case f.Folder == content.Maps:
		r.Symbols = symbolsOf(project, content.File{Name: f.Path, Text: text})
		r.Marks = f.check()
	case extension == content.Minds.Extension:
		r.words = wordsOf(text)
		r.Marks = f.check()
	case slices.Contains(kinds.Folders, f.Folder):
		r.Marks = f.check()
	}
	return r
}

var warningPlace = regexp.MustCompile(`^(.+?):(\d+): (.*)`)

func (f File) check() (marks []Mark) {
	found, _ := check.Project(f.Disk, f.Path, f.Limits, f.Embedded...) // A file that it refuses has no marks.
	isHere := func(file string) bool { return f.Disk.Abs(file) == f.Disk.Abs(f.Path) }
	for _, e := range found.Faults {
		if isHere(e.File) {
			marks = append(marks, MarkOf(e))
		}
	}
	for _, warning := range found.Warnings {
		if m := warningPlace.FindStringSubmatch(warning); m != nil && isHere(m[1]) {
			line, _ := strconv.Atoi(m[2])
			marks = append(marks, Mark{Line: line, Cause: m[3], IsWarning: true})
		}
	}
	slices.SortStableFunc(marks, func(a, b Mark) int { return a.Line - b.Line })
	return marks
}

// notCodeOrWord matches comments and strings too, to pass over them.
var notCodeOrWord = regexp.MustCompile(`--.*|"[^"\n]*"|'[^'\n]*'|([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*)`)

// wordsOf returns the names in a script, and each field with the name before it.
func wordsOf(script string) []string {
	words := map[string]bool{}
	for _, m := range notCodeOrWord.FindAllStringSubmatch(script, -1) {
		parts := strings.Split(m[1], ".")
		words[parts[0]] = true
		for i := range len(parts) - 1 {
			words[parts[i]+"."+parts[i+1]] = true
		}
	}
	return slices.Sorted(maps.Keys(words))
}

func symbolsOf(project *content.Project, file content.File) (symbols []Symbol) {
	parts := strings.SplitN(file.Text, "+++", 3)
	grid := parts[len(parts)-1]
	ranks := map[rune]int{}
	for char, kind := range mapfile.Symbols(project, file) {
		symbol := Symbol{Char: char, Name: kind.Name}
		switch {
		case kind.Race != nil:
			symbol.Fore = kind.Race.Color
		case kind.Item != nil:
			symbol.Fore = kind.Item.Color
		default:
			symbol.Fore, symbol.Back = kind.Terrain.Color, kind.Terrain.Background
		}
		ranks[char] = symbolRank(kind, strings.ContainsRune(grid, char))
		if !unicode.IsSpace(char) {
			symbols = append(symbols, symbol)
		}
	}
	slices.SortFunc(symbols, func(a, b Symbol) int {
		return cmp.Or(ranks[a.Char]-ranks[b.Char], cmp.Compare(a.Name, b.Name), cmp.Compare(a.Char, b.Char))
	})
	return symbols
}

// symbolRank puts the symbols that the user is likeliest to want at the top.
func symbolRank(kind *kinds.Kind, isUsed bool) int {
	reasons := []bool{isUsed, kind.OnDisk, kind.Terrain != nil || kind.Name == engine.PlayerRace, true}
	return slices.Index(reasons, true)
}
