package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/ui/screen"
)

// The classic screen: 20 rows of map, the status on row 21, two rows of messages, and the key bar.
const (
	classicWidth   = 80
	classicMapRows = 20
	messageRows    = 2
	rowsBelowMap   = 1 + messageRows + 1
)

// Scene is a game as the player sees it.
type Scene struct {
	World *engine.World
	Title string
	Pace  string // such as "Running 8/s", or ""
	Read  int    // World.MessageCount when the latest key was pressed; later messages are fresh

	Canvas   *canvas.Canvas // what the game drew, or nil
	Notice   string         // from the program and not the game; it goes under the messages
	Covered  bool           // A dialog will be drawn over it, so the game's own menu is left out.
	Panel    Panel
	Chosen   *Inspector
	Timeline *Timeline
}

// extent is the size of the map and of what the game drew, together.
func (s Scene) extent() (size engine.Point) {
	if s.Canvas == nil || !s.Canvas.Cleared {
		size = engine.Point{X: s.World.Width(), Y: s.World.Height()}
	}
	if s.Canvas != nil {
		size = engine.Point{X: max(size.X, s.Canvas.Size.X), Y: max(size.Y, s.Canvas.Size.Y)}
	}
	return size
}

// Fits reports whether all of a world's map can be drawn in a frame, above the status line.
func Fits(w *engine.World, f *screen.Frame) bool {
	return w.Width() <= f.Width && w.Height() <= f.Height-rowsBelowMap
}

// Draw fills a frame, but for the key bar's row.
func (s Scene) Draw(f *screen.Frame, camera *Camera) {
	mapRows := s.extent().Y
	if s.showsOverview(camera) {
		mapRows = ceilDiv(s.World.Height(), 2*ceilDiv(s.World.Width(), f.Width))
	}
	window := f.Top(min(max(mapRows, classicMapRows), f.Height-rowsBelowMap))
	status := f.Row(window.Height)
	below := f.Rows(window.Height+1, f.Height-window.Height-2)
	var panel screen.Rect
	field := window
	if s.Panel != nil {
		window, below, panel = makeRoom(s.Panel.rows(), mapRows, window, below)
	}
	if s.showsOverview(camera) {
		window, panel = s.besideOverview(field, window, panel)
		camera.fit(s.World, window)
		s.Pace = joined(statusDivider, "Whole 1:"+strconv.Itoa(camera.scale), s.Pace)
	}
	s.drawStatus(f, status, status.Width)
	s.drawBelow(f, below)
	s.DrawField(f, window, camera)
	if s.Panel != nil {
		drawPanel(f, panel, s.Panel)
	}
	s.drawMenu(f, camera)
}

// makeRoom takes a panel's rows from below the messages, if the frame is tall enough. Otherwise it takes them from
// the map's window, where the panel gets all that the map leaves empty, and the map keeps two fifths.
func makeRoom(wanted, mapRows int, window, below screen.Rect) (newWindow, newBelow, panel screen.Rect) {
	if below.Height-messageRows >= wanted {
		return window, below.Top(messageRows), below.Below(messageRows)
	}
	leastMapRows := min(mapRows, window.Height*2/5)
	kept := max(leastMapRows, min(window.Height-wanted, mapRows))
	return window.Top(kept), below, window.Below(kept)
}

// drawBelow fills the rows under the status line, from the bottom up: the timeline, the notice and the messages.
func (s Scene) drawBelow(f *screen.Frame, below screen.Rect) {
	if s.Timeline != nil {
		below.Height--
		s.Timeline.draw(f, below.Row(below.Height))
	}
	if words := cmp.Or(s.Notice, s.aimingLine()); words != "" {
		notice := wrapped([]string{words}, below.Width)
		below.Height -= min(len(notice), below.Height)
		f.Lines(below.Rows(below.Height, len(notice)), notice, inkNotice)
	}
	s.drawMessages(f, below)
}

