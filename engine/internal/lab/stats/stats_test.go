package stats

import (
	"math"
	"testing"
)

// The expected values are those of the textbook formulas, worked out apart from this code.
func TestIntervals(t *testing.T) {
	var few, many Sample
	for _, x := range []float64{2, 4, 4, 4, 5, 5, 7, 9} {
		few.Add(x)
	}
	for x := range 21 {
		many.Add(float64(x))
	}
	for got, want := range map[string]string{
		Rate(50, 100).Percent():                " 50.0% (40.4 to 59.6)",
		Rate(0, 10).Percent():                  "  0.0% (0.0 to 27.8)",
		Rate(10, 10).Percent():                 "100.0% (72.2 to 100.0)",
		few.Mean().String():                    "5.0 (3.2 to 6.8)",
		many.Mean().String():                   "10.0 (7.2 to 12.8)",
		Rate(50, 100).Bar(0, 1):                "████████▒▒▒▒········",
		Sparkline([]float64{0, 1, 4, 7}, 7, 9): "_▂▅█",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoEstimateIsRoundedAway(t *testing.T) {
	for want, got := range map[string]string{
		"4.0e-08 (3.0e-08 to 5.0e-08)":             Estimate{4e-8, 3e-8, 5e-8}.String(),
		"1.00000004 (1.00000000 to 1.00000020)":    Estimate{1.00000004, 1, 1.0000002}.String(),
		"2.00005e+13 (2.00000e+13 to 2.00020e+13)": Estimate{2.00005e13, 2e13, 2.0002e13}.String(),
		"0.002% (0.001 to 0.007)":                  Rate(2, 100_000).Percent(),
		"99.998% (99.993 to 99.999)":               Rate(99_998, 100_000).Percent(),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The published tables give 2.709 deviations as the limit of Grubbs's two-sided test, for 20 numbers and 5%.
func TestOutlierChanceMatchesGrubbsTable(t *testing.T) {
	var s Sample
	for x := range 20 {
		s.Add(float64(x))
	}
	if got := s.OutlierChance(9.5 + 2.709*s.Deviation()); math.Abs(got-0.05) > 0.003 {
		t.Errorf("the chance is %v", got)
	}
}
