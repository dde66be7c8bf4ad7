package vary

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheValuesOfARange(t *testing.T) {
	for list, want := range map[string]string{
		"0.5..0.6:0.02":     "0.5 0.52 0.54 0.56 0.58 0.6",
		"0.1..0.3:0.1":      "0.1 0.2 0.3",
		"-.2..+.2:.2":       "-0.2 0 0.2",
		"10..40:15":         "10 25 40",
		"0..1:0.3":          "0 0.3 0.6 0.9",
		"1e-7..2e-7:5e-8":   "0.0000001 0.00000015 0.0000002",
		"2..2:5":            "2",
		"0, 1 .. 2 : 0.5,9": "0 1 1.5 2 9",
		"-1..02":            "-1 0 1 2",
		`a..b,"1..2:1",1..`: `a..b "1..2:1" 1..`,
	} {
		grid, err := Read([]string{"k=" + list})
		if err != nil || strings.Join(grid[0].Values, " ") != want {
			t.Errorf("%s gives %v, %v", list, grid, err)
		}
	}
}

func TestABadRangeIsExplained(t *testing.T) {
	for list, want := range map[string]string{
		"0.7..0.5:0.1":      "empty, since 0.7 is above 0.5. Put the lower end first: 0.5..0.7:0.1",
		"5..1:-1":           "Put the lower end first: 1..5:1",
		"5..1":              "empty",
		"0..1:0":            "must be above 0, not 0",
		"0..1:-0.1":         "must be above 0, not -0.1",
		"0..1:1e-999999999": "must be above 0",
		"0..1:NaN":          `finite numbers, not "NaN"`,
		"nan..1:0.1":        `finite numbers, not "nan"`,
		"0..inf":            `finite numbers, not "inf"`,
		"0..1e999:1":        "finite numbers",
		"0..1:":             "finite numbers",
		"0..1:0.1:2":        "finite numbers",
		"0...5":             "is no range",
		"0.1..0.5":          "or else a step",
		"0..1:0.00001":      "more than 100000 values",
		"0..1e300:1e-300":   "more than 100000 values",
		"0..1:0.5,1":        "given twice",
	} {
		_, err := Read([]string{"k=" + list})
		message := fmt.Sprint(err)
		if !strings.HasPrefix(message, "--vary k="+list+": ") || !strings.Contains(message, want) {
			t.Errorf("%s gives %v", list, err)
		}
	}
}
