package view

import (
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Panel is a blue strip under the map, which does not stop the game as a dialog does.
type Panel interface {
	title() string
	// rows is the height that it wants at least, with its title. It gets any that the map leaves over, too.
	rows() int
	draw(f *screen.Frame, inside screen.Rect)
}

func drawPanel(f *screen.Frame, area screen.Rect, p Panel) {
	f.Fill(area, inkBox)
	f.Print(area, strings.Repeat("═", area.Width), inkBox)
	f.Print(area.Inset(2, 0), " "+p.title()+" ", inkBoxTitle)
	p.draw(f, area.Below(1))
}

// Pair is two panels side by side, or one over the other in a tall space. Without room for both, it is the left one.
type Pair struct{ Left, Right Panel }

func (p Pair) title() string { return p.Left.title() }
func (p Pair) rows() int     { return max(p.Left.rows(), p.Right.rows()) }

func (p Pair) draw(f *screen.Frame, inside screen.Rect) {
	const narrowest, leftShare = 64, 45 // columns, and per cent
	switch upper := p.Left.rows() - 1; {
	case inside.Height >= upper+p.Right.rows()-1:
		p.Left.draw(f, inside.Top(upper))
		drawPanel(f, inside.Below(upper), p.Right)
	case inside.Width >= narrowest:
		left := inside.Left(inside.Width * leftShare / 100)
		p.Left.draw(f, left)
		drawPanel(f, inside.Right(inside.Width-left.Width).Rows(-1, inside.Height+1), p.Right)
	default:
		p.Left.draw(f, inside)
	}
}

// Output is the panel of the lines that scripts have printed.
type Output []string

func (Output) title() string { return "Output" }
func (Output) rows() int     { return 6 }

func (o Output) draw(f *screen.Frame, inside screen.Rect) {
	lines := wrapped(last(o, inside.Height), inside.Width)
	if len(lines) == 0 {
		lines = []string{"What scripts print appears here."}
	}
	f.Lines(inside, last(lines, inside.Height), inkBoxText)
}

// Note is a panel of text.
type Note struct{ Title, Text string }

func (n Note) title() string { return n.Title }
func (n Note) rows() int     { return min(8, 1+len(wrapped([]string{n.Text}, classicWidth))) }

func (n Note) draw(f *screen.Frame, inside screen.Rect) {
	f.Lines(inside, wrapped([]string{n.Text}, inside.Width), inkBoxText)
}

func wrapped(paragraphs []string, columns int) (lines []string) {
	for _, p := range paragraphs {
		lines = append(lines, text.Wrap(strings.ReplaceAll(p, "\t", "  "), columns)...)
	}
	return lines
}
