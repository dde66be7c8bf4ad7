package api

import (
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// The most that one call into Lua may read. Like every other budget these start afresh with each call, so that
// no result depends on earlier seeds, on turns that were undone, or on whether the run went on from a save.
const (
	maxFilesRead = 1000
	maxLinesRead = 2_000_000
)

// bytesPerLine makes long lines count as several.
const bytesPerLine = 100

// fileReads is what one call into Lua has read.
type fileReads struct {
	call  int // the Machine's number for that call
	files map[string]bool
	lines int
}

// add counts a file against the call's limits, unless it has been counted already.
func (r *fileReads) add(name string, lines int) {
	if r.files[name] {
		return
	}
	if len(r.files) == maxFilesRead || r.lines+lines > maxLinesRead {
		panic(fault.Errorf("a game may read %d files and %d lines in one call", maxFilesRead, maxLinesRead).
			Fix("Give it a shorter file, or read each file when it is needed."))
	}
	r.files[name] = true
	r.lines += lines
}

// textFile is a file that has been split into lines.
type textFile struct {
	lines  data.Table
	weight int // its lines, as the limit counts them
}

// textCache holds the files that were read lately. It saves time, and changes no charge and no result.
type textCache struct {
	files  map[string]textFile
	weight int
}

// put adds a file. A cache that holds as much as one call may read is emptied first.
func (c *textCache) put(name string, file textFile) {
	if c.files == nil || len(c.files) == maxFilesRead || c.weight+file.weight > maxLinesRead {
		*c = textCache{files: map[string]textFile{}}
	}
	c.files[name] = file
	c.weight += file.weight
}

// LinesResult is a list of strings that a script cannot change.
var LinesResult = Output[data.Table]{newType("string[]"), func(results Results, lines data.Table) {
	results.ReadOnly(ReadOnly{lines, "the lines of a file", "Copy the ones that you need."})
}}

func readLines(c *Context, name string) data.Table {
	c.Charge(100 + len(name))
	if c.reads.files == nil || c.reads.call != c.Calls() {
		c.reads = fileReads{call: c.Calls(), files: map[string]bool{}}
	}
	return c.linesOf(name)
}

// linesOf returns the lines of a file, and counts them against the running call's limits.
func (c *Context) linesOf(name string) data.Table {
	if file, cached := c.texts.files[name]; cached {
		c.reads.add(name, file.weight)
		return file.lines
	}
	name = strings.Clone(name) // It may be a slice of a huge string.
	whole, err := c.Project.Text(name)
	if err != nil {
		panic(fault.Of(err))
	}
	weight := strings.Count(whole, "\n") + len(whole)/bytesPerLine
	c.reads.add(name, weight)
	var values []data.Value
	for line := range strings.Lines(whole) {
		values = append(values, data.String(strings.TrimRight(line, " \t\n")))
	}
	lines := data.List(values...)
	c.texts.put(name, textFile{lines, weight})
	return lines
}
