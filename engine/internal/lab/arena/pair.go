package arena

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/session"
)

// outcome is how one duel ended.
type outcome struct {
	winner       int // 0, 1 or draw
	turns        int
	survivors    int      // of the winner
	hp           int      // of those survivors together
	errs         [2]error // the error that each side lost by, or nil
	thirdTeamWon bool     // only monsters of neither side are left, which is a draw
}

const (
	// draw is the winner of a duel that neither side wins.
	draw = 2
	// thirdTeam is the side of a monster that the game has brought in, on neither side's team.
	thirdTeam = 2
)

// pair is the duels of two entrants.
type pair struct {
	Plan
	source     *session.Source
	errorsLose bool          // a script's error loses the duel, and does not stop the others
	loadErrs   [2]error      // why each side cannot fight at all, or nil
	totals     [2]*Side      // the two entrants' results over all their pairs
	allLengths *stats.Sample // of the duels of all pairs

	result   *Result
	lengths  stats.Sample
	examples [3]map[int]*example // for each winner, by length
}

// example is the first seed with some result, and how many had it.
type example struct {
	seed  uint64
	count int
}

// An entrant that loses its first forfeitAfter duels all by errors forfeits the rest, since a script that never
// returns takes long to use up its budget.
const forfeitAfter = 8

var errForfeit = errors.New("forfeit")

func (p *pair) fight(ctx context.Context) error {
	sides := []*Side{{Name: p.Duel.Sides[0]}, {Name: p.Duel.Sides[1]}}
	p.result = &Result{Runs: p.Runs, Sides: sides, turnLimit: p.Turns}
	var last outcome
	newWorker := func() func(int) (outcome, error) { return p.newWorker(ctx) }
	err := pool.Run(ctx, p.Jobs, p.Runs, newWorker, func(i int, out outcome) error {
		p.add(p.FirstSeed+uint64(i), out)
		last = out
		if out.winner != draw && i+1 == forfeitAfter && p.result.Sides[1-out.winner].Errors == forfeitAfter {
			return errForfeit
		}
		return nil
	})
	for i := forfeitAfter; err == errForfeit && i < p.Runs; i++ {
		p.add(p.FirstSeed+uint64(i), last)
	}
	if err != nil && err != errForfeit {
		return err
	}
	r := p.result
	for i, side := range r.Sides {
		side.Command = p.typicalCommand(i)
	}
	r.Draw = p.typicalCommand(draw)
	r.Turns = p.lengths.Mean()
	r.finish()
	return nil
}

// newWorker loads the scripts for one of the pool's workers, and returns the function that plays its i-th duel.
func (p *pair) newWorker(ctx context.Context) func(int) (outcome, error) {
	setup, setupErr := p.source.Load(p.Options)
	return func(i int) (outcome, error) {
		switch {
		case p.loadErrs[0] != nil && p.loadErrs[1] != nil:
			return outcome{winner: draw, errs: p.loadErrs}, nil
		case p.loadErrs[0] != nil:
			return outcome{winner: 1, errs: p.loadErrs}, nil
		case p.loadErrs[1] != nil:
			return outcome{winner: 0, errs: p.loadErrs}, nil
		case setupErr != nil:
			return outcome{}, setupErr
		}
		out, err := p.play(setup, p.FirstSeed+uint64(i), session.StopOn(ctx))
		return out, cmp.Or(ctx.Err(), err)
	}
}

func (p *pair) sideOf(team string) int {
	for side := range 2 {
		if team == p.Duel.Team(side) {
			return side
		}
	}
	return thirdTeam
}

func (p *pair) play(setup *session.Setup, seed uint64, poll session.Poll) (outcome, error) {
	judge := &referee{pair: p}
	run, err := judge.follow(setup, seed, poll)
	failedSide := thirdTeam
	if err != nil && run != nil && p.errorsLose {
		failedSide = judge.culprit(run, poll)
	}
	if err != nil && failedSide == thirdTeam {
		return outcome{}, err
	}
	var alive, hp [3]int
	for m := range run.World.Monsters() {
		side := p.sideOf(m.Team())
		alive[side]++
		hp[side] += m.HP()
	}
	out := outcome{turns: run.World.Turn()}
	if err != nil {
		out.winner = 1 - failedSide
		out.errs[failedSide] = err
	} else {
		out.winner = winner(alive)
		out.thirdTeamWon = alive[0]+alive[1] == 0 && alive[thirdTeam] > 0
	}
	if out.winner != draw {
		out.survivors, out.hp = alive[out.winner], hp[out.winner]
	}
	return out, nil
}

// winner is the side that is left when the other is gone, whoever else is there.
func winner(alive [3]int) int {
	for side := range 2 {
		if alive[side] > 0 && alive[1-side] == 0 {
			return side
		}
	}
	return draw
}

func (p *pair) add(seed uint64, out outcome) {
	p.lengths.Add(float64(out.turns))
	p.allLengths.Add(float64(out.turns))
	if p.Progress != nil {
		p.Progress()
	}
	for i := range 2 {
		p.result.Sides[i].add(out, i)
		p.totals[i].add(out, i)
	}
	if out.winner == draw {
		p.result.Draws++
	}
	if out.thirdTeamWon {
		p.result.ThirdTeamWins++
	}
	if p.examples[out.winner] == nil {
		p.examples[out.winner] = map[int]*example{}
	}
	if out.errs[0] == nil && out.errs[1] == nil {
		byLength := p.examples[out.winner]
		byLength[out.turns] = cmp.Or(byLength[out.turns], &example{seed: seed})
		byLength[out.turns].count++
	}
}

func (s *Side) add(out outcome, side int) {
	switch {
	case out.errs[side] != nil:
		s.Losses++
		s.Errors++
		s.Error = cmp.Or(s.Error, fault.All(out.errs[side])[0].Error())
	case out.winner == draw:
		s.Draws++
	case out.winner == side:
		s.Wins++
		s.Survivors += float64(out.survivors)
		s.HP += float64(out.hp)
	default:
		s.Losses++
	}
}

// typicalCommand is the command that shows a result of the median length, or "" if there was none.
func (p *pair) typicalCommand(winner int) string {
	if seed, found := p.typicalSeed(winner); found {
		return p.Command("play", seed)
	}
	return ""
}

func (p *pair) typicalSeed(winner int) (seed uint64, found bool) {
	byLength := p.examples[winner]
	total := 0
	for _, e := range byLength {
		total += e.count
	}
	seen := 0
	for _, length := range slices.Sorted(maps.Keys(byLength)) {
		seen += byLength[length].count
		if 2*seen >= total {
			return byLength[length].seed, true
		}
	}
	return 0, false
}
