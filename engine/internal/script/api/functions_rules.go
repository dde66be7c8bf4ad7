package api

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
)

func ruleFunctions() Section {
	const intro = "These are for the rules too. [Writing rules](writing-rules.md) shows them at work."
	return Section{"Effects, teams and changes", intro, []*Function{
		{
			Name: "do_action", Only: Game, Newer: true, Shares: true,
			Doc: "Has a monster take an action at once, at no cost. It returns whether that worked, and why not. " +
				"It also takes a tactic's nil and reason.",
			Example: "print(do_action(player, step(1, 0))) --> true\n" +
				"print(do_action(player, step(0, -1))) --> false\tblocked by wall",
			Body: func2(AnyMonsterArg.named("who"), ProposalArg.named("action"), WorkedResult, doAction),
		},
		{
			Name: "swap", Only: Game, Newer: true,
			Doc:     "Exchanges the places of two monsters, if each can stand where the other does.",
			Example: "swap(player, monsters()[1])\nprint(player.x, player.y) --> 5\t2",
			Body: func2(MonsterArg.named("a"), MonsterArg.named("b"), DoneResult,
				func(c *Context, a, b *engine.Monster) error { return c.World.Swap(a, b) }),
		},
		{
			Name: "become", Only: Game, Newer: true, Shares: true,
			Doc: "Gives a monster another race, with that race's stats, hit points and `effects`. It keeps its id, " +
				"memory, traits and inventory, and in a duel its side. The player stays the player. " +
				"The old race's effects finish first, and so do any whose `start` changed its stats.",
			Example: "local bat = monsters()[1]\nbecome(bat, \"dragon\")\nprint(bat) --> dragon #2",
			Body:    func2(MonsterArg.named("who"), RaceKindArg.named("race"), DoneResult, become),
		},
		{
			Name: "add_effect", Only: Game, Newer: true, Shares: true,
			Doc: "Puts an effect on a monster for some turns, or else for ever, and calls its `start`. `data` is " +
				"saved with it. Adding it again only keeps the longer time. On the dead it does nothing.",
			Example: "add_effect(player, \"poison\", 3)\nprint(player.effects.poison) --> 3",
			Body: proc4(
				AnyMonsterArg.named("who"),
				EffectNameArg.named("name"),
				TurnsArg.orElse("turns", 0),
				EffectDataArg.orElse("data", data.Table{}),
				addEffect),
		},
		{
			Name: "remove_effect", Only: Game, Newer: true, Shares: true,
			Doc:     "Ends an effect, and calls its `finish`. It returns whether the monster had it.",
			Example: "add_effect(player, \"sleep\")\nprint(remove_effect(player, \"sleep\")) --> true",
			Body: func2(AnyMonsterArg.named("who"), EffectNameArg.named("name"), BooleanResult,
				func(c *Context, who *engine.Monster, name string) bool {
					return who != nil && c.World.Inside(state.Access).RemoveEffect(who, name)
				}),
		},
		{
			Name: "set_relation", Only: Game, Newer: true,
			Doc: "Sets how two teams stand to each other, both ways. `nearest_foe` obeys it, and `attack` does not.",
			Example: "set_relation(\"player\", \"monsters\", \"neutral\")\n" +
				"print(relation(player, monsters()[1]), nearest_foe()) --> neutral\tnil",
			Body: proc3(TeamArg.named("team_a"), TeamArg.named("team_b"), RelationArg.named("relation"),
				func(c *Context, a, b string, relation engine.Relation) {
					c.Allocate(512)
					c.World.SetRelation(a, b, relation)
				}),
		},
	}}
}

const relationLuaLS = `"foe"|"neutral"|"ally"`

