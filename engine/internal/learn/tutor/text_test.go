package tutor

// A chapter's first block of text is its picture, which -update draws. The commands in sh blocks are run by the tests
// of package cli. A block of lua, toml or map must be one of these:
//
//   - A quotation from the chapter's starter or checkpoint.
//   - A whole file, if the line above it ends with the file's path in backquotes and a colon. It must have no fault
//     when it is added to the checkpoint, with the files that the text has shown before it.
//   - A whole race.
//   - A mind, a game, or lines from inside one. It runs for a turn on the reference's map, and must print what its -->
//     comments say.
//   - Such Lua, marked "lua wrong". Its error must have each line of the block of text that follows.

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// block matches one of code, and the path that ends the line above it, if any.
var block = regexp.MustCompile("(?s)(?:`([\\w/]+\\.\\w+)`:\n\n)?```([\\w ]*)\n(.*?)```")

func TestThePictureIsCurrent(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch *Chapter) {
		shown := regexp.MustCompile("(?s)```text\n.*?```").FindString(ch.Text)
		current := "```text\n" + picture(t, solved(t, ch), ch) + "```"
		if shown != current && shown != "" && *update {
			page := filepath.Join(source, subfolderOf(ch.course.Name), ch.Folder, textFile)
			write(t, page, strings.Replace(ch.Text, shown, current, 1))
		} else if shown != current {
			t.Errorf("the picture is out of date; run go test ./engine/internal/learn/tutor -update\n%s", current)
		}
	})
}

func TestEachTextHasItsParts(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch *Chapter) {
		if !strings.HasPrefix(ch.Text, "# "+ch.String()+"\n") || len(ch.Hints) < 3 {
			t.Error("its title or its hints are missing")
		}
		for _, part := range []string{"\n## " + TaskHeading, "\n## Something further"} {
			if !strings.Contains(ch.Text, part) {
				t.Errorf("%q is missing", part)
			}
		}
		const firstScreen = 20
		lines := strings.Split(view.MarkdownText(ch.Text, 77), "\n")
		if !strings.Contains(strings.Join(lines[:min(firstScreen, len(lines))], "\n"), "The goal:") {
			t.Error("the goal is not on the first screen")
		}
	})
}

func TestTheExamplesInTheTextWork(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch *Chapter) {
		w := solved(t, ch)
		blocks := block.FindAllStringSubmatch(ch.Text, -1)
		for i, b := range blocks {
			switch path, language, body := b[1], b[2], b[3]; {
			case slices.Contains([]string{"text", "sh", "basic", "python"}, language):
			case language == "lua wrong" && i+1 < len(blocks):
				expectError(t, body, blocks[i+1][3])
			case isQuoted(ch, body):
			case path != "":
				put(t, w, ch, path, body)
				expectNoFaults(t, w.Project(ch))
			case language == "toml":
				put(t, w, ch, "races/shown.toml", body)
				expectNoFaults(t, w.Project(ch))
			case language == "lua":
				expectPrinted(t, ch, body)
			default:
				t.Errorf("nothing tries this block:\n%s", b[0])
			}
		}
	})
}

func isQuoted(ch *Chapter, snippet string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	texts := slices.AppendSeq(slices.Collect(maps.Values(ch.starter)), maps.Values(ch.solution))
	hasIt := func(text string) bool { return strings.Contains(squeeze(text), squeeze(snippet)) }
	return slices.ContainsFunc(texts, hasIt)
}

func expectPrinted(t *testing.T, ch *Chapter, snippet string) {
	want := captures(`--> (.*)`, strings.ReplaceAll(snippet, "\t", " "))
	if got, err := runSnippet(ch.Checkpoint(), snippet); err != nil || want != nil && !slices.Equal(got, want) {
		t.Errorf("this printed %q, %v:\n%s", got, err, snippet)
	}
}

var placeInError = regexp.MustCompile(`^\S+\.lua:\d+: |^ *\d+ \| `)

func expectError(t *testing.T, snippet, shown string) {
	_, err := runSnippet(nil, snippet)
	for line := range strings.Lines(shown) {
		words := strings.TrimSpace(placeInError.ReplaceAllString(line, ""))
		if !strings.Contains(fmt.Sprint(err), words) {
			t.Errorf("the error does not say %q:\n%v", words, err)
		}
	}
}

var (
	wholeMind = regexp.MustCompile(`(?m)^function think\(`)
	wholeGame = regexp.MustCompile(`(?m)^function (start|draw|tick|key|finish|on_\w+|game\.\w+)\(`)
	drawing   = regexp.MustCompile(`\b(locate|write|color|cls|box|bar)\(`)
	ruling    = regexp.MustCompile(`\b(spawn|hurt|heal|place|remove|message|set_terrain|give|win|lose)\(`)
)

// runSnippet returns what some Lua prints in a turn. It can use the modules among a project's files.
func runSnippet(project map[string]string, snippet string) (got []string, err error) {
	const mind, game = "scripts/snippet.lua", "scripts/games/classic.lua"
	texts := map[string]string{mind: "function think() end", "maps/example.map": script.ExampleMap}
	for name, text := range project {
		if strings.HasPrefix(name, "scripts/lib/") {
			texts[name] = text
		}
	}
	switch {
	case wholeMind.MatchString(snippet):
		texts[mind] = snippet
	case wholeGame.MatchString(snippet):
		texts[game] = snippet
	case drawing.MatchString(snippet):
		texts[game] = "function draw()\n" + snippet + "end"
	case ruling.MatchString(snippet):
		texts[game] = "function start()\n" + snippet + "end"
	default:
		texts[mind] = "function think(me)\n" + snippet + "end"
	}
	setup, err := session.Load(session.Options{
		Disk:  files.InMemory(texts),
		File:  "example",
		Set:   []string{"race.bat.ai=snippet"},
		Print: func(line string) { got = append(got, strings.ReplaceAll(line, "\t", " ")) },
	})
	if err != nil {
		return nil, err
	}
	run, err := setup.Start(1)
	if err == nil {
		err = run.Follow(nil, 1, nil)
	}
	if err == nil {
		_, err = run.Draw()
	}
	return got, err
}
