package view

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/ui/screen"
)

// Inspector is the panel about one monster.
type Inspector struct {
	World     *engine.World
	ID        int
	Decisions []why.Decision // the newest first
	Stopped   bool           // the user stopped the search for decisions, so some may be missing
	Overlay   Overlay
}

func (in Inspector) monster() *engine.Monster { return in.World.Monster(in.ID) }

// Place is where the monster is, or was last seen to be. It is the zero Point if that is not known.
func (in Inspector) Place() engine.Point {
	if m := in.monster(); m != nil {
		return m.Pos()
	}
	return in.latest().From
}

func (in Inspector) latest() why.Decision {
	if len(in.Decisions) == 0 {
		return why.Decision{}
	}
	return in.Decisions[0]
}

func (in Inspector) title() string {
	m := in.monster()
	if m == nil {
		return cmp.Or(in.latest().Who, fmt.Sprintf("#%d", in.ID)) + " is dead, or not yet born"
	}
	who := fmt.Sprintf("%v at %v", m, m.Pos())
	health := fmt.Sprintf("HP %d/%d", m.HP(), m.MaxHP())
	return joined(" ═ ", who, health, strings.ToUpper(m.Rut()), in.Overlay.String())
}

func (in Inspector) rows() int {
	const plainRows = 12
	if in.monster() == nil {
		return plainRows
	}
	return plainRows + len(in.details(classicWidth))
}

// whyNoDecisions is shown when there are none.
func (in Inspector) whyNoDecisions() string {
	switch m := in.monster(); {
	case m == nil:
		return "Undo, to go back to when it lived."
	case m.Race().Mind == nil && m != in.World.Player():
		return "Its race has no ai, so it never acts."
	case in.Stopped:
		return "The search for its reasons was stopped."
	}
	return "It has not acted lately. Play a turn."
}

func (in Inspector) draw(f *screen.Frame, area screen.Rect) {
	latest := in.latestLines(area.Width)
	if in.monster() != nil && area.Height > 4 {
		const statsAndSource = 2 // The details get the rows that these and the latest decision leave.
		details := in.detailLines(area.Width, max(1, area.Height-statsAndSource-len(latest)))
		f.Lines(area, append([]string{in.stats()}, details...), inkBox)
		area = area.Below(1 + len(details))
	}
	if len(in.Decisions) == 0 {
		f.Lines(area, []string{in.whyNoDecisions()}, inkBoxText)
		return
	}
	sourceRows := 0
	if in.latest().Source != "" && (area.Height > 4 || area.Height > len(latest)) {
		sourceRows = max(1, min(area.Height-len(latest), max(3, area.Height/3)))
	}
	decisionRows := area.Height - sourceRows
	in.drawDecisions(f, area.Top(decisionRows), latest)
	in.drawSource(f, area.Below(decisionRows))
}

var fileName = regexp.MustCompile(`^  \S+\.lua:`)

// latestLines drops the file's name from a line that is too long, since the answer at its end matters more.
func (in Inspector) latestLines(columns int) []string {
	lines := in.latest().Lines()
	for i, line := range lines {
		if width(line) > columns {
			lines[i] = " " + strings.Join(strings.Fields(fileName.ReplaceAllString(line, "")), " ")
		}
	}
	return lines
}

// drawDecisions gives the latest all the room that it needs. An older one that does not fit gets one line.
func (in Inspector) drawDecisions(f *screen.Frame, area screen.Rect, latest []string) {
	if len(latest) > area.Height && area.Height > 1 {
		latest = append([]string{latest[0] + " (Enter shows all)"}, last(latest, area.Height-1)...)
	}
	f.Lines(area, latest, inkBoxText)
	area = area.Below(len(latest))
	for _, d := range in.Decisions[1:] {
		lines := d.Lines()
		if len(lines) > area.Height {
			lines = []string{d.Heading() + ": " + d.Outcome()}
		}
		f.Lines(area, lines, inkBox)
		area = area.Below(len(lines))
	}
}

func (in Inspector) drawSource(f *screen.Frame, area screen.Rect) {
	lines := listing(in.latest())
	marked := in.latest().Place.Line - 1
	first := max(0, min(marked-area.Height/2, len(lines)-area.Height))
	f.Fill(area, inkPlain)
	for i := first; i < min(len(lines), first+area.Height); i++ {
		ink := inkPlain
		if i == marked {
			ink = inkChosen
		}
		f.Fill(area.Row(i-first), ink)
		f.Print(area.Row(i-first), lines[i], ink)
	}
}

// listing is the script of a decision, with the line that made it marked.
func listing(d why.Decision) (lines []string) {
	for line := range strings.Lines(d.Source) {
		pointer := " "
		if len(lines)+1 == d.Place.Line {
			pointer = "►"
		}
		code := strings.ReplaceAll(strings.TrimRight(line, "\n"), "\t", "  ")
		lines = append(lines, fmt.Sprintf("%s%3d │ %s", pointer, len(lines)+1, code))
	}
	return lines
}

// Report is the title and the text of all that the panel has no room for.
func (in Inspector) Report() (title, report string) {
	const longestMemory = 20_000
	var lines []string
	for _, d := range in.Decisions {
		lines = append(lines, d.Lines()...)
	}
	if lines == nil {
		lines = []string{in.whyNoDecisions()}
	}
	if m := in.monster(); m != nil {
		lines = slices.Concat(lines, []string{"", in.stats()}, in.details(longestMemory), in.memories(longestMemory))
		if m.Race().Param.Count() > 0 {
			lines = append(lines, "me.param = "+luaText(in.World, m.Race().Param, longestMemory))
		}
	}
	if d := in.latest(); d.Source != "" {
		lines = append(append(lines, "", filepath.ToSlash(d.Place.File)), listing(d)...)
	}
	return in.title(), strings.Join(lines, "\n")
}
