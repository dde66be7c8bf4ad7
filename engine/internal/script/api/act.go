package api

import (
	"cmp"
	"fmt"
	"slices"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
)

// The types of the parameters that name one of the users' own actions or effects.
var (
	ActionNameArg = ruleNameInput(content.Actions)
	EffectNameArg = ruleNameInput(content.Effects)
)

// ruleQuery is an action or an effect as a script asks for it.
type ruleQuery struct {
	folder content.Folder
	name   string
}

// ruleNameInput makes a type for the names of the scripts in a folder.
func ruleNameInput(folder content.Folder) Input[string] {
	review := func(c *Context, literal Literal) *fault.Error {
		if !literal.isString() {
			return nil
		}
		_, e := c.ruleNamed(ruleQuery{folder, literal.Value.Text()})
		return e
	}
	read := func(c *Context, args Arguments, i int) string {
		given := args.Scalar(i)
		if given.Kind() != data.KindString {
			panic(args.Wrong(i, "the name of an "+folder.Sort+", in quotes"))
		}
		name, e := c.ruleNamed(ruleQuery{folder, given.Text()})
		if e != nil {
			panic(e)
		}
		if name != given.Text() {
			c.Charge(100) // Only exact names are cached.
		}
		return name
	}
	return Input[string]{nameType(folder).reviewedBy(review), read}
}

// ruleNamed returns the name as the project spells it.
func (env *Env) ruleNamed(query ruleQuery) (string, *fault.Error) {
	if name, known := env.rules[query]; known {
		return name, nil
	}
	const longestFileName = 255
	entry, err := env.Project.Find(query.folder, query.name[:min(len(query.name), longestFileName)])
	if err != nil {
		return "", fault.Of(err)
	}
	if env.rules == nil {
		env.rules = map[ruleQuery]string{}
	}
	env.rules[ruleQuery{query.folder, entry.Name}] = entry.Name
	return entry.Name, nil
}

// ActionArgs is all the remaining arguments, as a list, or else why one is missing.
var ActionArgs = Input[Attempt[data.Table]]{newType("any"), readActionArgs}

// mostActionArgs keeps a call within Lua's stack.
const mostActionArgs = 50

func readActionArgs(c *Context, args Arguments, first int) Attempt[data.Table] {
	last := max(args.Count(), args.Written()) // A call that returned nothing is as good as nil.
	if last-first >= mostActionArgs {
		panic(fault.Errorf("an action takes at most %d arguments", mostActionArgs).Fix("Put them in a table."))
	}
	var list data.Table
	for i := first; i <= last; i++ {
		if !args.Has(i) {
			return Attempt[data.Table]{Refusal: fmt.Sprintf("%s, since argument %d is nil", NoTarget, i)}
		}
		c.Charge(10)
		list = list.With(whole(i-first+1), args.Value(i).Data("an action's arguments"))
	}
	return Attempt[data.Table]{Value: list}
}

func act(c *Context, name string, args Attempt[data.Table]) Proposal {
	c.Charge(20)
	action := c.World.Inside(state.Access).Scripted(state.ActionCall{Name: name, Args: args.Value, AskedAt: c.Place()})
	who := c.Me
	if c.Role == Test || c.Callback == Key || c.Callback == OnAnswer || c.Callback == OnClick {
		who = c.World.Player()
	}
	hasAction := who == nil || slices.Contains(who.Race().Actions, name)
	switch {
	case args.Refusal != "" && hasAction:
		return Proposal{Refusal: args.Refusal}
	case who == nil:
		return Proposal{Value: action}
	}
	return propose(action, c.World.Check(who, action))
}

// WriteAction hands over the arguments of Check and Perform. Their monsters and items stay readable if they die.
func WriteAction(results Results, w *engine.World, who *engine.Monster, call *state.ActionCall) {
	WriteWho(results, who)
	for _, arg := range call.Args.All() {
		thing := cmp.Or(MonsterThing(w.Monster(arg.Handle())), ItemThing(w.Item(arg.Handle())))
		if thing.ID == 0 {
			results.Data(arg)
			continue
		}
		thing.ReadableDead = true
		results.Thing(thing)
	}
}
