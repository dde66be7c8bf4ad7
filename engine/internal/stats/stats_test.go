package stats

import "testing"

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
		Rate(50, 100).Percent(): " 50.0% (40.4 to 59.6)", Rate(0, 10).Percent(): "  0.0% (0.0 to 27.8)", Rate(10, 10).Percent(): "100.0% (72.2 to 100.0)",
		few.Mean().String(): "5.0 (3.2 to 6.8)", many.Mean().String(): "10.0 (7.2 to 12.8)",
		Rate(50, 100).Bar(0, 1): "████████▒▒▒▒········", Spark([]float64{0, 1, 4, 7}, 7, 9): "_▂▅█",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
