package script

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/script/api"
)

const referenceIntro = "# Lua reference\n\n" +
	"<!-- Generated from engine/internal/script: go test ./engine/internal/script -update -->\n\n" +
	"[Writing a mind](minds.md) explains the ideas, and [Lua here](lua.md) lists the differences from Lua 5.1.\n\n" +
	"A `Cell` is a table with `x` and `y`, and a `Place` is that or a handle. " +
	"A `?` marks what may be left out, or be nil.\n" +
	"`who` is by default the monster whose mind, action or effect is running; " +
	"in a game it is the player, or else a plain walker.\n\n" +
	"Each example is the body of the bat's `think(me)`, or of the game's `start()` or `draw()`, on this map. " +
	"`-->` shows what a line prints.\n\n" +
	"```text\n" + ExampleMap + "```\n"

// Reference is the manual's page on the API, in Markdown.
func Reference() string {
	var b strings.Builder
	b.WriteString(referenceIntro)
	b.WriteString("\n## What a script defines\n\n| Function | In | Does |\n|---|---|---|\n")
	scriptOf := map[api.Role]string{
		api.Mind: "a mind", api.Game: "a game", api.Action: "an action", api.Effect: "an effect",
	}
	for _, c := range api.Callbacks() {
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", c.Usage(), scriptOf[c.Only], c.Doc)
	}
	b.WriteString("\nAn effect may define a game's hooks too. It hears of the events that involve its bearer, " +
		"before the game does, and gets `who` and `data` after the usual arguments.\n")
	b.WriteString("\n## Globals\n\n| Name | Type | Is |\n|---|---|---|\n")
	for _, g := range api.Globals {
		documentField(&b, g.Field)
	}
	for _, class := range api.Classes {
		fmt.Fprintf(&b, "\n### %s\n\n%s\n\n| Field | Type | Is |\n|---|---|---|\n", class.Name, class.Doc)
		for _, f := range class.Fields {
			documentField(&b, f)
		}
	}
	b.WriteString("\n### Event\n\nWhat `game.narrate` is given. Each kind has only some of these.\n\n")
	b.WriteString("| Field | Type | Is |\n|---|---|---|\n")
	for _, k := range api.EventKeys {
		documentField(&b, &api.Field{Name: k.Name, Type: k.Type, Doc: k.Doc})
	}
	for _, section := range api.Sections {
		fmt.Fprintf(&b, "\n## %s\n\n%s\n", section.Title, section.Intro)
		for _, f := range section.Functions {
			documentFunction(&b, f)
		}
	}
	b.WriteString("\n### Scenario\n\n| Key | Is |\n|---|---|\n")
	for _, k := range api.ScenarioKeys {
		fmt.Fprintf(&b, "| `%s` | %s |\n", k.Label(), k.Doc)
	}
	return b.String()
}

func documentField(b *strings.Builder, f *api.Field) {
	fmt.Fprintf(b, "| `%s` | `%s` | %s |\n", f.Name, strings.ReplaceAll(f.Type.String(), "|", `\|`), f.Doc)
}

func documentFunction(b *strings.Builder, f *api.Function) {
	var params []string
	for _, param := range f.LuaParams() {
		params = append(params, param.String())
	}
	fmt.Fprintf(b, "\n### %s\n\n`%s(%s)`", f.Name, f.Name, strings.Join(params, ", "))
	if f.Result != nil {
		fmt.Fprintf(b, " → `%s`", f.Result)
	}
	fmt.Fprintf(b, "\n\n%s\n\n```lua\n%s\n```\n", f.Doc, f.Example)
}
