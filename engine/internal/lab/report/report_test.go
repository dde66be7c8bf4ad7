package report

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
)

func readCSV(t *testing.T, contents string) (*Report, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("runs.csv", []byte(contents), 0o666); err != nil {
		t.Fatal(err)
	}
	return Read(files.Disk{}, []string{"runs.csv"}, false)
}

func mustRead(t *testing.T, contents string) *Report {
	t.Helper()
	r, err := readCSV(t, contents)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// measured is the report of so many runs that have these measures.
func measured(t *testing.T, runs int, names string, cells func(seed int) string) *Report {
	t.Helper()
	contents := "seed,turns,status,score,hash," + names + ",stuck,first_stuck,error\n"
	for seed := 1; seed <= runs; seed++ {
		contents += fmt.Sprintf("%d,9,running,0,ab,%s,0,,\n", seed, cells(seed))
	}
	return mustRead(t, contents)
}

// upTo gives the first seeds one cell, and the others another.
func upTo(last int, first, others string) func(int) string {
	return func(seed int) string {
		if seed <= last {
			return first
		}
		return others
	}
}

func TestEachSortOfMeasureIsSummedUp(t *testing.T) {
	for _, c := range []struct {
		name  string
		cells func(int) string
		want  string
	}{
		{"hit", upTo(1, "1", "0"), "hit 0.05 (0.01 to 0.24)"},
		{"count.boss", upTo(1, "1", "0"), "count.boss 0.05 (0.01 to 0.24)"},
		{"count.rat", upTo(1, "2", "0"), "count.rat 0.10 (0.00 to 0.31)"},
		{"meals", upTo(1, "2", "0"), "meals 0.10 (0.00 to 0.31)"},
		{"debt", upTo(1, "-2", "0"), "debt -0.10 (-0.31 to 0.11)"},
		{"rare", upTo(6, "7", ""), "rare 7, in 6 of 20 runs The same in every run: turns 9, score 0, stuck 0."},
		{"mood", upTo(5, "sad", "glad"), `mood is "glad" 75.0% (53.1 to 88.8)`},
		{"mood", upTo(5, "'=sad", ""), `mood is "=sad" 100.0% (56.6 to 100.0), in 5 of 20 runs`},
		{"mood", upTo(5, "inf", "inf"), `The same in every run: turns 9, score 0, mood "inf",`},
		{"mixed", upTo(5, "none", "3"), `mixed 3, in 15 of 20 runs mixed is "none" 25.0%`},
		{"word", func(seed int) string { return fmt.Sprint("w", seed) }, "word is another text 60.0%"},
		{"tiny", upTo(10, "3e-08", "5e-08"), "tiny 4.00e-08 (3.52e-08 to 4.48e-08)"},
		{"huge", upTo(10, "1e+200", "5"), "huge has numbers of 1e+150 or more"},
		{"place", upTo(5, `"10,7"`, `"3,4"`), `place is "10,7" 25.0%`},
	} {
		got := strings.Join(strings.Fields(measured(t, 20, c.name, c.cells).String()), " ")
		if !strings.Contains(got, c.want) {
			t.Errorf("want %s in: %s", c.want, got)
		}
	}
}

func TestAMeasureThatIsNeverTrueHasAnInterval(t *testing.T) {
	means := measured(t, 20, "hit", upTo(0, "", "0")).Groups[0].Means
	if math.Abs(means["hit"].High-0.161) > 0.001 || means["score"].High != 0 {
		t.Error(means)
	}
}

func TestOnlyOutliersAreOdd(t *testing.T) {
	spread := func(seed int) string { return fmt.Sprint(181+seed%7, ",", seed) }
	withOutlier := func(seed int) string { return upTo(1, "20,9000", spread(seed))(seed) }
	for name, c := range map[string]struct {
		cells func(int) string
		want  []string
	}{
		"an even spread":     {spread, nil},
		"a slight deviation": {upTo(1, "181,5", "184,5"), nil},
		"a rate of 5%":       {upTo(2, "1,5", "0,5"), nil},
		"one run, twice odd": {withOutlier, []string{"1: b is 9000, and its mean 245; a is 20, and its mean 180"}},
	} {
		var got []string
		for _, o := range measured(t, 40, "a,b", c.cells).Odd {
			got = append(got, fmt.Sprint(o.Seed, ": ", o.What))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

const clean = `param.p,seed,turns,status,score,hash,count.bat,gap,gold,stuck,first_stuck,error
0.5,1,9,won,3151,ab,1200,10.75,3151,0,,
0.5,2,8,lost,20,'1234567890123456,3,11,12,0,,
`

func figures(r *Report) string {
	encoded, _ := json.Marshal(r.Groups)
	return string(encoded)
}

func TestASpreadsheetsCopyGivesTheSameFigures(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	var reversed string
	for line := range strings.Lines(clean) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		slices.Reverse(cells)
		reversed += strings.Join(cells, ",") + "\n"
	}
	header, rows, _ := strings.Cut(clean, "\n")
	want := figures(mustRead(t, clean))
	for name, contents := range map[string]string{
		"semicolons":            replace(",", ";"),
		"decimal commas":        replace(",", ";", "0.5", "0,5", "10.75", "10,75"),
		"and thousands":         replace(",", ";", "0.5", "0,5", "10.75", "10,75", "3151", "3.151", "1200", "1.200"),
		"tabs and spaces":       replace(",", "\t", "10.75", "10,75", "0.5", "0,5", "3151", "3\u00a0151"),
		"quoted thousands":      replace("3151", `"3,151"`),
		"quoted decimal commas": replace("0.5", `"0,5"`, "10.75", `"10,75"`, "3151", "3.151"),
		"reversed columns":      reversed,
		"capitals":              strings.ToUpper(clean),
		"sep":                   "\ufeffsep=;\r\n" + replace(",", ";", "\n", "\r\n"),
		"a classic Mac":         replace("\n", "\r"),
		"a title":               "My sweep\n\n" + clean,
		"blank lines":           replace("\n", "\n   \n,,,\n"),
		"padding":               replace(",", " , "),
		"no empty cells":        replace(",,\n", "\n"),
		"more empty cells":      replace("\n", ",,\n"),
		"joined files":          header + "\n" + strings.ReplaceAll(rows, "\n", "\n"+header+"\n"),
		"an unmarked hash":      replace("'", ""),
	} {
		if r, err := readCSV(t, contents); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if figures(r) != want {
			t.Errorf("%s: %s", name, figures(r))
		}
	}
}

func TestACopyThatCannotBeReadSaysWhy(t *testing.T) {
	const header = "seed;turns;status;gold\n"
	for contents, want := range map[string]string{
		header + "1;9;won;3.151\n":              `:2: gold is "3.151", which is 3.151 with a decimal point and`,
		header + "1;9;won;1.5\n2;9;won;2,5\n":   `:3: gold is "2,5", as with a decimal comma, but in line 2`,
		"sep=;\n" + header + "1;9. Mai;won;1\n": `:3: turns is "9. Mai", which is no number`,
		header + "1,23457E+15;9;won;1\n":        ":2: a spreadsheet has rounded the seed",
		header + "1;9;wo":                       ":2: this row is cut short",
		"seed,turns,status,gap\n1,9,won,1,5\n":  ":2: this row has 5 cells, and the header has 4",
		"seed,turns,status,gap,gap\n":           `:1: there are two columns called "gap"`,
		"a,b\n1,2\n":                            ":1: this is not the header",
	} {
		if _, err := readCSV(t, contents); err == nil || !strings.Contains(err.Error(), "runs.csv"+want) {
			t.Errorf("%q: %v", contents, err)
		}
	}
}

func TestVariedValuesAreNamedAsTheyWereTyped(t *testing.T) {
	dir := t.TempDir()
	config := sweep.Config{
		Options: session.Options{File: "ring", Dir: dir}, Out: filepath.Join(dir, "runs.csv"),
		Vary:  vary.Grid{{Key: "param.Rate", Values: []string{"0.50", "true"}}},
		Seeds: sweep.Seeds{First: 1, Last: 1}, Shard: sweep.Shard{Number: 1, Of: 1}, Jobs: 1,
	}
	if _, _, err := sweep.Run(context.Background(), config); err != nil {
		t.Fatal(err)
	}
	resaved := "SEED;TURNS;STATUS;PARAM.RATE\n1;0;running;TRUE\n1;0;running;0,5\n"
	if err := os.WriteFile(config.Out, []byte(resaved), 0o666); err != nil {
		t.Fatal(err)
	}
	r, err := Read(files.Disk{}, []string{config.Out}, false)
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Groups[0].label() + " " + r.Groups[1].label(); got != "param.Rate=0.50 param.Rate=true" {
		t.Error(got)
	}
}
