package save

import (
	"cmp"
	"unicode"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
)

// pictured is a document whose rows also show the monsters and the items.
type pictured struct {
	document
	Under []under `json:"under"` // the terrain that they hide; see paint
}

type under struct {
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Symbol string `json:"symbol"`
}

// thing is a monster or an item in the picture.
type thing struct {
	at      grid.Point
	kind    [2]string // its sort and name
	ownChar rune      // that the rules have assigned, or 0
}

// eachThing visits the cell of each item and then each monster, so that a monster ends up on top.
func (d *pictured) eachThing(rows [][]rune, visit func(t thing, cell *rune)) {
	try := func(at state.Cell, sort, name string, own *state.Overrides) {
		if at.Y >= 1 && at.Y <= len(rows) && at.X >= 1 && at.X <= len(rows[at.Y-1]) {
			visit(thing{grid.Point(at), [2]string{sort, name}, ownChar(own)}, &rows[at.Y-1][at.X-1])
		}
	}
	for _, it := range d.Items {
		if it.Layer == 0 {
			try(it.Cell, content.Items.Sort, it.Kind, it.Extras)
		}
	}
	for _, m := range d.Monsters {
		var own *state.Overrides
		if m.Extras != nil {
			own = &m.Extras.Overrides
		}
		try(m.Cell, content.Races.Sort, m.Race, own)
	}
}

// ownChar is 0 for a blank too, which would be trimmed from the end of a row.
func ownChar(own *state.Overrides) rune {
	if own == nil {
		return 0
	}
	if char := []rune(own.Stat(state.Char).Text()); len(char) == 1 && !unicode.IsSpace(char[0]) {
		return char[0]
	}
	return 0
}

// paint takes the rows out of the document, and returns them with the things drawn in. Under an assigned char it
// notes even floor, since nothing else tells that char from terrain once its monster has been edited away.
func (d *pictured) paint() []string {
	ground, rows := split(d.Rows), split(d.Rows)
	noted, chars := map[grid.Point]bool{}, map[[2]string]rune{}
	d.eachThing(rows, func(t thing, cell *rune) {
		hidden := string(ground[t.at.Y-1][t.at.X-1])
		if !noted[t.at] && (hidden != d.Legend[0].Symbol || t.ownChar != 0) {
			d.Under = append(d.Under, under{t.at.X, t.at.Y, hidden})
			noted[t.at] = true
		}
		if chars[t.kind] == 0 {
			chars[t.kind] = charOf(d.Rulebook, t.kind[0], t.kind[1])
		}
		*cell = cmp.Or(t.ownChar, chars[t.kind])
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
	d.eachThing(rows, func(t thing, cell *rune) {
		if things[*cell] || *cell == t.ownChar {
			*cell = floor
		}
	})
	d.eachThing(rows, func(t thing, _ *rune) { things[t.ownChar] = t.ownChar != 0 })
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
