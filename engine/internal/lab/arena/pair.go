package arena

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// bout is how one duel ended.
type bout struct {
	winner       int // 0, 1 or draw
	turns        int
	survivors    int      // of the winner
	hp           int      // of those survivors together
	errs         [2]error // the error that each side lost by, or nil
	outsidersWon bool     // only monsters of neither side are left, which is a draw
}

const (
	// draw is the winner of a duel that neither side wins.
	draw = 2
	// outsider is the side of a monster that the game has brought in, on neither side's team.
	outsider = 2
)

// pair is the duels of two entrants.
type pair struct {
	Plan
	source     *session.Source
	lenient    bool          // a script's error loses the duel, and does not stop the others
	unfit      [2]error      // why each side cannot fight at all, or nil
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

// An entrant that loses its first hopeless duels all by errors forfeits the rest, since a script that never
// returns takes long to use up its budget.
const hopeless = 8

var errForfeit = errors.New("forfeit")

func (p *pair) fight(ctx context.Context) error {
	p.result = &Result{Runs: p.Runs, Sides: []*Side{{Name: p.Duel.Sides[0]}, {Name: p.Duel.Sides[1]}}, limit: p.Turns}
	var last bout
	referee := func() func(int) (bout, error) { return p.referee(ctx) }
	err := pool.Run(ctx, p.Jobs, p.Runs, referee, func(i int, b bout) error {
		p.note(p.FirstSeed+uint64(i), b)
		last = b
		if b.winner != draw && i+1 == hopeless && p.result.Sides[1-b.winner].Errors == hopeless {
			return errForfeit
		}
		return nil
	})
	for i := hopeless; err == errForfeit && i < p.Runs; i++ {
		p.note(p.FirstSeed+uint64(i), last)
	}
	if err != nil && err != errForfeit {
		return err
	}
	r := p.result
	for i, side := range r.Sides {
		side.Command = p.typical(i)
	}
	r.Draw = p.typical(draw)
	r.Turns = p.lengths.Mean()
	r.conclude()
	return nil
}

// referee loads the scripts for one of the pool's workers, and returns the function that plays its i-th duel.
func (p *pair) referee(ctx context.Context) func(int) (bout, error) {
	setup, broken := p.source.Load(p.Options)
	return func(i int) (bout, error) {
		switch {
		case p.unfit[0] != nil && p.unfit[1] != nil:
			return bout{winner: draw, errs: p.unfit}, nil
		case p.unfit[0] != nil:
			return bout{winner: 1, errs: p.unfit}, nil
		case p.unfit[1] != nil:
			return bout{winner: 0, errs: p.unfit}, nil
		case broken != nil:
			return bout{}, broken
		}
		var b bout
		run, err := setup.Begin(p.FirstSeed+uint64(i), session.RunOptions{Poll: session.StopOn(ctx)})
		if err == nil {
			b, err = p.play(run)
		}
		return b, cmp.Or(ctx.Err(), err)
	}
}

func (p *pair) sideOf(m *engine.Monster) int {
	for side := range 2 {
		if m.Race().Team == p.Duel.Team(side) {
			return side
		}
	}
	return outsider
}

func (p *pair) play(run *session.Run) (bout, error) {
	culprit := outsider // Neither side is to blame for an error of the game's.
	noteCulprit := func(m *engine.Monster, a engine.Action, err error) (engine.Action, error) {
		if err != nil {
			culprit = p.sideOf(m)
		}
		return a, err
	}
	run.World.Inside(state.Access).Direct(noteCulprit)
	err := run.Follow(nil, p.Turns, nil)
	if err != nil && (culprit == outsider || !p.lenient) {
		return bout{}, err
	}
	var alive, hp [3]int
	for m := range run.World.Monsters() {
		side := p.sideOf(m)
		alive[side]++
		hp[side] += m.HP()
	}
	b := bout{turns: run.World.Turn()}
	if err != nil {
		b.winner = 1 - culprit
		b.errs[culprit] = err
	} else {
		b.winner = winner(alive, run.World.Status())
		b.outsidersWon = alive[0]+alive[1] == 0 && alive[outsider] > 0
	}
	if b.winner != draw {
		b.survivors, b.hp = alive[b.winner], hp[b.winner]
	}
	return b, nil
}

// winner is the side that is left when the other is gone. While outsiders are left too, it has won only if the game
// has declared a win.
func winner(alive [3]int, status engine.Status) int {
	decided := alive[outsider] == 0 || status == engine.Won
	for side := range 2 {
		if decided && alive[side] > 0 && alive[1-side] == 0 {
			return side
		}
	}
	return draw
}

func (p *pair) note(seed uint64, b bout) {
	p.lengths.Add(float64(b.turns))
	p.allLengths.Add(float64(b.turns))
	if p.Progress != nil {
		p.Progress()
	}
	for i := range 2 {
		p.result.Sides[i].note(b, i)
		p.totals[i].note(b, i)
	}
	if b.winner == draw {
		p.result.Draws++
	}
	if b.outsidersWon {
		p.result.ThirdTeamWins++
	}
	if p.examples[b.winner] == nil {
		p.examples[b.winner] = map[int]*example{}
	}
	if b.errs[0] == nil && b.errs[1] == nil {
		byLength := p.examples[b.winner]
		byLength[b.turns] = cmp.Or(byLength[b.turns], &example{seed: seed})
		byLength[b.turns].count++
	}
}

func (s *Side) note(b bout, side int) {
	switch {
	case b.errs[side] != nil:
		s.Losses++
		s.Errors++
		s.Error = cmp.Or(s.Error, fault.All(b.errs[side])[0].Error())
	case b.winner == draw:
		s.Draws++
	case b.winner == side:
		s.Wins++
		s.Survivors += float64(b.survivors)
		s.HP += float64(b.hp)
	default:
		s.Losses++
	}
}

// typical is the command that shows a result of the median length, or "" if there was none.
func (p *pair) typical(winner int) string {
	byLength := p.examples[winner]
	total := 0
	for _, e := range byLength {
		total += e.count
	}
	seen := 0
	for _, length := range slices.Sorted(maps.Keys(byLength)) {
		seen += byLength[length].count
		if 2*seen >= total {
			return p.Command("play", byLength[length].seed)
		}
	}
	return ""
}
