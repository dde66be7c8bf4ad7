package arena

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"

	"monsterm/engine/internal/ui/page"
	"monsterm/engine/internal/ui/picture"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

//go:embed page.html
var pageSource string

// tournament is what the template is given.
type tournament struct {
	About     string
	Failed    bool
	Standings []standing
	Final     final
}

type standing struct {
	*Side
	Number  int // of its row and its column
	Share   string
	Against []*Side // its results against each entrant, in the order of the standings; nil for itself
}

// final is a typical duel of the two best entrants.
type final struct {
	Caption, Command string
	Picture          template.URL // "" if there is none
}

// WritePage writes a round robin's standings, its grid of results, and its final.
func (r *Result) WritePage(out io.Writer) error {
	ranked := r.ranked()
	t := tournament{About: r.about(), Failed: r.Failed()}
	for i, side := range ranked {
		row := standing{Side: side, Number: i + 1, Share: side.share().Percent()}
		for _, other := range ranked {
			var result *Side
			if p, place := r.meeting(side, other); p != nil {
				result = p.result.Sides[place]
			}
			row.Against = append(row.Against, result)
		}
		t.Standings = append(t.Standings, row)
	}
	p, place := r.meeting(ranked[0], ranked[1])
	t.Final = p.final(place)
	return page.Write(out, pageSource, t)
}

// meeting returns the duels of two entrants, and which side of them the first is. For one entrant it returns nil.
func (r *Result) meeting(side, other *Side) (p *pair, place int) {
	for _, p := range r.pairs {
		if place := slices.Index(p.totals[:], side); place >= 0 && p.totals[1-place] == other {
			return p, place
		}
	}
	return nil, 0
}

// final shows a win of the side that has more, which in a tie is the champion.
func (p *pair) final(champion int) final {
	first, second := p.result.Sides[champion], p.result.Sides[1-champion]
	f := final{Caption: fmt.Sprintf("%s against %s: %d to %d.", first.Name, second.Name, first.Wins, second.Wins)}
	winner, shown := champion, "win for "+first.Name
	if second.Wins > first.Wins {
		winner, shown = 1-champion, "win for "+second.Name
	}
	if first.Wins+second.Wins == 0 {
		winner, shown = draw, "draw"
	}
	seed, found := p.typicalSeed(winner)
	if !found {
		f.Caption += " Errors decided it, so there is no duel to show."
		return f
	}
	f.Caption += " This is a typical " + shown + "."
	f.Command = p.Command("play", seed)
	f.Picture = template.URL("data:image/gif;base64," + base64.StdEncoding.EncodeToString(p.film(seed)))
	return f
}

// The most that the picture of a final shows.
const (
	filmColumns = 120
	filmRows    = 60
	filmTurns   = 300
)

// film plays a duel again, which has been played without an error, into a GIF.
func (p *pair) film(seed uint64) []byte {
	const framesASecond = 4
	var film bytes.Buffer
	gif := picture.NewGIFWriter(&film, framesASecond, 0)
	var size screen.Rect
	read := 0
	setup, _ := p.source.Load(p.Options)
	run, _ := setup.Start(seed)
	shoot := func() bool {
		drawing, _ := run.Draw()
		scene := view.Scene{World: run.World, Canvas: drawing, Title: "The final", Read: read}
		if size.Width == 0 {
			size = scene.PictureSize()
		}
		f := screen.NewFrame(min(size.Width, filmColumns), min(size.Height, filmRows))
		scene.DrawPicture(f, true)
		gif.Add(f)
		read = run.World.MessageCount()
		return true
	}
	_ = run.Follow(nil, min(p.Turns, filmTurns), shoot)
	_ = gif.End() // It writes to memory.
	return film.Bytes()
}
