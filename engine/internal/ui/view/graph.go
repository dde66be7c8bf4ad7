package view

import (
	"fmt"
	"slices"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/internal/ui/screen"
)

// Graph is the panel of populations over time.
type Graph struct {
	First, Last int // steps
	// At returns a step's turn, and its monsters.
	At func(step int) (turn int, census []engine.Count)
}

// maxStepsPerColumn is how many steps a column may stand for, before the oldest scroll away.
const maxStepsPerColumn = 4

func (Graph) title() string { return "Populations" }
func (Graph) rows() int     { return 10 }

func (g Graph) draw(f *screen.Frame, inside screen.Rect) {
	const margin = 7
	plot := inside.Right(inside.Width - margin).Top(inside.Height - 1)
	if plot.Height < 2 {
		return
	}
	stride := min(maxStepsPerColumn, 1+(g.Last-g.First)/plot.Width)
	first := max(g.First, (g.Last/stride-plot.Width+1)*stride)
	var columns [][]engine.Count
	var races []*engine.Race
	peak := 1
	for step := first; step <= g.Last; step += stride {
		_, census := g.At(step)
		for _, c := range census {
			peak = max(peak, c.Number)
			if !slices.ContainsFunc(races, sameRace(c.Race)) {
				races = append(races, c.Race)
			}
		}
		columns = append(columns, census)
	}
	f.Fill(plot, inkPlain)
	f.Print(inside.Row(0), fmt.Sprintf("%*d", margin-1, peak), inkBox)
	f.Print(inside.Row(plot.Height-1), fmt.Sprintf("%*d", margin-1, 0), inkBox)
	since, _ := g.At(first)
	_, now := g.At(g.Last)
	legend := f.Print(inside.Row(plot.Height), "From turn "+strconv.Itoa(since)+":", inkBox)
	for _, race := range races {
		ink := screen.Ink{Fore: race.Color, Back: engine.Black}
		for x, census := range columns {
			height := (population(census, race)*(plot.Height-1) + peak/2) / peak
			f.Put(plot.X+x, plot.Y+plot.Height-1-height, race.Char, ink)
		}
		legend = f.Print(legend, "  ", inkBox)
		legend = f.Print(legend, string(race.Char), ink)
		legend = f.Print(legend, fmt.Sprintf(" %s %d", race.Name, population(now, race)), inkBoxText)
	}
}

// sameRace compares by name and side, since a reload makes every race anew.
func sameRace(race *engine.Race) func(*engine.Race) bool {
	return func(other *engine.Race) bool { return other.Name == race.Name && other.Side == race.Side }
}

func population(census []engine.Count, race *engine.Race) int {
	if i := slices.IndexFunc(census, func(c engine.Count) bool { return sameRace(race)(c.Race) }); i >= 0 {
		return census[i].Number
	}
	return 0
}
