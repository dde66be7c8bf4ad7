// Package arena fights duels over many seeds, and ranks the entrants of a round robin. It shows no duel.
package arena

import (
	"context"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
)

// Plan says who fights, and how much.
type Plan struct {
	session.Options // File is the map
	Entrants        []string
	Race            string // what the entrants that are folders fight as
	Runs            int    // the duels of each pair
	Turns           int    // the turn at which a duel is a draw
	FirstSeed       uint64
	Jobs            int
	Progress        func() // is called after each duel; may be nil
}

// Result is the outcome of one pair's duels, or of a round robin. Its JSON keys are part of the contract.
type Result struct {
	Set   []string       `json:"set,omitzero"` // the varied settings
	Runs  int            `json:"runs"`
	Draws int            `json:"draws"`
	Sides []*Side        `json:"sides"`
	Turns stats.Estimate `json:"length"` // of a duel
	Draw  string         `json:"draw_command,omitzero"`
	Pairs []*Result      `json:"pairs,omitzero"` // in a round robin
	// ThirdTeamWins are those of the draws in which only monsters of neither side were left.
	ThirdTeamWins int `json:"third_team_wins,omitzero"`

	turnLimit int     // the turn at which a duel is a draw
	pairs     []*pair // that Pairs are the results of
}

// Side is one entrant's part of a Result.
type Side struct {
	Name      string  `json:"name"`
	Wins      int     `json:"wins"`
	Rate      float64 `json:"rate"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Losses    int     `json:"losses"`
	Draws     int     `json:"draws"`
	Points    float64 `json:"points"` // 1 for a win, and a half for a draw
	Rank      int     `json:"rank"`
	Survivors float64 `json:"survivors"` // the mean over its wins
	HP        float64 `json:"hp"`        // the mean of those survivors' total hit points
	Errors    int     `json:"errors"`    // the duels that it lost by a script's error
	Error     string  `json:"error,omitzero"`
	Command   string  `json:"command,omitzero"` // shows a typical win
}

// Failed reports whether any script had an error.
func (r *Result) Failed() bool {
	return slices.ContainsFunc(r.Sides, func(s *Side) bool { return s.Errors > 0 })
}

// Fight plays each entrant against each other. Between two races a script's
// error stops it all; among more, or with folders, it loses that duel.
// If ctx ends, so does Fight, with its error.
func Fight(ctx context.Context, plan Plan) (*Result, error) {
	all := &Result{turnLimit: plan.Turns}
	var lengths stats.Sample
	pairs, err := plan.pairUp(all, &lengths)
	if err != nil {
		return nil, err
	}
	for _, p := range pairs {
		if err := p.fight(ctx); err != nil {
			return nil, err
		}
		all.Runs += p.Runs
		all.Draws += p.result.Draws
		all.ThirdTeamWins += p.result.ThirdTeamWins
		all.Pairs = append(all.Pairs, p.result)
	}
	if len(pairs) == 1 {
		return all.Pairs[0], nil
	}
	all.pairs = pairs
	all.Turns = lengths.Mean()
	all.finish()
	return all, nil
}

// pairUp gives all a side for each entrant, and returns the pairs, which add their duels to those sides and to
// lengths. It loads every entrant, so that a fault is found before any time is spent on duels.
func (plan Plan) pairUp(all *Result, lengths *stats.Sample) ([]*pair, error) {
	source, err := session.ReadSource(plan.Options)
	if err != nil {
		return nil, err
	}
	isGuest := func(entrant string) bool { return mapfile.IsGuest(entrant, source.Project()) }
	errorsLose := len(plan.Entrants) > 2 || slices.ContainsFunc(plan.Entrants, isGuest)
	var pairs []*pair
	var loadErrs []error
	for i, name := range plan.Entrants {
		err := plan.loadEntrant(source, name)
		if err != nil && !(errorsLose && fault.InScripts(err)) {
			return nil, err
		}
		loadErrs = append(loadErrs, err)
		all.Sides = append(all.Sides, &Side{Name: name})
		for j := range i {
			p := &pair{
				Plan:       plan,
				source:     source,
				errorsLose: errorsLose,
				loadErrs:   [2]error{loadErrs[j], loadErrs[i]},
				totals:     [2]*Side{all.Sides[j], all.Sides[i]},
				allLengths: lengths,
			}
			p.Duel = &mapfile.Duel{Sides: [2]string{plan.Entrants[j], name}, Race: plan.Race}
			pairs = append(pairs, p)
		}
	}
	return pairs, nil
}

// Check returns the fault that the map, the settings or an entrant's name would stop Fight with.
func Check(plan Plan, grid vary.Grid) error {
	source, err := session.ReadSource(plan.Options)
	if err != nil {
		return err
	}
	for _, settings := range grid.EachValue() {
		varied := plan
		varied.Options = plan.With(settings)
		for _, entrant := range plan.Entrants {
			if err := varied.loadEntrant(source, entrant); !fault.InScripts(err) {
				return grid.Blame(err)
			}
		}
	}
	return nil
}

// loadEntrant loads an entrant's race and scripts. An error means that it cannot fight at all.
func (plan Plan) loadEntrant(source *session.Source, entrant string) error {
	plan.Duel = &mapfile.Duel{Sides: [2]string{entrant, entrant}, Race: plan.Race}
	setup, err := source.Load(plan.Options)
	if err != nil {
		return err
	}
	return setup.LoadDuellists()
}

// finish turns sums into means, and ranks the sides by their points.
func (r *Result) finish() {
	for _, s := range r.Sides {
		s.Points = float64(s.Wins) + float64(s.Draws)/2
	}
	for _, s := range r.Sides {
		rate := stats.Rate(s.Wins, s.Wins+s.Losses+s.Draws)
		s.Rate, s.Low, s.High = rate.Mean, rate.Low, rate.High
		s.Survivors /= float64(max(1, s.Wins))
		s.HP /= float64(max(1, s.Wins))
		s.Rank = 1
		for _, other := range r.Sides {
			if other.Points > s.Points {
				s.Rank++
			}
		}
	}
}
