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

// pictureFile is the PNG or the GIF of --picture.
type pictureFile struct {
	draft    *files.Draft
	animated bool // it is a GIF of the whole run, and not a PNG of its end
	reveal   bool
	gif      *picture.GIFWriter // nil until a GIF has its first frame
	size     screen.Rect        // of the first frame, which the others keep
	read     int                // the messages that earlier frames had
	err      error              // of the game's draw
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

func openPictureFile(path string, reveal bool) (*pictureFile, error) {
	draft, err := disk.NewDraft(path)
	if err != nil {
		return nil, err
	}
	return &pictureFile{draft: draft, animated: isGIF(path), reveal: reveal}, nil
}

func (p *pictureFile) frame(run *session.Run) *screen.Frame {
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: p.read}
	scene.Canvas, p.err = run.Draw()
	if errors.Is(p.err, session.ErrStopped) {
		p.err = nil // the run will say so itself
	}
	p.size = cmp.Or(p.size, scene.PictureSize())
	p.read = run.World.MessageCount()
	f := screen.NewFrame(p.size.Width, p.size.Height)
	scene.DrawPicture(f, p.reveal)
	return f
}

// watch is called at the start of a run, and after each step.
func (p *pictureFile) watch(run *session.Run) (goOn bool) {
	if p == nil || !p.animated {
		return true
	}
	if p.gif == nil {
		p.gif = picture.NewGIFWriter(p.draft, cmp.Or(run.World.Rules().Ticks, 8))
	}
	p.gif.Add(p.frame(run))
	return p.err == nil
}

// finish writes the file. A run that failed gets no PNG, but keeps its GIF, which shows how that came about.
func (p *pictureFile) finish(run *session.Run, failed bool) error {
	switch {
	case p.gif != nil:
		return fault.Join(p.draft.Keep(p.gif.End()), p.err)
	case failed:
		p.draft.Discard()
		return nil
	}
	return fault.Join(p.draft.Keep(picture.WritePNG(p.draft, p.frame(run))), p.err)
}
