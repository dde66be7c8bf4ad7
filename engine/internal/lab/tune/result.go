package tune

import (
	"slices"
	"strconv"

	"monsterm/engine/internal/lab/stats"
)

// Result is what was found. Its JSON keys are part of the contract.
type Result struct {
	Key string `json:"key"`
	// Value, with its 95% interval from Low to High, is nil unless the status is Found.
	Value     *float64 `json:"value"`
	Low       *float64 `json:"low"`
	High      *float64 `json:"high"`
	Runs      int      `json:"runs"`
	Status    Status   `json:"status"`
	Goal      Goal     `json:"goal"`
	Turns     int      `json:"turns"`
	Monotonic bool     `json:"monotonic"`
	Curve     []Mean   `json:"curve"` // at the scanned values, and next to Value if the steps are coarse
	Notes     []string `json:"notes"`
	Command   string   `json:"command,omitzero"`      // plays many seeds with the value
	Play      string   `json:"play_command,omitzero"` // shows one of them

	isRate        bool
	neverNegative bool
}

// Mean is the goal's mean at one value of the setting.
type Mean struct {
	Value float64 `json:"value"`
	Runs  int     `json:"runs"`
	stats.Estimate
}

func (r *runner) result(s *search, coarse bool) *Result {
	a := s.answer(coarse)
	if !coarse {
		a = a.rounded(s.steps)
	}
	result := &Result{
		Key:       r.Vary.Key,
		Runs:      s.runs,
		Status:    a.status,
		Goal:      r.Goal,
		Turns:     r.turns,
		Monotonic: len(s.stretches) == 1,
		Notes:     r.notes(s, a),
		isRate:    !s.notBinary && 0 <= s.goal && s.goal <= 1,

		neverNegative: !s.negative,
	}
	for _, p := range s.points {
		isNeighbour := coarse && a.status == Found && max(p.position-a.position, a.position-p.position) <= 1
		if isNeighbour || slices.Contains(s.scanned, p.position) {
			result.Curve = append(result.Curve, Mean{r.Vary.number(p.position), p.Count, result.estimate(p)})
		}
	}
	if a.status != Found {
		return result
	}
	result.Value = new(r.Vary.number(a.position))
	result.Low = new(r.Vary.number(a.low))
	result.High = new(r.Vary.number(a.high))
	tuned := r.With([]string{r.Vary.setting(a.position)})
	result.Command = tuned.LabCommand(r.inputFlags()...)
	if r.Duel == nil { // The arena prints its own commands to watch.
		result.Play = tuned.Command("play", r.FirstSeed)
	}
	return result
}

func (r *Result) estimate(p point) stats.Estimate {
	if r.isRate {
		return stats.Rate(int(float64(p.mean()*float64(p.Count))+0.5), p.Count)
	}
	if r.neverNegative {
		return p.Mean().AtLeast(0)
	}
	return p.Mean()
}

// inputFlags make another command play as many turns, and the same keys.
func (r *runner) inputFlags() []string {
	flags := []string{"--turns", strconv.Itoa(r.turns)}
	if len(r.Keys) > 0 {
		flags = append(flags, "--keys", r.Keys.String())
	}
	return flags
}
