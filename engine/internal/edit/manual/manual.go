// Package manual finds pages and entries in the embedded docs. It draws nothing.
package manual

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"monsterm/docs"
)

// The pages that code refers to. Contents is made from the others.
const (
	Contents  = "contents.md"
	Editor    = "editor.md"
	Formats   = "formats.md"
	Lua       = "lua-in-brief.md"
	Reference = "reference.md"
)

// Topic is a place in the manual.
type Topic struct {
	Page    string
	Heading string // as links name it, or "" for the top
	Row     string // the first cell of a row in a table below that heading, as it is shown; or ""
}

// Follow returns the topic that a link on a page leads to, and reports whether that is in the manual.
func Follow(page, link string) (Topic, bool) {
	target, heading, _ := strings.Cut(link, "#")
	if _, inDocs, found := strings.Cut(target, "docs/"); found {
		page = inDocs
	} else if target != "" {
		page = target
	}
	return Topic{Page: page, Heading: heading}, Text(page) != ""
}

// Text is a page in Markdown, or "" if there is none of that name.
func Text(page string) string {
	if page == Contents {
		return contents()
	}
	raw, _ := fs.ReadFile(docs.Files, page)
	return strings.ReplaceAll(string(raw), "\r\n", "\n")
}

func pages() []string {
	names, _ := fs.Glob(docs.Files, "*.md") // The pattern is sound.
	return names
}

func titleOf(page string) string {
	first, _, _ := strings.Cut(Text(page), "\n")
	return strings.TrimPrefix(first, "# ")
}

func contents() string {
	var items []string
	for _, page := range pages() {
		items = append(items, fmt.Sprintf("- [%s](%s)\n", titleOf(page), page))
	}
	slices.Sort(items)
	return "# The manual\n\n" + strings.Join(items, "")
}

var notInAnchor = regexp.MustCompile(`[^\w -]`)

// Anchor is the name by which links reach a heading.
func Anchor(heading string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}

// eachLine goes through the lines of a page, each with the heading that it is under.
func eachLine(page string, visit func(heading, line string)) {
	heading, inCode := "", false
	for line := range strings.SplitSeq(Text(page), "\n") {
		inCode = inCode != strings.HasPrefix(line, "```")
		if !inCode && strings.HasPrefix(line, "#") {
			heading = strings.TrimLeft(line, "# ")
		}
		visit(heading, line)
	}
}

// Search returns a page in Markdown, with a link to each section that has some words.
func Search(words string) string {
	var inHeadings, inText []string
	has := func(s string) bool { return strings.Contains(strings.ToLower(s), strings.ToLower(words)) }
	for _, page := range pages() {
		last := ""
		eachLine(page, func(heading, line string) {
			if heading == last || !has(line) {
				return
			}
			last = heading
			item := fmt.Sprintf("- [%s](%s#%s), in %s\n", heading, page, Anchor(heading), titleOf(page))
			if has(heading) {
				inHeadings = append(inHeadings, item)
			} else {
				inText = append(inText, item)
			}
		})
	}
	found := strings.Join(append(inHeadings, inText...), "")
	if found == "" {
		found = "No page has these words."
	}
	return "# Found in the manual\n\n" + found
}

// Entry is a name in code in the first cell of a table's row.
type Entry struct {
	Topic
	Name  string // such as "math.floor", for the code `math.floor(x)`
	Usage string // all of that code
	Text  string // the row's last cell
}

var (
	codeSpan = regexp.MustCompile("`(\\[?([A-Za-z_][\\w.]*)[^`]*)`")
	link     = regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)
)

// Plain is a line of Markdown without its links and backquotes.
func Plain(markdown string) string {
	return strings.ReplaceAll(link.ReplaceAllString(markdown, "$1"), "`", "")
}

// Entries returns those of the page Formats or Lua, in order.
func Entries(page string) []Entry { return entriesByPage()[page] }

var entriesByPage = sync.OnceValue(func() map[string][]Entry {
	entries := map[string][]Entry{}
	for _, page := range []string{Formats, Lua} {
		eachLine(page, func(heading, line string) {
			if !strings.HasPrefix(line, "| `") {
				return
			}
			cells := strings.Split(strings.Trim(line, "| "), " | ")
			topic := Topic{Page: page, Heading: Anchor(heading), Row: Plain(cells[0])}
			for _, code := range codeSpan.FindAllStringSubmatch(cells[0], -1) {
				entries[page] = append(entries[page], Entry{topic, code[2], code[1], Plain(cells[len(cells)-1])})
			}
		})
	}
	return entries
})

// Find returns the entry of a name under a heading.
func Find(page, name, heading string) (Entry, bool) {
	for _, e := range Entries(page) {
		if e.Name == name && e.Heading == heading {
			return e, true
		}
	}
	return Entry{}, false
}
