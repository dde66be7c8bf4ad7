package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The width of every drawing, and the usual plotting area within it, in the drawing's own units.
const (
	drawingWidth                     = 356
	left, top, plotWidth, plotHeight = 52, 10, 290, 150
	charWidth                        = 6 // about, in the font of the labels
)

// drawing is one figure of the page. The template turns it into SVG, and escapes every text.
type drawing struct {
	Caption string
	Height  float64
	Shapes  []shape
	Labels  []label
	KeyName string // what the key's entries are values of
	Key     []keyEntry
}

// shape is an SVG path. Its class in the page's styles says whether the colour is of a line or of a filling.
type shape struct{ Class, Color, Path, Title string }

type label struct {
	X, Y        float64
	Class, Text string
}

type keyEntry struct{ Name, Color string }

// The colours of Okabe and Ito, which most colour-blind readers can tell apart.
var colors = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"}

func (d *drawing) add(class, color, path, title string) {
	if path != "" {
		d.Shapes = append(d.Shapes, shape{class, color, path, title})
	}
}

func (d *drawing) write(x, y float64, class, text string) {
	d.Labels = append(d.Labels, label{roundToTenth(x), roundToTenth(y), class, text})
}

// addYAxis draws a line across the plotting area for each tick, and its label.
func (d *drawing) addYAxis(ticks []tick) {
	for _, t := range ticks {
		d.add("grid", "", polyline(point{left, t.at}, point{left + plotWidth, t.at}), "")
		d.write(left-6, t.at+4, "end", t.label)
	}
}

// addXAxis draws an axis at a height, and ends the drawing under its name.
func (d *drawing) addXAxis(ticks []tick, y float64, name string) {
	path := polyline(point{left, y}, point{left + plotWidth, y})
	for _, t := range withRoom(ticks) {
		path += polyline(point{t.at, y}, point{t.at, y + 4})
		d.write(min(t.at, drawingWidth-textWidth(t.label)/2), y+15, "middle", t.label)
	}
	d.add("axis", "", path, "")
	d.write(left+plotWidth/2, y+31, "middle name", shorten(name, plotWidth/charWidth))
	d.Height = y + 36
}

type point struct{ x, y float64 }

func polyline(points ...point) string {
	var path strings.Builder
	command := "M"
	for _, p := range points {
		fmt.Fprintf(&path, "%s%v %v", command, roundToTenth(p.x), roundToTenth(p.y))
		command = "L"
	}
	return path.String()
}

func rectangle(from, to point) string {
	return polyline(from, point{to.x, from.y}, to, point{from.x, to.y}) + "z"
}

// dot is a line of no length, which its round ends make a disc.
func dot(p point) string { return polyline(p) + "h0" }

func roundToTenth(n float64) float64 { return math.Round(n*10) / 10 }

func textWidth(s string) float64 { return float64(charWidth * len([]rune(s))) }

// shorten cuts out the middle, since names that start alike often differ at their ends.
func shorten(s string, most int) string {
	if chars := []rune(s); len(chars) > most {
		return string(chars[:most/2]) + "…" + string(chars[len(chars)-(most-1)/2:])
	}
	return s
}

// rounded writes a number with so many significant digits, and without an exponent if it is of a usual size.
func rounded(n float64, digits int) string {
	if size := math.Abs(n); size >= math.Pow10(digits) && size < 1e7 {
		return strconv.FormatFloat(n, 'f', 0, 64)
	}
	return strconv.FormatFloat(n+0, 'g', digits, 64) // Adding 0 turns -0 into 0.
}

func joinWords(between string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, between)
}
