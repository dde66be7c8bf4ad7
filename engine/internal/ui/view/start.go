package view

import (
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Start is the start screen: a list of maps, and a preview of the chosen one.
type Start struct {
	GroupedList
	Title, About string
	Preview      *Scene // nil if there is none
	Picture      string // Markdown to show in its place
	Error        string // why there is none
	Camera       Camera
}

// Draw fills a frame, but for the key bar's row.
func (s *Start) Draw(f *screen.Frame) {
	const aboutRows = 2
	DrawTitle(f, "monsterm ─ monsters with minds of Lua")
	listWidth := 14
	for _, item := range s.rows.Items {
		listWidth = max(listWidth, min(width(item.Label)+5, f.Width/3))
	}
	body := f.Inset(0, 1)
	s.GroupedList.draw(f, drawBox(f, body.Left(listWidth), "Maps"))

	inside := drawBox(f, body.Right(f.Width-listWidth), s.Title)
	preview := inside.Top(inside.Height - aboutRows)
	f.Fill(preview, inkPlain)
	if s.Preview != nil {
		picture := screen.NewFrame(preview.Width, max(0, preview.Height))
		size := s.Preview.extent()
		centred := picture.Inset(max(0, preview.Width-size.X)/2, max(0, preview.Height-size.Y)/2)
		s.Preview.DrawField(picture, centred, &s.Camera)
		f.Paste(preview, picture)
	} else if s.Picture != "" {
		picture := Reader{Prose: Markdown(s.Picture, ProseColumns(preview))}
		f.Fill(preview, inkBox)
		picture.Draw(f, preview.Below(1))
	} else {
		f.Lines(preview.Inset(1, 0), text.Wrap(s.Error, preview.Width-2), inkFault)
	}
	about := inside.Below(preview.Height).Inset(1, 0)
	f.Lines(about, text.Wrap(s.About, about.Width), inkBoxText)
}
