package view

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	mdtext "github.com/yuin/goldmark/text"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Line is a line of a text, in one ink.
type Line struct {
	Text string
	screen.Ink
}

var inkCode = screen.Ink{Fore: engine.LightCyan, Back: engine.Blue}

// Markdown lays out headings, paragraphs, lists and blocks of code, in so many columns.
func Markdown(source string, columns int) (lines []Line) {
	raw := []byte(source)
	add := func(words, bullet string, ink screen.Ink) {
		prefix := bullet
		for _, line := range text.Wrap(words, max(1, columns-len(bullet))) {
			lines = append(lines, Line{prefix + line, ink})
			prefix = strings.Repeat(" ", len(bullet))
		}
	}
	document := goldmark.DefaultParser().Parse(mdtext.NewReader(raw))
	for block := document.FirstChild(); block != nil; block = block.NextSibling() {
		switch block := block.(type) {
		case *ast.Heading:
			add(inline(block, raw), "", inkBoxTitle)
		case *ast.FencedCodeBlock:
			for line := range strings.Lines(string(block.Lines().Value(raw))) {
				lines = append(lines, Line{"  " + strings.TrimRight(line, "\n"), inkCode})
			}
		case *ast.List:
			number := block.Start
			for item := block.FirstChild(); item != nil; item = item.NextSibling() {
				bullet := "- "
				if block.IsOrdered() {
					bullet = strconv.Itoa(number) + ". "
				}
				add(inline(item, raw), bullet, inkBoxText)
				number++
			}
		case *ast.HTMLBlock:
			continue
		default:
			add(inline(block, raw), "", inkBoxText)
		}
		lines = append(lines, Line{})
	}
	return lines
}

// inline keeps the backquotes, which are all that sets code apart within a line.
func inline(node ast.Node, raw []byte) (words string) {
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		switch child := child.(type) {
		case *ast.Text:
			words += string(child.Value(raw))
			if child.SoftLineBreak() {
				words += " "
			}
		case *ast.CodeSpan:
			words += "`" + inline(child, raw) + "`"
		default:
			words += inline(child, raw)
		}
	}
	return words
}
