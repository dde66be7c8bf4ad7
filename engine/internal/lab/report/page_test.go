package report

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
	_ "monsterm/engine/internal/testutil"
)

// swept reports on four seeds of a model whose level is param.a * param.b * turn, and 1 more on some seeds.
// On those seeds a moth comes in turn 2.
func swept(t *testing.T, varied ...string) *Report {
	t.Helper()
	disk := files.InMemory(map[string]string{
		"maps/m.map": "+++\ntitle = '<i>Level</i>'\ngame = 'm'\n[param]\na = 1\nb = 1\nc = 7\n+++\n...",
		"scripts/games/m.lua": `function start() game.mem.luck = rnd(2) - 1 end
			function tick()
				measure("level", game.param.a * game.param.b * turn + game.mem.luck)
				if turn == 2 and game.mem.luck == 1 then spawn("moth") end
				if turn == 4 then stop() end
			end`,
	})
	grid, err := vary.Read(varied)
	if err != nil {
		t.Fatal(err)
	}
	config := sweep.Config{
		Options: session.Options{File: "m", Disk: disk, Set: []string{"param.c=8"}}, Out: "runs.csv", Vary: grid,
		Turns: 5000, Seeds: sweep.Seeds{First: 1, Last: 4}, Shard: sweep.Shard{Number: 1, Of: 1}, Jobs: 1,
	}
	if _, _, err := sweep.Run(context.Background(), config); err != nil {
		t.Fatal(err)
	}
	r, err := Read(disk, []string{"runs.csv"}, false)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func (d drawing) texts() string {
	var texts []string
	for _, l := range d.Labels {
		texts = append(texts, l.Text)
	}
	return strings.Join(texts, " ")
}

func TestThePageStartsWithTheCommandAndTheMeasures(t *testing.T) {
	r := swept(t, "param.a=1..3", "param.b=10,20")
	var html strings.Builder
	if err := r.WritePage(&html); err != nil {
		t.Fatal(err)
	}
	rest := html.String()
	for _, want := range []string{
		"<h1>&lt;i&gt;Level&lt;/i&gt;</h1>", "1 to 4, for each of 6 combinations", "<div>c = 8</div>",
		"monsterm sweep m --set param.c=8 --seeds 1..4 --turns 5000 --vary param.a=1..3 --vary param.b=10,20",
		"<h2>Measures", "level: mean at the end<", "level over time, param.b=20", `class="band"`,
		"level: distribution at the end, param.b=10", "<h2>Outcomes", "<h2>Populations", "count.moth over time",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%s is missing, or out of its order", want)
		}
	}
}

func TestACurveHasTheSpreadOfAllTheRunsAndEndsWithThem(t *testing.T) {
	r := swept(t)
	lucky := r.Groups[0].Means["count.moth"].Mean
	deviation := math.Sqrt(lucky * (1 - lucky) * 4 / 3)
	whole := &pageBuilder{Report: r, lastTurn: math.Inf(1)}
	level, moths := whole.curve(0, "level"), whole.curve(0, "count.moth")
	if lucky == 0 || lucky == 1 || level[0].turn != 1 || level[len(level)-1].turn != 5000 || moths[1].Mean != 0 {
		t.Fatal(lucky, level[0], moths[1])
	}
	for i, c := range []struct {
		got  moment
		mean float64
	}{{level[2], 3 + lucky}, {level[len(level)-1], 4 + lucky}, {moths[2], lucky}} {
		if c.got.Count != 4 || math.Abs(c.got.Mean-c.mean)+math.Abs(c.got.Deviation()-deviation) > 1e-12 {
			t.Errorf("%d: %+v", i, c.got)
		}
	}
	if chart := r.contents().Parts[0].Sections[0].Drawings[0]; !strings.HasSuffix(chart.texts(), " 0 1 2 3 4 turn") {
		t.Error(chart.texts())
	}
}

func TestAHeatMapHasItsRowsFromTheBottomUp(t *testing.T) {
	r := mustRead(t, "param.a,param.b,seed,turns,status,gap\n"+
		"3,20,1,9,won,60\n1,20,1,9,won,20\n2,20,1,9,won,40\n1,10,1,9,won,10\n2,10,1,9,won,20\n")
	d := r.contents().Parts[0].Sections[0].Drawings[0]
	if want := "10 20 20 40 60 ↑ param.b 10 20 1 2 3 param.a 10 60"; d.texts() != want {
		t.Error(d.texts())
	}
	least, most := d.Shapes[0], d.Shapes[4]
	if least.Color != "#440154" || most.Color != "#fde725" || d.Labels[0].Y <= d.Labels[4].Y {
		t.Error(least, most, d.Labels)
	}
}

