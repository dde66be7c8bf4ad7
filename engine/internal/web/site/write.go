package site

import (
	"io/fs"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/web/build"
)

var wrote = files.StartsWith(`<meta name="generator" content="monsterm publish">`)

// IsPage reports whether a name asks for one page, and not for a folder.
func IsPage(out string) bool {
	return slices.Contains([]string{".html", ".htm"}, strings.ToLower(filepath.Ext(out)))
}

// Claim refuses a page or a folder that has something in it which publish did not write. Hidden files, such as those
// of a repository, do not count. Release must follow.
func Claim(disk files.Disk, out string) (*files.Claims, error) {
	index := files.Output{Option: "--out", Path: out, Sort: "page that publish wrote", Wrote: wrote}
	if IsPage(out) {
		return disk.Claim(index)
	}
	index.Path = filepath.Join(out, indexFile)
	isVisible := func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }
	if disk.IsFile(out) || slices.ContainsFunc(disk.List(out), isVisible) && !disk.Matches(index.Path, wrote) {
		return nil, fault.Place{File: out}.Errorf("this is there already, and publish did not write it").
			Fix("Give --out a new or an empty folder.")
	}
	if err := disk.MkdirAll(out, 0o777); err != nil {
		return nil, fault.Unwritable(out, err)
	}
	return disk.Claim(index)
}

// Write is for what has been claimed. It returns how many bytes a visitor loads. In a folder it leaves alone any file
// that has been added to the site.
func (c Contents) Write(disk files.Disk, out string, program *build.Program) (size int, err error) {
	if IsPage(out) {
		page := c.Page(program)
		return len(page), disk.Replace(out, page)
	}
	site := c.Site(program)
	for _, name := range site.Paths() { // The index comes first, so a folder that is cut short is known for ours.
		if err := disk.Replace(filepath.Join(out, name), []byte(site[name])); err != nil {
			return 0, err
		}
		size += len(site[name])
	}
	return size, nil
}

// Handler serves a site's files, and nothing else.
func Handler(site bundle.Files) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = indexFile
		}
		if contents, found := site[name]; found {
			http.ServeContent(w, r, name, time.Time{}, strings.NewReader(contents))
		} else {
			http.NotFound(w, r)
		}
	})
}
