package view

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/store/series"
)

// curve is a race's population, or a measure, as a graph draws it.
type curve struct {
	name  string
	char  rune
	color engine.Color
	at    func(series.Point) (value float64, known bool)
}

var measureColors = [...]engine.Color{
	engine.LightRed, engine.LightGreen, engine.LightCyan, engine.Yellow, engine.LightMagenta, engine.BrightWhite,
}

// curves are those of each race that has lived, and of each measure that is now a number or a boolean.
func (g Graph) curves() (populations, measures []curve) {
	var races []*engine.Race
	for _, p := range g.Points {
		for _, c := range p.Census {
			if !slices.ContainsFunc(races, func(r *engine.Race) bool { return sameRace(r, c.Race) }) {
				races = append(races, c.Race)
				populations = append(populations, populationCurve(c.Race))
			}
		}
	}
	for name := range g.present().Measures.All() {
		c := measureCurve(name, measureColors[len(measures)%len(measureColors)])
		if _, known := c.at(g.present()); known {
			measures = append(measures, c)
		}
	}
	return populations, measures
}

// sameRace compares by name and side, since a reload makes every race anew.
func sameRace(a, b *engine.Race) bool { return a == b || a.Name == b.Name && a.Side == b.Side }

func populationCurve(race *engine.Race) curve {
	return curve{name: race.Name, char: race.Char, color: race.Color, at: func(p series.Point) (float64, bool) {
		for _, c := range p.Census {
			if sameRace(race, c.Race) {
				return float64(c.Number), true
			}
		}
		return 0, true
	}}
}

// measureCurve is drawn in the first letter of its name. True is 1.
func measureCurve(name data.Value, color engine.Color) curve {
	char := append(text.Cells(name.Text()), '*')[0]
	return curve{name: name.Text(), char: char, color: color, at: func(p series.Point) (float64, bool) {
		value := p.Measures.Get(name)
		if value.Bool() {
			return 1, true
		}
		return value.Number(), value.Kind() == data.KindNumber || value.Kind() == data.KindBool
	}}
}
