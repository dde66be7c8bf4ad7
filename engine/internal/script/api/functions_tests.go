package api

import (
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/canvas"
)

func testFunctions() Section {
	const intro = "These are for [`*_test.lua` files](testing.md). " +
		"A test's functions may ask all that a game may, and change nothing."
	return Section{"For tests", intro, []*Function{
		{
			Name: "test", Only: Test, Pure: true,
			Doc:     "Declares a test.",
			Example: `test {name = "the bat closes in", map = "@..b", turns = 2, expect = "@b.."}`,
			Body:    proc1(deferred(ScenarioArg.named("scenario")), declareScenario),
		},
		{
			Name: "must", Only: Test,
			Doc: "Returns whether the condition holds. If not, the failure is told in the complaint's words.",
			Example: "test {name = \"it lives\", map = \"@b\",\n" +
				`  always = function() return must(player.hp > 0, "The player died.") end}`,
			Body: func2(TruthArg.named("condition"), StringArg.named("complaint"), BooleanResult,
				func(c *Context, holds bool, complaint string) bool {
					if !holds {
						c.Complaint = Sanitize(complaint)
					}
					return holds
				}),
		},
		{
			Name: "own_files", Only: Test, Pure: true, Newer: true,
			Doc: "The project's own files of one sort, such as `\"race\"`, for checks that cannot know their names. " +
				"Each has its `name`, and its `keys`. For a kind those are its file's, with the defaults; " +
				"for a map, `game`, `title`, `has_player` and `param`. " +
				"They come in order of name, but the maps that play one of the project's own games come first, " +
				"and of those the drawn ones.",
			Example: "test {name = \"no race of ours is slow\", map = \"@\", finally = function()\n" +
				"  for _, race in ipairs(own_files(\"race\")) do if race.keys.speed < 50 then return false end end\n" +
				"  return true\nend}",
			Body: func1(FolderArg.named("sort"), OwnFilesResult, ownFiles),
		},
		{
			Name: "was", Only: Test, LooksBack: true,
			Doc: "Where a monster stood before the latest key or turn. " +
				"For one that was not there yet, where it stands.",
			Example: "test {name = \"a cell at a time\", map = \"@...b\",\n" +
				"  always = function() return distance(monsters()[1], was(monsters()[1])) <= 1 end}",
			Body: func1(MonsterArg.named("who"), CellResult, func(c *Context, who *engine.Monster) engine.Point {
				if cell, known := c.Before[who.ID()]; known {
					return cell
				}
				return who.Pos()
			}),
		},
		{
			Name: "said", Only: Test,
			Doc: "Whether one of the last 100 messages has this text in it.",
			Example: "test {name = \"walls hurt\", map = \"@#\", keys = \"right\",\n" +
				`  finally = function() return said("Ouch") end}`,
			Body: func1(deferred(StringArg.named("text")), BooleanResult, said),
		},
		{
			Name: "messages", Only: Test, Newer: true,
			Doc: "The texts of the last 100 messages, oldest first.",
			Example: "test {name = \"a step is silent\", map = \"@.\", keys = \"right\",\n" +
				`  finally = function() return #messages() == 0 end}`,
			Body: func0(StringsResult, messageTexts),
		},
		{
			Name: "drawn", Only: Test,
			Doc: "Each place of the screen that the game's `draw` leaves this character in, " +
				"by `print` or by `mark`, in reading order. A mark counts at its cell of the map.",
			Example: `test {name = "the word is hidden", map = "hangman", set = "param.word=cat", turns = 0,` + "\n" +
				`  finally = function() return drawn("_")[1].x == 17 end}`,
			Body: func1(deferred(StringArg.named("char")), DrawnCellsResult, drawn),
		},
	}}
}

// DrawnCellsResult is a list of places on the screen, each with its colour.
var DrawnCellsResult = Output[[]canvas.Cell]{newType("{x: integer, y: integer, color: integer}[]"), Results.DrawnCells}

func said(c *Context, text Deferred[string]) bool {
	c.Charge(1000)
	hasText := func(m engine.Message) bool { return strings.Contains(m.Text, text.get(c)) }
	return slices.ContainsFunc(c.World.Messages(), hasText)
}

func messageTexts(c *Context) (texts []string) {
	c.Charge(1000)
	for _, m := range c.World.Messages() {
		texts = append(texts, m.Text)
	}
	return texts
}

func drawn(c *Context, char Deferred[string]) []canvas.Cell {
	if c.Draw == nil {
		return nil
	}
	c.Charge(10_000)
	drawing, err := c.Draw(c.World)
	if err != nil {
		panic(fault.Of(err))
	}
	if drawing == nil {
		return nil
	}
	cells := drawing.Uppermost(c.World.Width(), c.World.Height())
	return slices.DeleteFunc(cells, func(cell canvas.Cell) bool { return string(cell.Char) != char.get(c) })
}

func declareScenario(c *Context, scenario Deferred[Scenario]) {
	if !c.Loading() {
		panic(fault.Errorf("a test is declared at the top level, and not inside another"))
	}
	declared := scenario.get(c)
	declared.Number = len(c.Scenarios) + 1
	declared.Place = c.Place()
	c.Allocate(4096)
	c.Scenarios = append(c.Scenarios, declared)
}
