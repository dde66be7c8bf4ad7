package portable

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	_ "monsterm/engine/internal/testutil"
)

func TestKnownValuesAreExact(t *testing.T) {
	for name, c := range map[string]struct{ got, want float64 }{
		"exp 1": {Exp(1), math.E}, "log 2": {Log(2), math.Ln2}, "log 10": {Log(10), math.Ln10},
		"log10 1000": {Log10(1000), 3}, "log10 1e-7": {Log10(1e-7), -7},
		"2^53": {Pow(2, 53), 1 << 53}, "10^22": {Pow(10, 22), 1e22}, "10^-3": {Pow(10, -3), 0.001},
		"10^308": {Pow(10, 308), 1e308}, "(-2)^101": {Pow(-2, 101), -(1 << 101)}, "81^0.25": {Pow(81, 0.25), 3},
		"2^5000": {Pow(2, 5000), math.Inf(1)}, "2^-1e308": {Pow(2, -1e308), 0},
		"sin pi": {Sin(math.Pi), 1.2246467991473532e-16}, "cos pi": {Cos(math.Pi), -1},
		"atan 1": {Atan(1), math.Pi / 4}, "atan2 -1 -1": {Atan2(-1, -1), -3 * math.Pi / 4},
		"asin 1": {Asin(1), math.Pi / 2}, "acos -1": {Acos(-1), math.Pi}, "acos 1": {Acos(1), 0},
	} {
		if c.got != c.want {
			t.Errorf("%s = %v, want %v", name, c.got, c.want)
		}
	}
}

func TestAgreesWithPackageMath(t *testing.T) {
	pairs := map[string][2]func(float64) float64{
		"sin": {Sin, math.Sin}, "cos": {Cos, math.Cos}, "tan": {Tan, math.Tan},
		"asin": {Asin, math.Asin}, "acos": {Acos, math.Acos}, "atan": {Atan, math.Atan},
		"exp": {Exp, math.Exp}, "log": {Log, math.Log}, "log10": {Log10, math.Log10},
		"sinh": {Sinh, math.Sinh}, "cosh": {Cosh, math.Cosh}, "tanh": {Tanh, math.Tanh},
		"pow": {func(x float64) float64 { return Pow(1.7, x) }, func(x float64) float64 { return math.Pow(1.7, x) }},
	}
	rapid.Check(t, func(t *rapid.T) {
		special := rapid.SampledFrom([]float64{math.Inf(1), math.Inf(-1), math.NaN()})
		x := rapid.OneOf(rapid.Float64Range(-600, 600), special).Draw(t, "x")
		for name, pair := range pairs {
			got, want := pair[0](x), pair[1](x)
			bothNaN := math.IsNaN(got) && math.IsNaN(want)
			isClose := math.Abs(got-want) <= 1e-12*max(1, math.Abs(want))
			if got != want && !bothNaN && !isClose {
				t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
	})
}

func TestNoTwoSeedsShareAStream(t *testing.T) {
	seen := map[Random]bool{}
	for seed := range uint64(100) {
		for stream := -3; stream < 100; stream++ {
			if seen[NewRandom(seed, stream)] {
				t.Fatalf("stream %d of seed %d is another's too", stream, seed)
			}
			seen[NewRandom(seed, stream)] = true
		}
	}
}
