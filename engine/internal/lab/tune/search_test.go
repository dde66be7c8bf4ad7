package tune

import (
	"flag"
	"math"
	"testing"

	"monsterm/engine/internal/base/portable"
)

// model gives the value of one run at x, from 0 to 1. Its mean reaches the goal at the truth.
type model func(x, truth float64, random *portable.Random) float64

func chance(p func(d float64) float64) model {
	return func(x, truth float64, random *portable.Random) float64 {
		if random.Float() < p(x-truth) {
			return 1
		}
		return 0
	}
}

func logistic(width, oddsAtTruth float64) model {
	return chance(func(d float64) float64 { return 1 / (1 + math.Exp(-d/width)/oddsAtTruth) })
}

func noisy(mean func(d float64) float64, deviation float64) model {
	return func(x, truth float64, random *portable.Random) float64 {
		normal := math.Sqrt(-2*math.Log(1-random.Float())) * math.Cos(2*math.Pi*random.Float())
		return mean(x-truth) + deviation*normal
	}
}

func step(below, above float64) func(float64) float64 {
	return func(d float64) float64 {
		if d < 0 {
			return below
		}
		return above
	}
}

const fineSteps = 100_000

// searchOf searches a model, and also returns the x of each run.
func searchOf(t *testing.T, m model, truth, goal float64, steps int64, seed int) (s *search, played []float64) {
	random := portable.NewRandom(uint64(seed), 1)
	s = &search{goal: goal, steps: steps, budget: *budget}
	s.play = func(positions []int64) (jobs [][]float64, err error) {
		for _, position := range positions {
			x := float64(position) / float64(steps)
			values := make([]float64, seedsPerJob)
			for i := range values {
				values[i] = m(x, truth, &random)
				played = append(played, x)
			}
			jobs = append(jobs, values)
		}
		return jobs, nil
	}
	if err := s.run(); err != nil || s.runs != len(played) || s.runs > s.budget {
		t.Fatal(s.runs, len(played), err)
	}
	return s, played
}

var (
	trials = flag.Int("trials", 200, "how many searches each curve gets")
	budget = flag.Int("runs", 1000, "how many runs each search gets")
)

// With -v and -trials 3000 this prints the table of docs/tune.md.
func TestTheIntervalCoversTheTruth(t *testing.T) {
	trials := *trials
	skewed := func(x, truth float64, random *portable.Random) float64 {
		return -math.Log(1-random.Float()) * math.Exp(5*(x-truth))
	}
	for _, c := range []struct {
		name   string
		model  model
		goal   float64
		steps  int64
		smooth bool    // The interval of any other curve errs on the wide side.
		widest float64 // the mean width
	}{
		{"a gentle rate", logistic(0.2, 1), 0.5, fineSteps, true, 0.2},
		{"a steep threshold", logistic(0.01, 1), 0.5, fineSteps, true, 0.01},
		{"a falling rate, at 0.9", logistic(-0.05, 9), 0.9, fineSteps, true, 0.08},
		{"a line with normal noise", noisy(func(d float64) float64 { return 7 - 10*d }, 1), 7, fineSteps, true, 0.04},
		{"exponential growth, skewed noise", skewed, 1, fineSteps, true, 0.07},
		{"a rate over 0..100, whole", logistic(0.1, 1), 0.5, 100, true, 0.1},
		{"a rate over 0..20, whole", logistic(0.1, 1), 0.5, 20, false, 0.15},
		{"a rate that jumps from 0.3 to 0.8", chance(step(0.3, 0.8)), 0.5, fineSteps, false, 0.01},
		{"a step without noise", noisy(step(2, 9), 0), 3, fineSteps, false, 0.000011},
	} {
		var covered, turning, runs, near int
		var width, miss float64
		for seed := range trials {
			truth := 0.25 + 0.5*float64(portable.Mix(uint64(seed))>>11)/(1<<53)
			s, played := searchOf(t, c.model, truth, c.goal, c.steps, seed)
			a := s.answer(c.steps < fineSteps)
			if c.steps == fineSteps {
				a = a.rounded(c.steps)
			}
			low, high := float64(a.low)/float64(c.steps), float64(a.high)/float64(c.steps)
			if a.status == Found && low <= truth && truth <= high {
				covered++
			}
			for _, x := range played {
				if math.Abs(x-truth) <= max(0.05, high-low) {
					near++
				}
			}
			turning += min(1, len(s.stretches)-1)
			runs += s.runs
			width += (high - low) / float64(trials)
			miss += math.Abs(float64(a.position)/float64(c.steps)-truth) / float64(trials)
		}
		coverage := 100 * float64(covered) / float64(trials)
		t.Logf("%s: covers %.1f%%, width %.2g, error %.2g, %d runs, %d%% near, %d turning",
			c.name, coverage, width, miss, runs/trials, 100*near/runs, turning)
		if coverage < 92 || c.smooth && coverage > 98.5 {
			t.Error("that is not about 95 in 100")
		}
		if width > c.widest || 100*near < 60*runs || turning > trials/100 {
			t.Error("the search has wasted its runs, or has taken noise for a turn")
		}
	}
}

func TestWhatIsSaidOfAwkwardCurves(t *testing.T) {
	hump := func(d float64) float64 { return 0.1 + 0.8*math.Exp(-d*d/0.03) }
	level := func(float64) float64 { return 0.5 }
	capped := noisy(func(d float64) float64 { return min(0, d) }, 0)
	for _, c := range []struct {
		name        string
		model       model
		truth, goal float64
		status      Status
		stretches   int
		at          float64 // the answer, to within 0.02
		least       int     // the searches, of 40, that must say so
	}{
		{"beyond the upper end", logistic(0.1, 1), 1.1, 0.5, Outside, 1, 0, 40},
		{"beyond the lower end", logistic(-0.1, 1), -0.1, 0.5, Outside, 1, 0, 40},
		{"a rate never reaches 2", logistic(0.1, 1), 0.5, 2, Outside, 1, 0, 40},
		{"a hump gives its first crossing", chance(hump), 0.5, 0.5, Found, 2, 0.356, 37},
		{"a hump that is too low", noisy(hump, 0.1), 0.5, 1.5, Outside, 2, 0, 40},
		{"a spike between the first values", noisy(func(d float64) float64 { return hump(10 * d) }, 0),
			0.45, 0.5, Found, 2, 0.436, 40},
		{"a key without effect", chance(level), 0, 0.5, Flat, 1, 0, 32},
		{"a constant", noisy(level, 0), 0, 0.5, Flat, 1, 0, 40},
		{"a mean that rises to the goal and stays", capped, 0.37, 0, Found, 1, 0.37, 40},
		{"a rate that falls from the goal", chance(step(1, 0)), 0.37, 1, Found, 1, 0.37, 40},
	} {
		right := 0
		for seed := range 40 {
			s, _ := searchOf(t, c.model, c.truth, c.goal, fineSteps, seed)
			a := s.answer(false)
			isNear := math.Abs(float64(a.position)/fineSteps-c.at) <= 0.02
			if a.status == c.status && len(s.stretches) == c.stretches && isNear {
				right++
			}
		}
		if right < c.least {
			t.Errorf("%s: only %d searches are right", c.name, right)
		}
	}
}
