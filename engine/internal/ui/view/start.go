package view

import (
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Start is the start screen: a list of maps, and a preview of the chosen one.
type Start struct {
	List
	Title, About string
	Preview      *Scene // nil if there is none
	Error        string // why there is none
	Camera       Camera
}

// Draw fills a frame, but for the key bar's row.
func (l *Start) Draw(f *screen.Frame) {
	const aboutRows = 2
	f.Fill(f.Row(0), inkChosen)
	f.Print(f.Row(0), " monsterm ─ monsters with minds of Lua", inkChosen)
	listWidth := 14
	for _, item := range l.Items {
		listWidth = max(listWidth, min(width(item.Label+item.Key)+5, f.Width/3))
	}
	l.List.draw(f, drawBox(f, screen.Rect{X: 1, Y: 2, Width: listWidth, Height: f.Height - 2}, "Maps"))

	inside := drawBox(f, screen.Rect{X: listWidth + 1, Y: 2, Width: f.Width - listWidth, Height: f.Height - 2}, l.Title)
	preview := screen.Rect{X: inside.X, Y: inside.Y, Width: inside.Width, Height: inside.Height - aboutRows}
	f.Fill(preview, inkPlain)
	if l.Preview != nil {
		picture, size := screen.NewFrame(preview.Width, max(0, preview.Height)), l.Preview.extent()
		l.Preview.DrawField(picture, picture.Inset(max(0, preview.Width-size.X)/2, max(0, preview.Height-size.Y)/2), &l.Camera)
		f.Paste(preview, picture)
	} else {
		f.Lines(preview.Inset(1, 0), text.Wrap(l.Error, preview.Width-2), inkFault)
	}
	about := screen.Rect{X: inside.X + 1, Y: preview.Y + preview.Height, Width: inside.Width - 2, Height: aboutRows}
	f.Lines(about, text.Wrap(l.About, about.Width), inkBoxText)
}
