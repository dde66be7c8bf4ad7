package site

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"golang.org/x/image/font/gofont/gomono"

	"monsterm/engine"
	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/web/build"
	"monsterm/engine/internal/web/workspace"
)

//go:embed page
var pageFiles embed.FS

// scripts are joined in this order. They are no modules, since a page on the disk can import none.
var scripts = []string{"display.js", "reader.js", "keyboard.js", "pointer.js", "store.js", "main.js"}

// The files of a site. The names end in .bin, since some hosts would unpack a .gz on the way, and others not.
const (
	indexFile   = "index.html"
	programFile = "monsterm.bin"
	projectFile = "project.bin"
)

// payload is some gzipped bytes that the page fetches.
type payload struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
}

// settings is all that the page's script is told. It goes into the page as data.
type settings struct {
	Opening workspace.Opening `json:"opening"`
	Palette []string          `json:"palette"`
	Worker  string            `json:"worker"` // its script
	Font    payload           `json:"font"`
	Program payload           `json:"program"`
	Project payload           `json:"project"`
}

// Site returns the files of a static site.
func (c Contents) Site(program *build.Program) bundle.Files {
	site := bundle.Files{}
	index := c.page(program, func(name string, packed []byte) payload {
		site[name] = string(packed)
		// The digest keeps a cache from pairing a new page with an old file.
		return payload{URL: name + "?" + text.Digest(site[name]), Size: len(packed)}
	})
	site[indexFile] = string(index)
	return site
}

// Page returns one page that holds everything.
func (c Contents) Page(program *build.Program) []byte { return c.page(program, inline) }

func inline(_ string, packed []byte) payload {
	return payload{URL: "data:application/gzip;base64," + base64.StdEncoding.EncodeToString(packed), Size: len(packed)}
}

func pageFile(name string) string {
	raw, _ := fs.ReadFile(pageFiles, "page/"+name) // It is embedded.
	// A browser hashes a script with these line ends, whichever a checkout has given it.
	return strings.ReplaceAll(string(raw), "\r\n", "\n")
}

func (c Contents) page(program *build.Program, place func(name string, packed []byte) payload) []byte {
	s := settings{
		Opening: c.Opening,
		Worker:  string(program.Loader) + pageFile("worker.js"),
		Font:    inline("", build.Gzip(gomono.TTF)),
		Program: place(programFile, program.Wasm),
		Project: place(projectFile, build.Gzip(workspace.Pack(c.Files))),
	}
	for color := range engine.Color(16) {
		r, g, b := color.RGB()
		s.Palette = append(s.Palette, fmt.Sprintf("#%02x%02x%02x", r, g, b))
	}
	script := `"use strict";` + "\n"
	for _, name := range scripts {
		script += pageFile(name)
	}
	sum := sha256.Sum256([]byte(script))
	values := struct {
		Title, Licences string
		Hash            string
		Script          template.JS
		Style           template.CSS
		Settings        settings
	}{
		Title:    c.Title,
		Licences: string(program.Licences),
		Hash:     base64.StdEncoding.EncodeToString(sum[:]),
		Script:   template.JS(script),
		Style:    template.CSS(pageFile("style.css")),
		Settings: s,
	}
	var page bytes.Buffer
	_ = template.Must(template.New("").Parse(pageFile(indexFile))).Execute(&page, values) // It writes to memory.
	return page.Bytes()
}
