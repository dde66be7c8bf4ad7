package tutor

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
)

// Map is the name of the map that a chapter is played on, if its project has one of that name.
const Map = "lesson"

// TaskHeading starts the heading of the part of a text that says what to do.
const TaskHeading = "Your task"

// Chapter is an entry of the manifest, with what its folder holds.
type Chapter struct {
	Folder string `toml:"folder"`
	Title  string `toml:"title"`
	// Keys and then Turns are what the picture and the preview play, with the settings in Set.
	Keys  string   `toml:"keys"`
	Turns int      `toml:"turns"`
	Set   []string `toml:"set"`
	// Mutants are settings, under each of which the reader's own tests must fail.
	Mutants []string `toml:"mutants"`

	Number int      `toml:"-"`
	Text   string   `toml:"-"` // the lesson, in Markdown
	Hints  []string `toml:"-"` // from the smallest to one that is nearly the answer

	course *Course
	checks string
	// These have texts by their paths in a project.
	given    map[string]string // what the reader is handed
	starter  map[string]string // that, over the checkpoint of the chapter before if the project grows
	solution map[string]string // what the task changes
}

func (ch *Chapter) String() string { return fmt.Sprintf("%d. %s", ch.Number, ch.Title) }

// IsLast reports whether the course ends with the chapter.
func (ch *Chapter) IsLast() bool { return ch.Number == len(ch.course.Chapters) }

var leadingNumber = regexp.MustCompile(`^\d+-`)

// key is the chapter's name in the progress: that of its folder, without the number.
func (ch *Chapter) key() string { return leadingNumber.ReplaceAllString(ch.Folder, "") }

var hintStart = regexp.MustCompile(`(?m)^(\d+[.)]|[-*•])[\t\p{Zs}]`)

// splitHints takes the items of a list. A text without one is a single hint, less its heading.
func splitHints(markdown string) (hints []string) {
	items := hintStart.Split(markdown, -1)
	if len(items) > 1 {
		items = items[1:]
	} else if strings.HasPrefix(markdown, "#") {
		_, items[0], _ = strings.Cut(markdown, "\n")
	}
	for _, item := range items {
		if words := strings.Fields(item); len(words) > 0 {
			hints = append(hints, strings.Join(words, " "))
		}
	}
	return hints
}

// allChecks is the chapter's file of tests, after the course's common Lua.
func (ch *Chapter) allChecks() string {
	if ch.course.common == "" {
		return ch.checks
	}
	return strings.TrimSuffix(ch.course.common, "\n") + "\n" + ch.checks
}

// givenFiles is what the reader is handed, as a project's files.
func (ch *Chapter) givenFiles() fs.FS { return files.InMemory(ch.given).Sub(".") }

// Checkpoint is the text of each file of the project once the chapter is solved, by its path.
func (ch *Chapter) Checkpoint() map[string]string {
	texts := map[string]string{}
	maps.Copy(texts, ch.starter)
	maps.Copy(texts, ch.solution)
	return texts
}

// answerPaths are those of the files that the solution changes, in order.
func (ch *Chapter) answerPaths() []string { return slices.Sorted(maps.Keys(ch.solution)) }

// solutionText is the text of each file that the solution changes, under its name.
func (ch *Chapter) solutionText() string {
	var parts []string
	for _, name := range ch.answerPaths() {
		parts = append(parts, "── "+name+" ──\n"+ch.solution[name])
	}
	return strings.Join(parts, "\n")
}