// The types of these functions' parameters and results.
var (
	// ProposalArg is an action, or else a tactic's nil and its reason.
	ProposalArg = Input[Proposal]{newType("Action?"), readProposal}
	// WorkedResult is true for "", and otherwise false and that reason.
	WorkedResult = Output[string]{newType("boolean", "string?"), func(results Results, refusal string) {
		results.Boolean(refusal == "")
		if refusal != "" {
			results.String(refusal)
		}
	}}
	// TurnsArg is how long an effect lasts, or 0 for ever.
	TurnsArg = Input[int]{newType("number").reviewedBy(reviewTurns), readTurns}
	// EffectDataArg is a table of plain data.
	EffectDataArg = Input[data.Table]{newType("table"), func(_ *Context, args Arguments, i int) data.Table {
		args.Table(i)
		return args.Value(i).Data("an effect's data").Table()
	}}
	// TeamArg is the name of a team.
	TeamArg = checkedString("a team's name", func(name string) (string, bool) {
		return strings.Clone(name), len(name) >= 1 && len(name) <= MaxPrinted && text.Safe(name) == name
	})
	// RelationArg is a relation, by its name.
	RelationArg = checkedString(`"foe", "neutral" or "ally"`, func(name string) (engine.Relation, bool) {
		i := slices.Index(state.StanceNames, name)
		return engine.Relation(i), i >= 0
	})
	// RelationResult is the name of a relation.
	RelationResult = Output[engine.Relation]{newType(relationLuaLS), func(results Results, r engine.Relation) {
		results.Name(r.String())
	}}
	// ReadableMonsterArg is a monster whose fields can be read: one that lives, or that a hook has been handed.
	ReadableMonsterArg = Input[*engine.Monster]{newType("Monster"), readReadableMonster}
)

func readReadableMonster(c *Context, args Arguments, i int) *engine.Monster {
	if thing := args.Thing(i); thing != nil && thing.Monster != nil && thing.Readable() {
		return thing.Monster
	}
	return readMonster(c, args, i)
}

func readProposal(_ *Context, args Arguments, i int) Proposal {
	if action, isAction := args.Action(i); isAction {
		return Proposal{Value: action}
	}
	if args.Truth(i) || args.Count() < i && args.Written() < i {
		panic(args.Wrong(i, "an action").
			Fix(`For example: do_action(who, step(1, 0)), or do_action(who, act("heal", who))`))
	}
	return Proposal{Refusal: cmp.Or(args.Scalar(i+1).Text(), "no action")}
}

func doAction(c *Context, who *engine.Monster, proposal Proposal) (refusal string) {
	c.Charge(10)
	switch {
	case who == nil || !who.Alive():
		return "it is dead"
	case proposal.Refusal != "":
		return proposal.Refusal
	}
	if why := c.World.Inside(state.Access).DoAction(who, proposal.Value); why.Refused() {
		return why.String()
	}
	return ""
}

func become(c *Context, who *engine.Monster, race *engine.Race) error {
	c.Charge(40)
	side := c.sideOf(who)
	return c.World.Inside(state.Access).Become(who, c.raceOfSide(race, side), side)
}

func addEffect(c *Context, who *engine.Monster, name string, turns int, values data.Table) {
	c.Allocate(512)
	if who != nil && who.Alive() {
		c.World.Inside(state.Access).AddEffect(who, name, turns, values)
		c.checkMemories()
	}
}

const (
	mostTurns = 1e9
	wantTurns = "a whole number of turns, from 1 to 1,000,000,000"
	forEver   = "For an effect without an end, leave the turns out, or give math.huge."
)

func readTurns(_ *Context, args Arguments, i int) int {
	turns := args.Scalar(i)
	switch {
	case math.IsInf(turns.Number(), 1):
		return 0
	case args.Value(i).Table() != nil:
		panic(args.Wrong(i, wantTurns).Fix("The data comes after the turns, which may be nil."))
	case !isWholeBetween(turns, 1, mostTurns):
		panic(args.Wrong(i, wantTurns).Fix(forEver))
	}
	return int(turns.Number())
}

func reviewTurns(_ *Context, literal Literal) *fault.Error {
	if !literal.IsKey && !isWholeBetween(literal.Value, 1, mostTurns) && !math.IsInf(literal.Value.Number(), 1) {
		return literal.Wrong(wantTurns).Fix(forEver)
	}
	return nil
}
