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

var palette = func() (p color.Palette) {
	for c := range engine.Color(16) {
		r, g, b := c.RGB()
		p = append(p, color.RGBA{r, g, b, 0xff})
	}
	return p
}()

type glyph [glyphHeight][glyphWidth]bool

// painter draws the cells of frames of one size.
type painter struct {
	cell   image.Point // in pixels
	face   font.Face
	glyphs map[rune]*glyph // nil if each cell is a square of colour
}

func newPainter(f *screen.Frame) *painter {
	if max(f.Width*glyphWidth, f.Height*glyphHeight) > maxPixels {
		side := max(1, maxPixels/2/max(f.Width, f.Height))
		return &painter{cell: image.Pt(side, side)}
	}
	mono, _ := opentype.Parse(gomono.TTF) // The font is part of the program, so it has no error.
	face, _ := opentype.NewFace(mono, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	return &painter{cell: image.Pt(glyphWidth, glyphHeight), face: face, glyphs: map[rune]*glyph{}}
}

// glyph has no shades of grey, since CGA had none.
func (p *painter) glyph(char rune) *glyph {
	if p.glyphs[char] == nil {
		g := &glyph{}
		soft := image.NewAlpha(image.Rect(0, 0, glyphWidth, glyphHeight))
		pen := font.Drawer{Dst: soft, Src: image.Opaque, Face: p.face, Dot: fixed.P(0, baseline)}
		pen.DrawString(string(char))
		for i, alpha := range soft.Pix {
			g[i/glyphWidth][i%glyphWidth] = alpha >= 0x68
		}
		p.glyphs[char] = g
	}
	return p.glyphs[char]
}

// pixels is the part of a picture that some cells take, which count from 0.
func (p *painter) pixels(cells image.Rectangle) image.Rectangle {
	return image.Rect(cells.Min.X*p.cell.X, cells.Min.Y*p.cell.Y, cells.Max.X*p.cell.X, cells.Max.Y*p.cell.Y)
}

func (p *painter) paint(to *image.Paletted, column, row int, cell screen.Cell) {
	var g *glyph
	background := cell.Back
	if p.glyphs != nil {
		g = p.glyph(cell.Char)
	} else if cell.Char != ' ' && cell.Char != '.' {
		background = cell.Fore
	}
	for y := range p.cell.Y {
		line := to.Pix[to.PixOffset(column*p.cell.X, row*p.cell.Y+y):][:p.cell.X]
		for x := range line {
			line[x] = uint8(background)
			if g != nil && g[y][x] {
				line[x] = uint8(cell.Fore)
			}
		}
	}
}

// WritePNG writes a frame.
func WritePNG(out io.Writer, f *screen.Frame) error {
	p := newPainter(f)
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
