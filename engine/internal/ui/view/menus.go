package view

import "monsterm/engine/internal/ui/screen"

// menuCells are where the titles are in the menu bar, each with a blank on either side.
func menuCells(titles []string) (cells []screen.Rect) {
	x := 2
	for _, title := range titles {
		cells = append(cells, screen.Rect{X: x, Y: 1, Width: width(title) + 2, Height: 1})
		x += width(title) + 2
	}
	return cells
}

// MenuAt returns the index of the title at a cell of the menu bar, or -1.
func MenuAt(titles []string, x, y int) int {
	for i, cells := range menuCells(titles) {
		if cells.Contains(x, y) {
			return i
		}
	}
	return -1
}

func drawMenuBar(f *screen.Frame, row screen.Rect, titles []string, open int) {
	f.Fill(row, inkChosen)
	for i, cells := range menuCells(titles) {
		ink := inkChosen
		if i == open {
			ink = inkFresh
		}
		f.Print(cells, " "+titles[i]+" ", ink)
	}
}

// DrawMenu draws one of the menu bar's menus, pulled down.
func DrawMenu(f *screen.Frame, titles []string, open int, items *List) {
	cells := menuCells(titles)
	last := cells[len(cells)-1]
	drawMenuBar(f, f.Row(0).Left(last.X+last.Width), titles, open)
	box := screen.Rect{Y: 2, Width: min(items.columns()+2, f.Width), Height: min(len(items.Items)+2, f.Height-2)}
	box.X = min(cells[open].X-1, f.Width-box.Width+1)
	drawShadow(f, box)
	items.Grey = true
	items.draw(f, drawBorder(f, box, "┌┐└┘─│", inkChosen))
}
