// Package picture is one more view of a Frame: a PNG of one, or a GIF of many,
// in CGA's colours and a font that has all of CP437. It knows no game.
package picture

import (
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"monsterm/engine"
	"monsterm/engine/internal/ui/screen"
)

// The size of a glyph, and the row of its baseline. At this size of the font, the lines of boxes meet.
const (
	glyphWidth  = 12
	glyphHeight = 23
	baseline    = 19
	fontSize    = 20
)

// maxPixels bounds a side. A frame too large for glyphs gets a square of colour for each cell.
const maxPixels = 4096

// The bounds of a picture whose cells are squares of a given side, in pixels.
const (
	SmallestGlyph = 12 // A smaller cell is a square of colour.
	LargestCell   = 64
	LongestSide   = 8192
)

var palette = func() (p color.Palette) {
	for c := range engine.Color(16) {
		r, g, b := c.RGB()
		p = append(p, color.RGBA{r, g, b, 0xff})
	}
	return p
}()

// glyph has true for the pixels of the foreground, row by row.
type glyph []bool

// painter draws the cells of frames of one size.
type painter struct {
	cell   image.Point // in pixels
	zoom   int         // how many times its usual size the face is
	face   font.Face
	glyphs map[rune]glyph // nil if each cell is a square of colour
}

// newPainter makes each cell a square of that side. For 0 it has a character's shape, if there is room.
func newPainter(f *screen.Frame, side int) *painter {
	if side == 0 && max(f.Width*glyphWidth, f.Height*glyphHeight) > maxPixels {
		side = max(1, maxPixels/2/max(f.Width, f.Height))
		return &painter{cell: image.Pt(side, side)}
	}
	p := &painter{cell: image.Pt(glyphWidth, glyphHeight), zoom: 1}
	if side > 0 {
		p.cell, p.zoom = image.Pt(side, side), 8
	}
	if side == 0 || side >= SmallestGlyph {
		mono, _ := opentype.Parse(gomono.TTF) // The font is part of the program, so it has no error.
		p.face, _ = opentype.NewFace(mono, &opentype.FaceOptions{Size: float64(fontSize * p.zoom), DPI: 72})
		p.glyphs = map[rune]glyph{}
	}
	return p
}

// glyph is stretched to fill a cell, so that the lines of boxes meet. It has no shades of grey, since CGA had none.
func (p *painter) glyph(char rune) glyph {
	if p.glyphs[char] == nil {
		soft := image.NewAlpha(image.Rect(0, 0, glyphWidth*p.zoom, glyphHeight*p.zoom))
		pen := font.Drawer{Dst: soft, Src: image.Opaque, Face: p.face, Dot: fixed.P(0, baseline*p.zoom)}
		pen.DrawString(string(char))
		sums, counts := make([]int, p.cell.X*p.cell.Y), make([]int, p.cell.X*p.cell.Y)
		for i, alpha := range soft.Pix {
			x, y := i%soft.Stride*p.cell.X/soft.Stride, i/soft.Stride*p.cell.Y/soft.Rect.Dy()
			sums[y*p.cell.X+x] += int(alpha)
			counts[y*p.cell.X+x]++
		}
		for i, sum := range sums {
			p.glyphs[char] = append(p.glyphs[char], sum >= 0x68*counts[i])
		}
	}
	return p.glyphs[char]
}

// pixels is the part of a picture that some cells take, which count from 0.
func (p *painter) pixels(cells image.Rectangle) image.Rectangle {
	return image.Rect(cells.Min.X*p.cell.X, cells.Min.Y*p.cell.Y, cells.Max.X*p.cell.X, cells.Max.Y*p.cell.Y)
}

func (p *painter) paint(to *image.Paletted, column, row int, cell screen.Cell) {
	var g glyph
	background := cell.Back
	if p.glyphs != nil {
		g = p.glyph(cell.Char)
	} else {
		background = cell.Color()
	}
	for y := range p.cell.Y {
		line := to.Pix[to.PixOffset(column*p.cell.X, row*p.cell.Y+y):][:p.cell.X]
		for x := range line {
			line[x] = uint8(background)
			if g != nil && g[y*p.cell.X+x] {
				line[x] = uint8(cell.Fore)
			}
		}
	}
}

// WritePNG writes a frame, with square cells of that side in pixels, or for 0 with cells of a character's shape.
func WritePNG(out io.Writer, f *screen.Frame, side int) error {
	p := newPainter(f, side)
	whole := image.NewPaletted(p.pixels(image.Rect(0, 0, f.Width, f.Height)), palette)
	for y := range f.Height {
		for x := range f.Width {
			p.paint(whole, x, y, f.At(x+1, y+1))
		}
	}
	return png.Encode(out, whole)
}

// Wrote reports whether a file is a PNG or a GIF from this package, which is told by its palette.
func Wrote(file io.Reader) bool {
	config, _, err := image.DecodeConfig(file)
	colors, paletted := config.ColorModel.(color.Palette)
	if err != nil || !paletted || len(colors) < len(palette) {
		return false
	}
	return slices.EqualFunc(colors[:len(palette)], palette, func(a, b color.Color) bool {
		return color.RGBAModel.Convert(a) == b
	})
}
