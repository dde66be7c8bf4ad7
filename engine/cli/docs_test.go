package cli

import (
	"cmp"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the expected output in the docs and in testdata")

var (
	// A code block, and the path in backquotes that ends the line above it, if any.
	codeBlock   = regexp.MustCompile("(?s)(?:`([^`\\s]+)`:\n\n)?```(\\w*)\n(.*?)```")
	link        = regexp.MustCompile(`\]\(([^)#]*)#?([^)]*)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
	shellWord   = regexp.MustCompile(`"([^"]*)"|(\S+)`)
)

// TestDocs follows each page in an empty folder. It writes each block that has
// a path, runs the commands of sh blocks, and compares those of console blocks.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		if !strings.Contains(string(readme), "(docs/"+filepath.Base(page)+")") {
			t.Errorf("the README does not lead to %s", page)
		}
	}
	examples, _ := filepath.Glob("../../examples/*/README.md")
	for _, page := range slices.Concat(pages, examples, []string{"../../README.md", "../../tutorials/README.md"}) {
		t.Run(strings.TrimPrefix(filepath.ToSlash(page), "../../"), func(t *testing.T) {
			t.Parallel()
			followPage(t, page)
		})
	}
}

// TestTheCoursesCommands runs them in the folder where the reader started, once the chapter is solved.
func TestTheCoursesCommands(t *testing.T) {
	shellBlock := regexp.MustCompile("(?s)```sh\n(.*?)```")
	found := 0
	for course, pattern := range map[string]string{"monsters": "*", "lua": "lua/*", "roguelike": "roguelike/*"} {
		pages, _ := filepath.Glob("../../tutorials/" + pattern + "/README.md")
		if len(pages) == 0 {
			t.Errorf("no chapter of %s was found", course)
		}
		for _, page := range pages {
			folder := filepath.Base(filepath.Dir(page))
			raw, _ := os.ReadFile(page)
			blocks := shellBlock.FindAllStringSubmatch(string(raw), -1)
			found += len(blocks)
			t.Run(course+"/"+folder, func(t *testing.T) {
				t.Parallel()
				followLinks(t, page, string(raw))
				r := reader{t, t.TempDir()}
				for i, m := range blocks {
					if i == 0 {
						r.commands("monsterm learn checkpoint " + folder + " --course " + course)
					}
					r.commands(m[1])
				}
			})
		}
	}
	if found == 0 {
		t.Error("no commands were found")
	}
}

func followLinks(t *testing.T, page, text string) {
	for _, m := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
		path := filepath.Join(filepath.Dir(page), cmp.Or(m[1], filepath.Base(page)))
		_, err := os.Stat(path)
		target, _ := os.ReadFile(path)
		anchored := m[2] == "" || slices.Contains(anchors(string(target)), m[2])
		if (err != nil || !anchored) && !strings.Contains(m[1], "://") {
			t.Errorf("%s has a dead link: %s", page, m[0])
		}
	}
}

// anchors returns the names by which links reach a page's headings.
func anchors(page string) (names []string) {
	for _, m := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-"))
	}
	return names
}

func followPage(t *testing.T, page string) {
	raw, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	followLinks(t, page, string(raw))
	r := reader{t, t.TempDir()}
	current := codeBlock.ReplaceAllStringFunc(string(raw), func(block string) string {
		m := codeBlock.FindStringSubmatch(block)
		switch path, language, body := m[1], m[2], m[3]; {
		case language == "console":
			return strings.Replace(block, body, r.transcript(body), 1)
		case language == "sh":
			r.commands(body)
		case path != "":
			r.write(path, body)
		case language != "text" && filepath.Base(page) != "reference.md": // whose examples package script runs
			t.Errorf("nothing runs this block:\n%s", block)
		}
		return block
	})
	if current != string(raw) && (!*update || os.WriteFile(page, []byte(current), 0o666) != nil) {
		t.Errorf("the output on this page is out of date; run go test ./engine/cli -run Docs -update\n%s", current)
	}
}

// reader is someone who follows a page.
type reader struct {
	t   *testing.T
	dir string
}

func (r *reader) write(name, text string) {
	path := filepath.Join(r.dir, name)
	if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, []byte(text), 0o666) != nil {
		r.t.Fatal("cannot write", path)
	}
}

func (r *reader) run(line string) (string, error) {
	var words []string
	line, _, _ = strings.Cut(line, " # ")
	for _, m := range shellWord.FindAllStringSubmatch(strings.Replace(line, "go run .", "monsterm", 1), -1) {
		words = append(words, m[1]+m[2])
	}
	switch {
	case len(words) == 0 || words[0] == "go": // .ci/run has these
		return "", nil
	case words[0] == "cd":
		r.dir = filepath.Join(r.dir, words[1])
		return "", nil
	}
	withStandInWasm()
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = r.dir
	out, err := cmd.CombinedOutput()
	return strings.ReplaceAll(string(out), string(filepath.Separator), "/"), err
}

func (r *reader) commands(body string) {
	for line := range strings.Lines(body) {
		if out, err := r.run(line); err != nil {
			r.t.Errorf("%s%s%v", line, out, err)
		}
	}
}

func (r *reader) transcript(body string) (current string) {
	for line := range strings.Lines(body) {
		if command, ok := strings.CutPrefix(line, "$ "); ok {
			out, _ := r.run(command)
			current += line + out
		}
	}
	return current
}
