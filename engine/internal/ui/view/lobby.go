package view

import "monsterm/engine/internal/base/text"

// Lobby is the start screen: a list of maps, and a preview of the chosen one.
type Lobby struct {
	List
	Title, About string
	Preview      *Scene // nil if there is none
	Trouble      string // why there is none
	Camera       Camera
}

// Draw fills a frame, but for the key bar's row.
func (l *Lobby) Draw(f *Frame) {
	const aboutRows = 2
	f.Fill(f.Row(0), inkChosen)
	f.Print(f.Row(0), " monsterm ─ monsters with minds of Lua", inkChosen)
	listWidth := 14
	for _, item := range l.Items {
		listWidth = max(listWidth, min(width(item.Label+item.Key)+5, f.Width/3))
	}
	l.List.draw(f, drawBox(f, Rect{1, 2, listWidth, f.Height - 2}, "Maps"))

	inside := drawBox(f, Rect{listWidth + 1, 2, f.Width - listWidth, f.Height - 2}, l.Title)
	preview := Rect{inside.X, inside.Y, inside.Width, inside.Height - aboutRows}
	f.Fill(preview, inkPlain)
	if l.Preview != nil {
		picture, size := NewFrame(preview.Width, max(0, preview.Height)), l.Preview.extent()
		l.Preview.DrawField(picture, picture.Inset(max(0, preview.Width-size.X)/2, max(0, preview.Height-size.Y)/2), &l.Camera)
		f.paste(preview, picture)
	} else {
		f.Lines(preview.Inset(1, 0), text.Wrap(l.Trouble, preview.Width-2), inkFault)
	}
	about := Rect{inside.X + 1, preview.Y + preview.Height, inside.Width - 2, aboutRows}
	f.Lines(about, text.Wrap(l.About, about.Width), inkBoxText)
}