// DrawField draws the map and what the game drew, which may reach below the
// window. It follows the chosen monster, if there is one, and hides nothing round it.
func (s Scene) DrawField(f *screen.Frame, window screen.Rect, camera *Camera) {
	camera.focus = engine.Point{}
	if s.Chosen != nil {
		camera.focus = s.Chosen.Place()
	}
	drawn := cmp.Or(s.Canvas, &canvas.Canvas{})
	if s.showsOverview(camera) {
		camera.fit(s.World, window)
		s.drawOverview(f, camera, drawn.Marks)
	} else {
		s.drawCloseUp(f, window, camera, drawn)
	}
	for _, cell := range drawn.Cells {
		if cell.At.X <= window.Width {
			f.Put(window.X+cell.At.X-1, window.Y+cell.At.Y-1, cell.Char, screen.Ink{Fore: cell.Fore, Back: cell.Back})
		}
	}
	s.drawCursor(f, camera)
	if s.Chosen != nil {
		s.Chosen.drawOverlay(f, camera)
	}
}

// drawCloseUp draws the map and the game's marks with a character for each cell.
func (s Scene) drawCloseUp(f *screen.Frame, window screen.Rect, camera *Camera, drawn *canvas.Canvas) {
	camera.aim(s.World, window, s.cursor())
	if !drawn.Cleared {
		drawMap(f, s.World, camera)
	}
	for _, mark := range drawn.Marks {
		if x, y, shown := camera.cellOf(mark.At); shown {
			drawMark(f, x, y, mark)
		}
	}
}

func drawMark(f *screen.Frame, x, y int, mark canvas.Cell) {
	ink := screen.Ink{Fore: mark.Fore, Back: f.At(x, y).Back}
	if mark.HasBack {
		ink.Back = mark.Back
	}
	f.Put(x, y, mark.Char, ink)
}

// Whole returns a frame large enough for the whole field, the status and the fresh messages.
func (s Scene) Whole(reveal bool) *screen.Frame {
	size := s.extent()
	if s.Canvas != nil && len(s.Canvas.Marks) > 0 {
		size = engine.Point{X: max(size.X, s.World.Width()), Y: max(size.Y, s.World.Height())}
	}
	columns := max(classicWidth, size.X, width(s.status(s.Title, classicWidth)))
	_, fresh := s.messageLines(columns)
	if s.Notice != "" {
		fresh = append(fresh, wrapPhrase(phrase{words: s.Notice}, columns)...)
	}
	for _, line := range s.questionLines() {
		fresh = append(fresh, wrapPhrase(phrase{words: line}, columns)...)
	}
	f := screen.NewFrame(columns, size.Y+1+len(fresh))
	s.DrawField(f, f.Left(size.X).Top(size.Y), &Camera{Reveal: reveal})
	s.drawStatus(f, f.Row(size.Y), classicWidth)
	drawMessageLines(f, f.Below(size.Y+1), fresh, inkFresh)
	return f
}

// PictureSize is the size of a picture: the field, a status line with room to grow, and the messages.
func (s Scene) PictureSize() screen.Rect {
	size := s.extent()
	if s.Canvas != nil && s.Canvas.Cleared { // it may draw more later
		size = engine.Point{X: max(size.X, classicWidth), Y: max(size.Y, classicMapRows)}
	} else if s.Canvas != nil {
		size.X = max(size.X, classicWidth)
	}
	const roomToGrow = 12
	statusWidth := min(classicWidth, width(s.status(s.Title, classicWidth))+roomToGrow)
	return screen.Rect{X: 1, Y: 1, Width: max(size.X, statusWidth), Height: size.Y + 1 + messageRows}
}

// DrawPicture draws a picture, into a frame of the size that PictureSize gave for the first picture of the run.
func (s Scene) DrawPicture(f *screen.Frame, reveal bool) {
	rows := f.Height - 1 - messageRows
	s.drawStatus(f, f.Row(rows), f.Width)
	s.drawMessages(f, f.Below(rows+1))
	camera := &Camera{Reveal: reveal}
	s.DrawField(f, f.Top(rows), camera)
	s.drawMenu(f, camera)
}

// Summary is the status line and the fresh messages, as plain text.
func (s Scene) Summary() string {
	_, fresh := s.messageLines(classicWidth)
	lines := []string{strings.TrimSpace(s.status(s.Title, classicWidth))}
	for _, line := range fresh {
		lines = append(lines, line.String())
	}
	return strings.Join(lines, "\n")
}

// joined leaves out the parts that are empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
