package save

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/content"
)

// pictured is a document whose rows also show the monsters and the items.
type pictured struct {
	document
	Under []under `json:"under"` // the terrain that they hide, where it is not floor
}

type under struct {
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Symbol string `json:"symbol"`
}

// eachThing visits the cell of each item and then each monster, so that a monster ends up on top.
func (d *pictured) eachThing(rows [][]rune, visit func(at grid.Point, cell *rune, sort, name string)) {
	try := func(x, y int, sort, name string) {
		if y >= 1 && y <= len(rows) && x >= 1 && x <= len(rows[y-1]) {
			visit(grid.Point{X: x, Y: y}, &rows[y-1][x-1], sort, name)
		}
	}
	for _, it := range d.Items {
		if it.Layer == 0 {
			try(it.X, it.Y, content.Items.Sort, it.Kind)
		}
	}
	for _, m := range d.Monsters {
		try(m.X, m.Y, content.Races.Sort, m.Race)
	}
}

// paint takes the rows out of the document, and returns them with the things drawn in.
func (d *pictured) paint() []string {
	rows, painted, chars := split(d.Rows), map[grid.Point]bool{}, map[[2]string]rune{}
	d.eachThing(rows, func(at grid.Point, cell *rune, sort, name string) {
		if hidden := string(*cell); !painted[at] && hidden != d.Legend[0].Symbol {
			d.Under = append(d.Under, under{at.X, at.Y, hidden})
		}
		kind := [2]string{sort, name}
		if chars[kind] == 0 {
			chars[kind] = charOf(d.Rulebook, sort, name)
		}
		*cell = chars[kind]
		painted[at] = true
	})
	d.Rows = nil
	return join(rows)
}

// unpaint undoes paint. The picture is only for show,
// so a thing that was moved by hand in the list need not be moved there too.
func (d *pictured) unpaint(picture []string) {
	if len(d.Legend) == 0 || d.Legend[0].Symbol == "" {
		return // which the check of the rows reports
	}
	rows, things, floor := split(picture), map[rune]bool{}, []rune(d.Legend[0].Symbol)[0]
	for _, spec := range d.Kinds {
		if spec.Sort != content.Terrains.Sort {
			things[charOf(d.Rulebook, spec.Sort, spec.Name)] = true
		}
	}
	d.eachThing(rows, func(_ grid.Point, cell *rune, _, _ string) {
		if things[*cell] {
			*cell = floor
		}
	})
	for _, s := range d.Legend {
		for _, char := range s.Symbol {
			delete(things, char)
		}
	}
	for _, row := range rows {
		for x, char := range row {
			if char != floor && things[char] {
				row[x] = floor
			}
		}
	}
	for _, u := range d.Under {
		if u.Y >= 1 && u.Y <= len(rows) && u.X >= 1 && u.X <= len(rows[u.Y-1]) && u.Symbol != "" {
			rows[u.Y-1][u.X-1] = []rune(u.Symbol)[0]
		}
	}
	d.Rows = join(rows)
}

func split(lines []string) (rows [][]rune) {
	for _, line := range lines {
		rows = append(rows, []rune(line))
	}
	return rows
}

func join(rows [][]rune) (lines []string) {
	for _, row := range rows {
		lines = append(lines, string(row))
	}
	return lines
}
