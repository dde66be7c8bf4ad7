package script

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/lua/sandbox"
)

// EditorFiles returns, by their paths in a project, the files that tell LuaLS and luacheck about the API.
func EditorFiles() map[string]string {
	return map[string]string{".luarc.json": luaLSSettings, "types/monsterm.lua": definitions(), ".luacheckrc": luacheckSettings()}
}

const luaLSSettings = `{
  "runtime.version": "Lua 5.1",
  "runtime.path": ["scripts/lib/?.lua", "scripts/lib/?/init.lua"],
  "runtime.builtin": {"io": "disable", "os": "disable", "debug": "disable", "coroutine": "disable"},
  "type.weakNilCheck": true,
  "diagnostics.disable": ["lowercase-global", "duplicate-set-field"]
}
`

// list splits a signature's parameters or results, at the commas that lie in no type's brackets.
func list(items string) []string {
	if items == "" {
		return nil
	}
	var parts []string
	depth, start := 0, 0
	for i, char := range items {
		switch {
		case strings.ContainsRune("({[<", char):
			depth++
		case strings.ContainsRune(")}]>", char):
			depth--
		case char == ',' && depth == 0:
			parts = append(parts, strings.TrimSpace(items[start:i]))
			start = i + 1
		}
	}
	return append(parts, strings.TrimSpace(items[start:]))
}

// call is the function with its parameters' names: "step(dx, dy)".
func (s signature) call() string {
	names := list(s.params)
	for i, param := range names {
		name, _, _ := strings.Cut(param, ":")
		names[i] = strings.TrimSuffix(name, "?")
	}
	return s.name + "(" + strings.Join(names, ", ") + ")"
}

// definitions is the API as LuaLS annotations.
func definitions() string {
	var b strings.Builder
	b.WriteString("---@meta\n-- monsterm's Lua API, for editors. The program writes this file, and never reads it.\n")
	b.WriteString("\n---What a mind or a key proposes.\n---@class Action\n")
	b.WriteString("\n---@alias Cell {x: integer, y: integer}\n---@alias Place Monster|Item|Cell\n")
	b.WriteString("\n---@class Scenario\n")
	for _, k := range scenarioKeys {
		fmt.Fprintf(&b, "---@field %s %s # %s\n", k.name, k.luaType, k.doc)
	}
	monsterClass.annotate(&b)
	itemClass.annotate(&b)
	teamClass.annotate(&b)
	gameClass.annotate(&b)
	for _, v := range variables {
		fmt.Fprintf(&b, "\n---%s\n---@type %s\n%s = nil\n", v.doc, v.luaType, v.name)
	}
	for _, section := range sections {
		for _, f := range section.functions {
			f.annotate(&b)
		}
	}
	return b.String()
}

func (c *class[T]) annotate(b *strings.Builder) {
	fmt.Fprintf(b, "\n---%s\n---@class %s\n", c.doc, c.name)
	for _, f := range c.fields {
		fmt.Fprintf(b, "---@field %s %s # %s\n", f.name, f.luaType, f.doc)
	}
}

func (f *function) annotate(b *strings.Builder) {
	fmt.Fprintf(b, "\n---%s\n", f.doc)
	if f.only == asGame {
		b.WriteString("---For games only.\n")
	}
	for _, param := range list(f.params) {
		fmt.Fprintf(b, "---@param %s\n", strings.Replace(param, ":", "", 1))
	}
	for _, result := range list(f.returns) {
		fmt.Fprintf(b, "---@return %s\n", result)
	}
	if f.proposes() {
		b.WriteString("---@nodiscard\n")
	}
	fmt.Fprintf(b, "function %s end\n", f.call())
}

func luacheckSettings() string {
	var b strings.Builder
	b.WriteString("-- monsterm's Lua API, for luacheck.\n")
	b.WriteString("std = \"lua51\"\nallow_defined_top = true\nunused_args = false\nexclude_files = {\"types\"}\n")
	fmt.Fprintf(&b, "not_globals = %s\n", luaList(sandbox.LeftOut()))
	names := map[role][]string{}
	for _, section := range sections {
		for _, f := range section.functions {
			names[f.only] = append(names[f.only], f.name)
		}
	}
	var objects []string // luacheck lets a script assign to a field only of a global that it may change
	for _, v := range variables {
		if v.luaType == "integer" {
			names[0] = append(names[0], v.name)
		} else {
			objects = append(objects, v.name)
		}
	}
	var calledByTheEngine []string
	for _, c := range callbacks {
		calledByTheEngine = append(calledByTheEngine, "131/"+c.name) // 131 is "unused global"
	}
	fmt.Fprintf(&b, "ignore = %s\n", luaList(calledByTheEngine))
	fmt.Fprintf(&b, "read_globals = %s\n", luaList(names[0]))
	fmt.Fprintf(&b, "globals = %s\n", luaList(objects))
	fmt.Fprintf(&b, "\nlocal for_games = {read_globals = %s}\n", luaList(names[asGame]))
	fmt.Fprintf(&b, "files[\"**/*_test.lua\"] = {read_globals = %s}\n", luaList(names[asTest]))
	b.WriteString("files[\"**/games/*.lua\"] = for_games\nfiles[\"**/lib/**/*.lua\"] = for_games\n")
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
