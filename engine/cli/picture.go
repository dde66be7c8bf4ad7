package cli

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/picture"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// camera takes the picture of --picture.
type camera struct {
	draft  *files.Draft
	moving bool // it is a GIF of the whole run, and not a PNG of its end
	reveal bool
	film   *picture.Film // nil until a GIF has its first frame
	size   screen.Rect   // of the first frame, which the others keep
	read   int           // the messages that earlier frames had
	err    error         // of the game's draw
}

// pictureOutput is the file of --picture, to be claimed. The path may be "".
func pictureOutput(path string) (files.Output, error) {
	if path != "" && !isGIF(path) && !strings.EqualFold(filepath.Ext(path), ".png") {
		return files.Output{}, fault.Place{File: path}.Errorf("the extension names no sort of picture").
			Fix("End the name with .png for the end state, or .gif for the whole run.")
	}
	return files.Output{Option: "--picture", Path: path, Sort: "picture that monsterm drew", Wrote: picture.Wrote}, nil
}

func isGIF(path string) bool { return strings.EqualFold(filepath.Ext(path), ".gif") }

func openCamera(path string, reveal bool) (*camera, error) {
	draft, err := disk.NewDraft(path)
	if err != nil {
		return nil, err
	}
	return &camera{draft: draft, moving: isGIF(path), reveal: reveal}, nil
}

func (c *camera) frame(run *session.Run) *screen.Frame {
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: c.read}
	scene.Canvas, c.err = run.Draw()
	if errors.Is(c.err, session.ErrStopped) {
		c.err = nil // the run will say so itself
	}
	c.size = cmp.Or(c.size, scene.Snug())
	c.read = run.World.MessageCount()
	f := screen.NewFrame(c.size.Width, c.size.Height)
	scene.Still(f, c.reveal)
	return f
}

// watch is called at the start of a run, and after each step.
func (c *camera) watch(run *session.Run) (goOn bool) {
	if c == nil || !c.moving {
		return true
	}
	if c.film == nil {
		c.film = picture.NewFilm(c.draft, cmp.Or(run.World.Rules().Ticks, 8))
	}
	c.film.Add(c.frame(run))
	return c.err == nil
}

// finish writes the file. A run that failed gets no PNG, but keeps its GIF, which shows how that came about.
func (c *camera) finish(run *session.Run, failed bool) error {
	switch {
	case c.film != nil:
		return fault.Join(c.draft.Keep(c.film.End()), c.err)
	case failed:
		c.draft.Discard()
		return nil
	}
	return fault.Join(c.draft.Keep(picture.WritePNG(c.draft, c.frame(run))), c.err)
}
