package sandbox

import (
	"slices"
	"strings"

	"monsterm/engine/internal/lua/rewrite"
)

// This file has the advice for names and operators from BASIC, C and Python that parse as Lua but fail to run.

const (
	useRandom = "Write math.random(a, b) for a whole number from a to b, math.random() for a fraction, " +
		"and t[math.random(#t)] for a choice."
	useLoop = "Loop over the list: for _, value in ipairs(t) do ... end"
)

// foreignGlobals has the advice for globals, by their names in lower case.
var foreignGlobals = map[string]string{
	"null":       "Write 'nil'.",
	"none":       "Write 'nil'.",
	"undefined":  "Write 'nil'.",
	"abs":        "Write math.abs.",
	"int":        "Write math.floor.",
	"floor":      `Write math.floor, or for the terrain "floor" in quotes.`,
	"ceil":       "Write math.ceil.",
	"round":      "Write math.floor(x + 0.5).",
	"sqr":        "Write math.sqrt.",
	"sqrt":       "Write math.sqrt.",
	"min":        "Write math.min.",
	"max":        "Write math.max.",
	"sin":        "Write math.sin.",
	"cos":        "Write math.cos.",
	"len":        "Write #x for a length.",
	"str":        "Write tostring.",
	"val":        "Write tonumber.",
	"range":      "Write: for i = 1, n do",
	"enumerate":  "Write: for i, value in ipairs(t) do",
	"random":     useRandom,
	"randint":    useRandom,
	"isinstance": `Write type(x) == "number", or the name of another type.`,
}

// foreignCalls has the advice for names that are common for variables too, and so count only where they are called.
var foreignCalls = map[string]string{
	"float":    "Write tonumber.",
	"sorted":   "Write table.sort(t), which sorts the list itself.",
	"reversed": "Write: for i = #t, 1, -1 do",
	"zip":      "Write: for i = 1, #a do, and use a[i] and b[i].",
	"list":     "Write {} for a list.",
	"dict":     "Write {} for a table.",
	"set":      "Write {} for a table, and t[value] = true to add to it.",
	"sum":      useLoop,
	"any":      useLoop,
	"all":      useLoop,
	"chr":      "Write string.char.",
	"ord":      "Write string.byte.",
	"try":      "Write: local ok, problem = pcall(function() ... end)",
	"input":    "A script does not wait for input. A game is handed each key in: function key(k) ... end",
}

// foreignNameAdvice is the advice for a global that is not defined, or "".
func (c *chunk) foreignNameAdvice(name string) string {
	prefixesString := slices.ContainsFunc(c.Arguments, func(arg rewrite.Argument) bool {
		return arg.Name == name && arg.Form == rewrite.FormString
	})
	needed := slices.ContainsFunc(c.Reads, func(use rewrite.Use) bool { return use.Name == name && use.Needed })
	switch {
	case name == "f" && prefixesString && !c.Locals[name]:
		return `Lua has no f-strings. Write "hp " .. n, or string.format("hp %d", n).`
	case foreignCalls[name] != "" && needed && !c.Locals[name]:
		return foreignCalls[name]
	case c.Locals[name] && !needed:
		return ""
	}
	return foreignGlobals[strings.ToLower(name)]
}

// foreignFields has the advice for the fields of the libraries.
var foreignFields = map[string]string{
	"table.unpack": "In Lua 5.1 it is plain 'unpack'.",
	"table.append": "Write table.insert.",
	"math.round":   foreignGlobals["round"],
	"math.inf":     "Write math.huge.",
	"math.hypot":   "Write math.sqrt(x * x + y * y).",
	"math.randint": useRandom,
}

// foreignMethods has the advice for the methods of other languages' lists and strings. %s is the list or the string.
var foreignMethods = map[string]string{
	"append":     "Write table.insert(%s, value).",
	"push":       "Write table.insert(%s, value).",
	"insert":     "Write table.insert(%s, value).",
	"pop":        "Write table.remove(%s).",
	"remove":     "Write table.remove(%s, index).",
	"sort":       "Write table.sort(%s).",
	"length":     "Write #%s for a length.",
	"items":      "Write: for key, value in pairs(%s) do",
	"keys":       "Write: for key in pairs(%s) do",
	"values":     "Write: for _, value in pairs(%s) do",
	"get":        "Write %s[key] or default.",
	"split":      `Write: for word in %s:gmatch("%%S+") do`,
	"startswith": "Write %s:sub(1, #start) == start.",
}

// foreignOperatorAdvice is the advice for arithmetic on a string or a table, or "".
// The operand is as Describe gives it.
func foreignOperatorAdvice(operator, operand string) string {
	isString := strings.HasPrefix(operand, "the string")
	switch {
	case isString && operator == "*":
		return `To repeat a string, write string.rep("#", n).`
	case isString && operator == "%":
		return `To fill in a string, write string.format("hp %d", n).`
	case isString && operator == "+":
		return "To join strings, write '..'."
	case isString:
		return "Only a string that spells a number can be used as one."
	case operand == "a table" && (operator == "*" || operator == "+"):
		return "To fill or extend a list, call table.insert in a loop."
	}
	return ""
}
