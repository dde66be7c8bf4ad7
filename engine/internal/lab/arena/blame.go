package arena

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// referee follows one duel, in order to say whose fault a script's error is.
//
// A side answers for its minds, for the actions that they ask for, and for the effects that those actions start,
// since it has chosen their arguments. Any other error is the host's.
type referee struct {
	pair       *pair
	mover      *engine.Monster   // who decided last
	moverSide  int               // whose mind that was, before its action could change its race or team
	call       *state.ActionCall // what it asked for, if that is a user's action
	mindFailed bool              // an error came in place of that decision
	failedRule script.RuleCall   // the action or effect that failed, if one did
	givers     map[borne]int     // the side that started each effect; nil unless the events are watched
}

// borne is an effect on one monster.
type borne struct {
	bearer int
	effect string
}

// follow plays the duel. The run is nil if it could not begin.
func (r *referee) follow(setup *session.Setup, seed uint64, poll session.Poll) (*session.Run, error) {
	r.moverSide = thirdTeam
	options := session.RunOptions{Poll: poll, RuleFailed: func(rule script.RuleCall) { r.failedRule = rule }}
	if r.givers != nil {
		options.Events = r.noteGiver
	}
	run, err := setup.Begin(seed, options)
	if err != nil {
		return nil, err
	}
	inside := run.World.Inside(state.Access)
	inside.SetOverride(func(m *engine.Monster, a engine.Action, err error) (engine.Action, error) {
		r.mover, r.moverSide = m, r.pair.ownerOf(m)
		r.call = inside.CallOf(a)
		r.mindFailed = err != nil
		return a, err
	})
	return run, run.Follow(nil, r.pair.Turns, nil)
}

func (r *referee) noteGiver(w *engine.World, e engine.Event) {
	if e.Kind != engine.EventEffectStart {
		return
	}
	started := borne{e.Target.ID(), e.Text}
	delete(r.givers, started)
	if r.call != nil && w.Inside(state.Access).IsPerforming() {
		r.givers[started] = r.moverSide
	}
}

// culprit is the side that is to blame for the error that has ended the run, or thirdTeam for neither.
func (r *referee) culprit(run *session.Run, poll session.Poll) int {
	switch r.failedRule.Folder {
	case content.Effects:
		return r.giverOf(borne{r.failedRule.Who, r.failedRule.Name}, run, poll)
	case content.Actions:
		if effect := r.askingEffect(run); effect != "" {
			return r.giverOf(borne{r.mover.ID(), effect}, run, poll)
		}
		return r.moverSide
	}
	if r.mindFailed {
		return r.moverSide
	}
	return thirdTeam
}

// askingEffect is the name of the effect that chose the latest action in place of the mover's mind, or "".
func (r *referee) askingEffect(run *session.Run) string {
	names := run.Project.Names(content.Effects)
	i := slices.IndexFunc(names, func(name string) bool {
		file, err := run.Project.Read(content.Effects, name)
		return err == nil && r.call != nil && file.Name == r.call.AskedAt.File
	})
	if i < 0 {
		return ""
	}
	return names[i]
}

// giverOf plays the duel again with its events watched, which would slow every duel down if it were always done.
func (r *referee) giverOf(effect borne, run *session.Run, poll session.Poll) int {
	again := &referee{pair: r.pair, givers: map[borne]int{}}
	_, _ = again.follow(run.Setup, run.World.Seed(), poll) // It ends in the same error.
	if side, found := again.givers[effect]; found {
		return side
	}
	return thirdTeam
}

// ownerOf is the side that answers for a monster's mind. A charmed monster still has the mind that it came with,
// so that counts before its present team.
func (p *pair) ownerOf(m *engine.Monster) int {
	if m.Race().Side != "" {
		return p.sideOf(m.Race().Team)
	}
	return p.sideOf(m.Team())
}