func TestNumbersAreSortedAndScaledOnTheAxis(t *testing.T) {
	ticks := valueTicks(inOrder([]string{"0.1", "0.9", "0.5", "0.11"}))
	want := []tick{{72, "0.1"}, {75.1, "0.11"}, {197, "0.5"}, {322, "0.9"}}
	if !slices.Equal(ticks, want) || !slices.Equal(withRoom(ticks), slices.Delete(want, 1, 2)) {
		t.Error(ticks, withRoom(ticks))
	}
	if ticks := valueTicks(inOrder([]string{"b", "2", "a"})); ticks[0].label != "b" || ticks[0].at > ticks[1].at {
		t.Error("texts are not in the order given:", ticks)
	}
}

func TestAxesAndIntervalsStayWithinWhatIsPossible(t *testing.T) {
	r := mustRead(t, "param.p,seed,turns,status,count.rat,share,percent,debt\n"+
		"1,1,9,won,0,0.1,70,-1\n1,2,9,won,7,0.99,99,2\n2,1,9,won,1,0.5,80,0\n2,2,9,lost,3,0.6,98,1\n")
	got := map[string]string{}
	for _, part := range r.contents().Parts {
		for _, s := range part.Sections {
			got[s.Name] = strings.TrimSuffix(s.Drawings[0].texts(), " 1 2 param.p") + " | " + s.Tables[0].Rows[0][2]
		}
	}
	for name, want := range map[string]string{
		"count.rat": "0 10 20 30 40 50 | 4 (0 to 48)",
		"share":     "0 0.2 0.4 0.6 0.8 1 | 0.5 (0.0 to 1.0)",
		"percent":   "0 20 40 60 80 100 | 84 (0 to 100)",
		"debt":      "-20 -10 0 10 20 | 0 (-19 to 20)",
		"status":    "0% 20% 40% 60% 80% 100% | 100.0% (34.2 to 100.0)",
	} {
		if got[name] != want {
			t.Errorf("%s: %s", name, got[name])
		}
	}
}

func TestATallyIsBoundedAndKeepsItsQuartiles(t *testing.T) {
	var few, up, down tally
	for _, n := range []float64{4, 1, 1, 10} {
		few.add(n)
	}
	if lower, median, upper := few.quartiles(); lower != 1 || median != 2.5 || upper != 5.5 {
		t.Error(lower, median, upper)
	}
	const last = 20_000
	for n := range last + 1 {
		up.add(1e6 + float64(n))
		down.add(1e6 + float64(last-n))
	}
	_, median, _ := up.quartiles()
	if _, other, _ := down.quartiles(); len(up.counts) > mostNumbers || other != median || 1e6+last/2-median > 10 {
		t.Error(len(up.counts), median, other)
	}
}

func TestAnyNumbersAreDrawnInsideTheirDrawings(t *testing.T) {
	awkward := rapid.SampledFrom([]float64{0, 1, 1e9, 1e9 + 1e-6, 5e-324})
	number := rapid.OneOf(rapid.Float64Range(-1e140, 1e140), awkward)
	coordinates := regexp.MustCompile(`[ML]([^ ]+) ([^MLhz]+)`)
	rapid.Check(t, func(t *rapid.T) {
		rows := "param.a,param.b,seed,turns,status,gap\n"
		for seed := range rapid.IntRange(1, 6).Draw(t, "runs") {
			a, b := rapid.SampledFrom([]string{"1", "2", "x"}).Draw(t, "a"), rapid.IntRange(1, 2).Draw(t, "b")
			rows += fmt.Sprintf("%s,%d,%d,9,running,%v\n", a, b, seed, number.Draw(t, "gap"))
		}
		r, err := Read(files.InMemory(map[string]string{"runs.csv": rows}), []string{"runs.csv"}, false)
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range r.contents().Parts {
			for _, d := range part.Sections[0].Drawings {
				for _, at := range coordinates.FindAllStringSubmatch(paths(d), -1) {
					x, _ := strconv.ParseFloat(at[1], 64)
					y, _ := strconv.ParseFloat(at[2], 64)
					if !(x > 0 && x <= drawingWidth && y > 0 && y <= d.Height) {
						t.Fatalf("%s has %s", d.Caption, at[0])
					}
				}
			}
		}
	})
}

func paths(d drawing) (all string) {
	for _, s := range d.Shapes {
		all += s.Path
	}
	return all
}
