package script

import (
	"fmt"
	"slices"
	"strings"
)

// ExampleMap is where the API's examples run. The bat is me.
const ExampleMap = `##########
#@..b#..D#
#.C..#...#
#..m.....#
##########
`

// Example is a function's example, as a whole script.
type Example struct {
	Name, Source   string
	IsGame, IsTest bool
}

// Examples returns every function's example. Each "-->" is followed by what its line prints.
func Examples() (examples []Example) {
	for _, section := range sections {
		for _, f := range section.functions {
			head := "function think(me)\n"
			if f.draws {
				head = "function draw()\n"
			} else if f.only == asGame {
				head = "function start()\n"
			}
			source := head + f.example + "\nend\n"
			if f.only == asTest {
				source = f.example
			}
			examples = append(examples, Example{f.name, source, f.only == asGame, f.only == asTest})
		}
	}
	return examples
}

// Reference is the manual's page on the API, in Markdown.
func Reference() string {
	var b strings.Builder
	b.WriteString("# Lua reference\n\n<!-- Generated from engine/internal/script: go test ./engine/internal/script -update -->\n\n")
	b.WriteString("[Writing a mind](minds.md) explains the ideas, and [Lua here](lua.md) lists the differences from Lua 5.1.\n\n")
	b.WriteString("A `Cell` is a table with `x` and `y`, and a `Place` is that or a handle. A `?` marks what may be left out, or be nil.\n")
	b.WriteString("`who` is by default the running monster; in a game it is the player, or else a plain walker.\n\n")
	fmt.Fprintf(&b, "Each example is the body of the bat's `think(me)`, or of the game's `start()` or `draw()`, on this map. `-->` shows what a line prints.\n\n```text\n%s```\n", ExampleMap)
	b.WriteString("\n## What a script defines\n\n| Function | In | Does |\n|---|---|---|\n")
	for _, c := range callbacks {
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", c.call(), map[role]string{asMind: "a mind", asGame: "a game"}[c.only], c.doc)
	}
	b.WriteString("\n## Globals\n\n| Name | Type | Is |\n|---|---|---|\n")
	for _, v := range variables {
		tableRow(&b, v.name, v.luaType, v.doc)
	}
	monsterClass.document(&b)
	itemClass.document(&b)
	teamClass.document(&b)
	gameClass.document(&b)
	for _, section := range sections {
		fmt.Fprintf(&b, "\n## %s\n\n%s\n", section.title, section.intro)
		for _, f := range section.functions {
			f.document(&b)
		}
	}
	b.WriteString("\n### Scenario\n\n| Key | Is |\n|---|---|\n")
	for _, k := range scenarioKeys {
		fmt.Fprintf(&b, "| `%s` | %s |\n", k.name, k.doc)
	}
	return b.String()
}

func tableRow(b *strings.Builder, name, luaType, doc string) {
	fmt.Fprintf(b, "| `%s` | `%s` | %s |\n", name, strings.ReplaceAll(luaType, "|", `\|`), doc)
}

func (c *class[T]) document(b *strings.Builder) {
	fmt.Fprintf(b, "\n### %s\n\n%s\n\n| Field | Type | Is |\n|---|---|---|\n", c.name, c.doc)
	for _, f := range c.fields {
		tableRow(b, f.name, f.luaType, f.doc)
	}
}

func (f *function) document(b *strings.Builder) {
	fmt.Fprintf(b, "\n### %s\n\n`%s(%s)`", f.name, f.name, f.params)
	if f.returns != "" {
		fmt.Fprintf(b, " → `%s`", f.returns)
	}
	fmt.Fprintf(b, "\n\n%s\n\n```lua\n%s\n```\n", f.doc, f.example)
}

// Listing has a line for each name of the API, and for each parameter and result. So an optional one can be added, and no other change made.
func Listing() (lines []string) {
	signatures := slices.Clone(callbacks)
	for _, f := range functionNamed {
		signatures = append(signatures, f.signature)
	}
	for _, s := range signatures {
		lines = append(lines, "function "+s.name+map[role]string{asMind: " (minds)", asGame: " (games)", asTest: " (tests)"}[s.only])
		for i, param := range list(s.params) {
			lines = append(lines, fmt.Sprintf("function %s parameter %d %s", s.name, i+1, param))
		}
		if s.returns != "" {
			lines = append(lines, "function "+s.name+" returns "+s.returns)
		}
	}
	for _, v := range variables {
		lines = append(lines, "global "+v.name+": "+v.luaType)
	}
	for _, k := range scenarioKeys {
		lines = append(lines, "field Scenario."+k.name+": "+k.luaType)
	}
	return slices.Concat(lines, monsterClass.listing(), itemClass.listing(), teamClass.listing(), gameClass.listing())
}

func (c *class[T]) listing() (lines []string) {
	for _, f := range c.fields {
		lines = append(lines, fmt.Sprintf("field %s.%s: %s", c.name, f.name, f.luaType))
	}
	return lines
}
