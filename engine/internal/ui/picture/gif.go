package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"monsterm/engine/internal/ui/screen"
)

// GIFWriter writes a GIF as its frames come, and holds only the last. Each has only the cells that changed.
type GIFWriter struct {
	out     io.Writer
	delay   int // in hundredths of a second
	side    int // as for WritePNG
	painter *painter
	last    *screen.Frame
	err     error
}

// NewGIFWriter returns a writer of so many frames a second, or as near as browsers allow. side is as for WritePNG.
func NewGIFWriter(out io.Writer, rate, side int) *GIFWriter {
	return &GIFWriter{out: out, delay: max(2, (100+rate/2)/rate), side: side}
}

// withTransparent is the palette and one more colour, for the cells that have not changed.
var withTransparent = append(slices.Clone(palette), color.RGBA{})

// Add takes the next frame, which must be of the first one's size and must not change later.
func (w *GIFWriter) Add(frame *screen.Frame) { w.add(frame, w.delay) }

func (w *GIFWriter) add(frame *screen.Frame, delay int) {
	if w.painter == nil {
		w.painter = newPainter(frame, w.side)
	}
	changed := func(x, y int) bool { return w.last == nil || w.last.At(x+1, y+1) != frame.At(x+1, y+1) }
	var cells image.Rectangle
	for i := range frame.Width * frame.Height {
		if x, y := i%frame.Width, i/frame.Width; changed(x, y) {
			cells = cells.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if cells.Empty() {
		cells = image.Rect(0, 0, 1, 1)
	}
	patch := image.NewPaletted(w.painter.pixels(cells), withTransparent)
	for i := range patch.Pix {
		patch.Pix[i] = uint8(len(palette))
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if changed(x, y) {
				w.painter.paint(patch, x, y, frame.At(x+1, y+1))
			}
		}
	}
	w.write(patch, w.painter.pixels(image.Rect(0, 0, frame.Width, frame.Height)).Max, delay)
	w.last = frame
}

// The parts of a GIF: a header with a table of 32 colours, a block that makes it loop, the frames, and a last byte.
const (
	headerBytes = 13 + 3*32
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = ";"
)

// write adds one frame. image/gif wants all the frames at once, so it encodes a film of one, and the frame is cut out.
func (w *GIFWriter) write(patch *image.Paletted, size image.Point, delay int) {
	var one bytes.Buffer
	if w.err == nil {
		w.err = gif.EncodeAll(&one, &gif.GIF{
			Image: []*image.Paletted{patch}, Delay: []int{delay}, Disposal: []byte{gif.DisposalNone},
			Config: image.Config{ColorModel: withTransparent, Width: size.X, Height: size.Y},
		})
	}
	if w.err == nil && w.last == nil {
		_, w.err = io.WriteString(w.out, string(one.Bytes()[:headerBytes])+loopForever)
	}
	if w.err == nil {
		_, w.err = w.out.Write(bytes.TrimSuffix(one.Bytes()[headerBytes:], []byte(trailer)))
	}
}

// End rests on the last frame for two seconds, and returns the first error of any write.
func (w *GIFWriter) End() error {
	w.add(w.last, 200)
	if w.err == nil {
		_, w.err = io.WriteString(w.out, trailer)
	}
	return w.err
}
