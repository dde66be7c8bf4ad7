package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/picture"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// pictureFlags ask for a picture.
type pictureFlags struct {
	Picture string `completion-predictor:"file" placeholder:"FILE" help:"@result_picture"`
	Cell    *count `placeholder:"N" help:"@result_cell"`
	Every   *count `placeholder:"N" help:"Give the .gif a frame for every N-th turn, and for the last."`
}

// pictureFile is the PNG or the GIF of --picture.
type pictureFile struct {
	draft    *files.Draft
	animated bool // it is a GIF of the whole run, and not a PNG of its end
	reveal   bool
	cell     int                // the side of a cell in pixels, or 0 for the screen as it is
	every    int                // the turns from one frame to the next, or 0 for a frame after each key
	gif      *picture.GIFWriter // nil until a GIF has its first frame
	size     screen.Rect        // of the first frame, which the others keep
	read     int                // the messages that earlier frames had
	turn     int                // of the last frame
	skipped  bool               // The run has gone on since the last frame.
	err      error              // of the game's draw
	tooLarge error              // or nil
}

// output is the file of --picture, to be claimed. Its path may be "".
func (f pictureFlags) output() (files.Output, error) {
	var err error
	switch {
	case f.Picture != "" && !isGIF(f.Picture) && !strings.EqualFold(filepath.Ext(f.Picture), ".png"):
		err = fault.Place{File: f.Picture}.Errorf("the extension names no sort of picture").
			Fix("End the name with .png for the end state, or .gif for the whole run.")
	case f.Cell != nil && f.Picture == "":
		err = fault.Errorf("--cell is for a picture, and none is asked for").Fix("Add --picture end.png.")
	case f.Cell != nil && (*f.Cell < 1 || *f.Cell > picture.LargestCell):
		err = fault.Errorf("--cell takes from 1 to %d pixels, not %d", picture.LargestCell, *f.Cell).
			Fix("For example: --cell 4")
	case f.Every != nil && !isGIF(f.Picture):
		err = fault.Errorf("--every is for the frames of a GIF, and none is asked for").Fix("Give --picture run.gif.")
	case f.Every != nil && *f.Every < 1:
		err = fault.Errorf("--every takes 1 turn or more").Fix("For example: --every 10")
	}
	const sort = "picture that monsterm drew"
	return files.Output{Option: "--picture", Path: f.Picture, Sort: sort, Wrote: picture.Wrote}, err
}

func isGIF(path string) bool { return strings.EqualFold(filepath.Ext(path), ".gif") }

func (f pictureFlags) create(reveal bool) (*pictureFile, error) {
	draft, err := disk.NewDraft(f.Picture)
	if err != nil {
		return nil, err
	}
	p := &pictureFile{draft: draft, animated: isGIF(f.Picture), reveal: reveal}
	if f.Cell != nil {
		p.cell = int(*f.Cell)
	}
	if f.Every != nil {
		p.every = int(*f.Every)
	}
	return p, nil
}

func (p *pictureFile) frame(run *session.Run) *screen.Frame {
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: p.read}
	scene.Canvas, p.err = run.Draw()
	if errors.Is(p.err, session.ErrStopped) {
		p.err = nil // the run will say so itself
	}
	p.read, p.turn, p.skipped = run.World.MessageCount(), run.World.Turn(), false
	if p.cell == 0 {
		p.size = cmp.Or(p.size, scene.PictureSize())
	} else {
		p.size = cmp.Or(p.size, scene.FieldSize())
	}
	f := screen.NewFrame(p.size.Width, p.size.Height)
	switch {
	case p.cell == 0:
		scene.DrawPicture(f, p.reveal)
	case p.cell < picture.SmallestGlyph:
		scene.DrawSquares(f, p.reveal)
	default:
		scene.DrawField(f, f.Rect, &view.Camera{Reveal: p.reveal})
	}
	return f
}

// fits reports whether a picture of so many cells is small enough, and notes the error if not.
func (p *pictureFile) fits(width, height int) bool {
	if max(width, height)*p.cell <= picture.LongestSide {
		return true
	}
	const form = "the picture would be %dx%d pixels, and a side may have at most %d"
	p.tooLarge = fault.Place{File: fmt.Sprint("--cell ", p.cell)}.
		Errorf(form, width*p.cell, height*p.cell, picture.LongestSide).
		Fix("Give --cell %d or less.", picture.LongestSide/max(width, height))
	return false
}

// watch is called at the start of a run, and after each step.
func (p *pictureFile) watch(run *session.Run) (goOn bool) {
	if p == nil || p.tooLarge != nil {
		return p == nil
	}
	isFirst := p.gif == nil && !p.skipped
	if isFirst && !p.fits(run.World.Width(), run.World.Height()) {
		return false
	}
	if !p.animated || !isFirst && p.every > 0 && run.World.Turn()/p.every == p.turn/p.every {
		p.skipped = true
		return true
	}
	f := p.frame(run)
	if isFirst {
		if !p.fits(f.Width, f.Height) { // The game may draw beyond its map.
			return false
		}
		p.gif = picture.NewGIFWriter(p.draft, cmp.Or(run.World.Rules().Ticks, 8), p.cell)
	}
	p.gif.Add(f)
	return p.err == nil
}

// finish writes the file. A run that failed gets no PNG, but keeps its GIF, which shows how that came about.
func (p *pictureFile) finish(run *session.Run, failed bool) error {
	switch {
	case p.gif != nil:
		if p.skipped && !failed {
			p.gif.Add(p.frame(run))
		}
		return fault.Join(p.draft.Keep(p.gif.End()), p.err)
	case failed || p.tooLarge != nil:
		p.draft.Discard()
		return p.tooLarge
	}
	f := p.frame(run)
	if !p.fits(f.Width, f.Height) { // The run may have ended in a larger area.
		return p.tooLarge
	}
	return fault.Join(p.draft.Keep(picture.WritePNG(p.draft, f, p.cell)), p.err)
}
