// Package page is what monsterm's HTML pages share: their head and their look. Such a page needs no other file, runs
// no script, and shows users' text as text.
package page

import (
	_ "embed"
	"html/template"
	"io"

	"monsterm/engine/internal/base/files"
)

//go:embed head.html
var head string

// Write fills in a template, which starts with {{template "head" TITLE}}.
func Write[T any](out io.Writer, source string, values T) error {
	whole := template.Must(template.New("page").Parse(source))
	template.Must(whole.New("head").Parse(head))
	return whole.Execute(out, values)
}

// Wrote reports whether a file is such a page.
func Wrote(file io.Reader) bool {
	return files.StartsWith(`<meta name="generator" content="monsterm">`)(file)
}
