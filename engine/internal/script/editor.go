package script

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// EditorFiles returns, by their paths in a project, the files that tell LuaLS and luacheck about the API.
func EditorFiles() map[string]string {
	return map[string]string{
		".luarc.json":        luaLSSettings,
		"types/monsterm.lua": definitions(),
		".luacheckrc":        luacheckSettings(),
	}
}

const luaLSSettings = `{
  "runtime.version": "Lua 5.1",
  "runtime.path": ["scripts/lib/?.lua", "scripts/lib/?/init.lua"],
  "runtime.builtin": {"io": "disable", "os": "disable", "debug": "disable", "coroutine": "disable"},
  "type.weakNilCheck": true,
  "diagnostics.disable": ["lowercase-global", "duplicate-set-field"]
}
`

// definitions is the API as LuaLS annotations.
func definitions() string {
	var b strings.Builder
	b.WriteString("---@meta\n-- monsterm's Lua API, for editors. The program writes this file, and never reads it.\n")
	b.WriteString("\n---What a mind or a key proposes.\n---@class Action\n")
	b.WriteString("\n---@alias Cell {x: integer, y: integer}\n---@alias Place Monster|Item|Cell\n")
	b.WriteString("\n---@class Scenario\n")
	for _, k := range api.ScenarioKeys {
		b.WriteString(fieldAnnotation(k.Label(), k.Type, k.Doc))
	}
	b.WriteString("\n---What game.narrate is given. Each kind has only some of these fields.\n---@class Event\n")
	for _, k := range api.EventKeys {
		b.WriteString(fieldAnnotation(k.Name, k.Type, k.Doc))
	}
	for _, class := range api.Classes {
		fmt.Fprintf(&b, "\n%s---@class %s\n", docComment(class.Doc), class.Name)
		for _, f := range class.Fields {
			b.WriteString(fieldAnnotation(f.Name, f.Type, f.Doc))
		}
	}
	for _, g := range api.Globals {
		fmt.Fprintf(&b, "\n%s---@type %s\n%s = nil\n", docComment(g.Doc), g.Type, g.Name)
	}
	for _, f := range api.Functions() {
		annotateFunction(&b, f)
	}
	return b.String()
}

// definitionsWidth is the most columns in a line of the definitions.
const definitionsWidth = 120

// docComment wraps a text into lines of a LuaLS comment.
func docComment(doc string) string {
	return "---" + strings.Join(wrapWords(doc, definitionsWidth-len("---")), "\n---") + "\n"
}

// wrapWords breaks a text at spaces, into lines of at most width characters.
func wrapWords(doc string, width int) []string {
	var lines []string
	for word := range strings.SplitSeq(doc, " ") {
		last := len(lines) - 1
		if last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// fieldAnnotation declares a field. An annotation cannot be broken, so a text too long for its line goes above it.
func fieldAnnotation(name string, t *api.Type, doc string) string {
	annotation := fmt.Sprintf("---@field %s %s", name, t)
	if line := annotation + " # " + doc; utf8.RuneCountInString(line) <= definitionsWidth {
		return line + "\n"
	}
	return docComment(doc) + annotation + "\n"
}

func annotateFunction(b *strings.Builder, f *api.Function) {
	b.WriteString("\n" + docComment(f.Doc))
	if f.Draws {
		b.WriteString("---For games only.\n")
	} else if f.Only == api.Game {
		b.WriteString("---For games, actions and effects only.\n")
	}
	for _, param := range f.LuaParams() {
		fmt.Fprintf(b, "---@param %s %s\n", param.Label(), param.LuaLS)
	}
	if f.Result != nil {
		for _, result := range f.Result.LuaLS {
			fmt.Fprintf(b, "---@return %s\n", result)
		}
	}
	if f.Proposes() {
		b.WriteString("---@nodiscard\n")
	}
	fmt.Fprintf(b, "function %s end\n", f.Usage())
}

func luacheckSettings() string {
	var b strings.Builder
	b.WriteString("-- monsterm's Lua API, for luacheck.\n")
	b.WriteString("std = \"lua51\"\nallow_defined_top = true\nunused_args = false\nexclude_files = {\"types\"}\n")
	fmt.Fprintf(&b, "not_globals = %s\n", luaList(sandbox.LeftOut()))
	names := map[api.Role][]string{}
	for _, f := range api.Functions() {
		names[f.Only] = append(names[f.Only], f.Name)
	}
	var objects []string // luacheck lets a script assign to a field only of a global that it may change.
	for _, g := range api.Globals {
		if g.Class == nil {
			names[api.AnyRole] = append(names[api.AnyRole], g.Name)
		} else {
			objects = append(objects, g.Name)
		}
	}
	var calledByTheEngine []string
	for _, c := range api.Callbacks() {
		calledByTheEngine = append(calledByTheEngine, "131/"+c.Name) // 131 is "unused global"
	}
	calledByTheEngine = append(calledByTheEngine, "131/"+api.CostGlobal)
	fmt.Fprintf(&b, "ignore = %s\n", luaList(slices.Compact(slices.Sorted(slices.Values(calledByTheEngine)))))
	fmt.Fprintf(&b, "read_globals = %s\n", luaList(names[api.AnyRole]))
	fmt.Fprintf(&b, "globals = %s\n", luaList(objects))
	fmt.Fprintf(&b, "\nlocal for_rules = {read_globals = %s}\n", luaList(names[api.Game]))
	fmt.Fprintf(&b, "files[\"**/*_test.lua\"] = {read_globals = %s}\n", luaList(names[api.Test]))
	for _, scripts := range []string{"games/*.lua", "actions/*.lua", "effects/*.lua", "lib/**/*.lua"} {
		fmt.Fprintf(&b, "files[\"**/%s\"] = for_rules\n", scripts)
	}
	return b.String()
}

// luaList writes names as a Lua list, in lines of a readable length.
func luaList(names []string) string {
	lines := []string{" "}
	for _, name := range names {
		if len(lines[len(lines)-1]) > 90 {
			lines = append(lines, " ")
		}
		lines[len(lines)-1] += fmt.Sprintf(" %q,", name)
	}
	return "{\n" + strings.Join(lines, "\n") + "\n}"
}
