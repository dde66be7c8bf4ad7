package view

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	mdtext "github.com/yuin/goldmark/text"

	"monsterm/engine"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/ui/screen"
)

var (
	inkCode   = screen.Ink{Fore: engine.LightCyan, Back: engine.Blue}
	inkLink   = screen.Ink{Fore: engine.LightGreen, Back: engine.Blue}
	inkStrong = screen.Ink{Fore: engine.Yellow, Back: engine.Blue}
)

// Prose is a text that has been laid out in lines.
type Prose struct {
	Lines []Line
	Links []string // where each link leads, in order
}

// String is the prose without its colours.
func (p Prose) String() string {
	var out strings.Builder
	for _, line := range p.Lines {
		out.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return out.String()
}

// Markdown lays out headings, paragraphs, lists, tables and blocks of code, in so many columns.
func Markdown(source string, columns int) Prose { return layOut(source, columns, "") }

// MarkdownText is Markdown for where there are no colours, so that code within a line keeps its backquotes.
func MarkdownText(source string, columns int) string { return layOut(source, columns, "`").String() }

type layout struct {
	Prose
	source    []byte
	codeQuote string
}

func layOut(source string, columns int, codeQuote string) Prose {
	l := &layout{source: []byte(source), codeQuote: codeQuote}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	l.Lines = l.blocks(parser.Parse(mdtext.NewReader(l.source)), max(1, columns))
	return l.Prose
}

// blocks lays out a node's children, with a blank line after each but those of a tight list.
func (l *layout) blocks(parent ast.Node, columns int) (lines []Line) {
	for block := parent.FirstChild(); block != nil; block = block.NextSibling() {
		laidOut := l.block(block, columns)
		lines = append(lines, laidOut...)
		if _, isTight := block.(*ast.TextBlock); !isTight && len(laidOut) > 0 {
			lines = append(lines, Line{})
		}
	}
	return lines
}

func (l *layout) block(node ast.Node, columns int) []Line {
	switch block := node.(type) {
	case *ast.Heading:
		whole := l.inline(block, letter{Ink: inkBoxTitle})
		lines := whole.wrap(columns)
		lines[0].Heading = whole.String()
		return lines
	case *ast.FencedCodeBlock:
		return codeLines(string(block.Lines().Value(l.source)), syntax.Named(string(block.Language(l.source))), columns)
	case *ast.CodeBlock:
		return codeLines(string(block.Lines().Value(l.source)), syntax.PlainText, columns)
	case *ast.List:
		return l.list(block, columns)
	case *ast.Blockquote:
		return indented(trimmed(l.blocks(block, max(1, columns-2))), "│ ", "│ ")
	case *table.Table:
		return l.table(block, columns)
	case *ast.HTMLBlock, *ast.LinkReferenceDefinition:
		return nil
	}
	return l.inline(node, letter{Ink: inkBoxText}).wrap(columns)
}

func (l *layout) list(list *ast.List, columns int) (lines []Line) {
	number := list.Start
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		bullet := "- "
		if list.IsOrdered() {
			bullet = strconv.Itoa(number) + ". "
		}
		inside := l.blocks(item, max(1, columns-len(bullet)))
		lines = append(lines, indented(inside, bullet, strings.Repeat(" ", len(bullet)))...)
		number++
	}
	return trimmed(lines)
}

// codeLines breaks a line that is too long, so that no code is hidden.
func codeLines(code string, language syntax.Language, columns int) (lines []Line) {
	var state syntax.State
	for row := range strings.Lines(code) {
		var spans []syntax.Span
		spans, state = language.Line(strings.TrimRight(row, "\r\n"), state)
		var line Line
		for _, span := range spans {
			ink := styleInks[span.Style]
			if span.Style <= syntax.Name || span.Style == syntax.Grid {
				ink = inkCode
			}
			line.add(span.Text, letter{Ink: ink})
		}
		lines = append(lines, indented(line.wrap(max(1, columns-2)), "  ", "  ")...)
	}
	return lines
}

// inline joins the text within a block, in the look of a sample unless it has one of its own.
func (l *layout) inline(node ast.Node, look letter) (line Line) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		inner, quote := look, ""
		switch child := child.(type) {
		case *ast.Text:
			line.add(string(child.Value(l.source)), look)
			if child.SoftLineBreak() || child.HardLineBreak() {
				line.add(" ", look)
			}
		case *ast.RawHTML:
			line.add(string(child.Segments.Value(l.source)), look)
		case *ast.AutoLink:
			line.add(string(child.URL(l.source)), look)
		case *ast.CodeSpan:
			quote = l.codeQuote
			if look.link == 0 {
				inner.Ink = inkCode
			}
		case *ast.Emphasis:
			inner.Ink = inkStrong
		case *ast.Link:
			l.Links = append(l.Links, string(child.Destination))
			inner = letter{Ink: inkLink, link: len(l.Links)}
		}
		line.add(quote, inner)
		line.letters = append(line.letters, l.inline(child, inner).letters...)
		line.add(quote, inner)
	}
	return line
}

func (l *layout) table(t *table.Table, columns int) (lines []Line) {
	const gap = 2
	var rows [][]Line
	widths := make([]int, len(t.Alignments))
	for row := t.FirstChild(); row != nil; row = row.NextSibling() {
		look := letter{Ink: inkBoxText}
		if len(rows) == 0 {
			look.Ink = inkBoxTitle
		}
		var cells []Line
		for cell := row.FirstChild(); cell != nil && len(cells) < len(widths); cell = cell.NextSibling() {
			whole := l.inline(cell, look)
			widths[len(cells)] = max(widths[len(cells)], len(whole.letters))
			cells = append(cells, whole)
		}
		rows = append(rows, cells)
	}
	narrow(widths, columns-gap*(len(widths)-1))
	for _, cells := range rows {
		lines = append(lines, sideBySide(cells, widths, gap)...)
	}
	return lines
}

// narrow takes from the widest of a table's columns until they all fit.
func narrow(widths []int, room int) {
	for {
		widest, sum := 0, 0
		for i, w := range widths {
			sum += w
			if w > widths[widest] {
				widest = i
			}
		}
		if sum <= room || widths[widest] <= 1 {
			return
		}
		widths[widest]--
	}
}

func sideBySide(cells []Line, widths []int, gap int) []Line {
	lines := []Line{{}}
	start := 0
	for i, cell := range cells {
		for row, part := range cell.wrap(max(1, widths[i])) {
			if row == len(lines) {
				lines = append(lines, Line{})
			}
			lines[row].add(strings.Repeat(" ", max(0, start-len(lines[row].letters))), letter{Ink: inkBoxText})
			lines[row].letters = append(lines[row].letters, part.letters...)
		}
		start += widths[i] + gap
	}
	if len(cells) > 0 {
		lines[0].Row = cells[0].String()
	}
	return lines
}

// Paragraphs lays out plain text.
func Paragraphs(words string, columns int) (p Prose) {
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(words, "\t", "  "), "\n") {
		var line Line
		line.add(paragraph, letter{Ink: inkBoxText})
		p.Lines = append(p.Lines, line.wrap(max(1, columns))...)
	}
	return p
}
