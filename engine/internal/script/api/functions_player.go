package api

import (
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
)

func playerFunctions() Section {
	const intro = "These are for [a whole game](whole-games.md). " +
		"Minds may call `explored`, `explore` and `explore_to`."
	return Section{"The player", intro, []*Function{
		{
			Name: "ask", Only: Game, Newer: true,
			Doc: "Opens a menu of `choices` or, with `cell = true`, a cursor on the map, " +
				"within `range` of the player. The answer goes to `game.on_answer`, with the `name`. " +
				"A second question waits for the first.",
			Example: "ask {name = \"use\", title = \"Use what?\", choices = {\"potion\", \"wand\"}}\n" +
				"ask({name = \"aim\", cell = true, range = 6})",
			Body: proc1(QuestionArg.named("question"), ask),
		},
		{
			Name: "beep", Only: Game, Newer: true, Speaks: true,
			Doc:     "QBasic's BEEP: it rings the terminal's bell, in `play`.",
			Example: "if player.hp < 5 then\n  beep()\nend",
			Body: proc0(func(c *Context) {
				if c.Beep != nil {
					c.Beep()
				}
			}),
		},
		{
			Name: "travel", Only: Game, Newer: true,
			Doc: "In `play`, has the player [walk to a place](whole-games.md#travel) as a click would, " +
				"once the present key has been played. Without a place they explore, as with `x`.",
			Example: "travel({x = 8, y = 2})",
			Body: proc1(PlaceArg.orElse("place", engine.Point{}), func(c *Context, place engine.Point) {
				if c.Travel != nil {
					c.Travel(place)
				}
			}),
		},
		{
			Name: "explored", Newer: true,
			Doc:     "Whether the player has ever seen that cell. Without fog they have seen them all.",
			Example: "print(explored(8, 2), explored(0, 0)) --> true\tfalse",
			Body: func1(xy, BooleanResult, func(c *Context, cell engine.Point) bool {
				return c.World.LastSeen(cell) != nil
			}),
		},
		{
			Name: "explore", Newer: true,
			Doc: "A tactic for the player: a step, over known ground, to the nearest edge of the unknown. " +
				"It may be a step into an ally, if every other way is longer.",
			Example: "print(explore()) --> nil\tonly the player keeps a map",
			Body: func0(TacticResult, func(c *Context) Proposal {
				if !c.isForPlayer() {
					return Proposal{Refusal: onlyThePlayer}
				}
				return propose(c.World.Inside(state.Access).StepToUnexplored(nil))
			}),
		},
		{
			Name: "explore_to", Newer: true,
			Doc: "A tactic for the player: a step toward the target. Unlike `path_to` it keeps to known ground, " +
				"so it tells nothing of what the fog hides. As with `explore`, it may be a step into an ally.",
			Example: "print(explore_to({x = 8, y = 2})) --> nil\tonly the player keeps a map",
			Body:    func1(TargetArg.named("target"), TacticResult, exploreTo),
		},
	}}
}

const onlyThePlayer = "only the player keeps a map"

// isForPlayer reports whether there is a player, and the script runs for them or for nobody.
func (c *Context) isForPlayer() bool {
	player := c.World.Player()
	return player != nil && (c.Me == nil || c.Me == player)
}

func exploreTo(c *Context, target Target) Proposal {
	switch {
	case !c.isForPlayer():
		return Proposal{Refusal: onlyThePlayer}
	case target.Missing != "":
		return Proposal{Refusal: target.Missing}
	case target.At == c.World.Player().Pos():
		return Proposal{Refusal: "already there"}
	}
	step, reason := c.World.Inside(state.Access).StepToward(target.At, nil)
	if player := c.World.Player(); player.Pos().Add(step.Move()) == target.At && c.World.Reserved(target.At) {
		if c.World.Relation(player, c.World.MonsterAt(target.At)) != engine.Ally {
			reason = c.World.Check(player, step)
		}
	}
	return propose(step, reason)
}

const questionLuaLS = "{name: string, title: string?, choices: string[]?, cell: boolean?, range: integer?}"

// QuestionArg is a table that describes a question.
var QuestionArg = Input[state.Question]{newType(questionLuaLS).reviewedBy(reviewKeys(questionKeys)), readQuestion}

var questionKeys = []string{"name", "title", "choices", "cell", "range"}

const askExample = `For example: ask {name = "use", choices = {"potion"}}, or ask {name = "aim", cell = true}`

func readQuestion(c *Context, args Arguments, i int) (q state.Question) {
	option := readOptions(args, i, questionKeys, askExample)
	q.Name = Sanitize(option("name").text())
	if title := option("title"); !title.IsNil() {
		q.Title = oneLine(title.text())
	}
	if choices := option("choices"); !choices.IsNil() {
		q.Choices = choicesKey.read(choices)
	}
	if reach := option("range"); !reach.IsNil() {
		q.Range = int(wholeKey(1, state.MostSteps).read(reach))
	}
	isCell := option("cell").Scalar().Bool()
	switch {
	case !isCell && !option("choices").IsNil() && len(q.Choices) == 0:
		panic(fault.Errorf("this menu has no choices").Fix("Test for an empty list first, and show a message instead."))
	case isCell == q.IsMenu():
		panic(fault.Errorf("a question has either 'choices' or 'cell = true'").Fix(askExample))
	case len(q.Choices) > len(state.ChoiceLetters):
		panic(fault.Errorf("a menu has at most %d choices, and this has %d", len(state.ChoiceLetters), len(q.Choices)).
			Fix("Group them, and ask twice."))
	}
	c.Charge(50 * (1 + len(q.Choices)))
	return q
}

var choicesKey = oneOrList("string[]", func(v keyValue) string {
	if v.Scalar().Kind() != data.KindString {
		panic(v.wrong("a list of strings").Fix("For an item, give its name."))
	}
	return oneLine(v.text())
})

// oneLine makes a script's text fit for a line of a menu.
func oneLine(s string) string {
	const longest = 200
	return strings.NewReplacer("\n", " ", "\t", " ").Replace(Sanitize(text.Shorten(s, longest)))
}

func ask(c *Context, q state.Question) {
	inside := c.World.Inside(state.Access)
	switch {
	case !c.Settings.Answers:
		panic(fault.Errorf("this game has no game.on_answer, so nobody would get the answer").
			Fix("Add to the game: function game.on_answer(name, answer) ... end"))
	case inside.QuestionCount() == state.MostQuestions:
		panic(fault.Errorf("%d questions are waiting already", state.MostQuestions).
			Fix("ask returns at once, and the answer comes later, in game.on_answer."))
	}
	inside.Ask(q)
}

// WriteAnswer hands over the arguments of OnAnswer.
func WriteAnswer(results Results, question string, answer state.Answer) {
	results.String(question)
	switch {
	case answer.Choice != 0:
		results.Integer(answer.Choice)
	case answer.Cell != (state.Cell{}):
		results.Cell(engine.Point(answer.Cell))
	default:
		results.Nil()
	}
}
