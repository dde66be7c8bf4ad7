package view

import (
	"fmt"
	"slices"
	"sort"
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

// maxTurnsPerColumn is how many turns a column may stand for, before the oldest scroll away.
const maxTurnsPerColumn = 4

func (Graph) title() string { return "Populations" }
func (Graph) rows() int     { return 10 }

func (g Graph) draw(f *screen.Frame, inside screen.Rect) {
	const margin = 7
	plot := inside.Right(inside.Width - margin).Top(inside.Height - 1)
	if plot.Height < 2 {
		return
	}
	oldest, _ := g.At(g.First)
	present, now := g.At(g.Last)
	stride := min(maxTurnsPerColumn, 1+(present-oldest)/plot.Width)
	since := max(oldest, (present/stride-plot.Width+1)*stride)
	var columns [][]engine.Count
	var races []*engine.Race
	peak := 1
	for turn := since; turn <= present; turn += stride {
		census := g.after(turn)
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

// after is the census of the last step that had ended by a turn, since a step may be more or less than one turn.
func (g Graph) after(turn int) []engine.Count {
	later := sort.Search(g.Last-g.First, func(i int) bool {
		ended, _ := g.At(g.First + i + 1)
		return ended > turn
	})
	_, census := g.At(g.First + later)
	return census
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
