package sandbox

import (
	"maps"
	"slices"
)

const (
	noFiles = "scripts cannot reach files or programs, so that anyone's script is safe to run"
	noCode  = "code is loaded only by require, from scripts/lib, so that it can be checked before it runs"
	noEnv   = "a script's globals are its own, and are frozen after loading"
)

// leftOut says why each of Lua's globals that is missing here is missing.
var leftOut = map[string]string{
	"io":             noFiles + "; print shows text",
	"os":             noFiles + ", and have no clock, so that a run repeats; count with turn",
	"dofile":         noCode,
	"loadfile":       noCode,
	"load":           noCode,
	"loadstring":     noCode,
	"module":         "a module is a file in scripts/lib that returns a table",
	"package":        noCode,
	"debug":          "it could reach round the sandbox; print shows values",
	"coroutine":      "a paused function cannot be saved or undone; keep the state in a mem table",
	"collectgarbage": "its answers would differ from run to run",
	"gcinfo":         "its answers would differ from run to run",
	"newproxy":       "it is no part of the language",
	"getfenv":        noEnv,
	"setfenv":        noEnv,
	"_G":             noEnv,
}

// LeftOut lists the globals of Lua 5.1 that are missing here.
func LeftOut() []string { return slices.Sorted(maps.Keys(leftOut)) }

// leftOutFields is leftOut for the fields of the libraries.
var leftOutFields = map[string]string{
	"string.dump":     noCode,
	"math.randomseed": "each monster has its own stream, which the run's --seed decides",
	"table.setn":      "Lua 5.1 itself refuses it",
}

// borrowed has what to write for the names that people bring from BASIC, C and Python.
var borrowed = map[string]string{
	"null": "Write 'nil'.", "none": "Write 'nil'.", "undefined": "Write 'nil'.",
	"abs": "Write math.abs.", "int": "Write math.floor.", "floor": "Write math.floor.", "sqr": "Write math.sqrt.",
	"sqrt": "Write math.sqrt.", "min": "Write math.min.", "max": "Write math.max.", "sin": "Write math.sin.", "cos": "Write math.cos.",
	"len": "Write #x for a length.", "str": "Write tostring.", "val": "Write tonumber.", "range": "Write: for i = 1, n do",
}

// borrowedMethods is borrowed for what other languages' lists have. %s is the list.
var borrowedMethods = map[string]string{
	"append": "Write table.insert(%s, value).", "push": "Write table.insert(%s, value).", "insert": "Write table.insert(%s, value).",
	"pop": "Write table.remove(%s).", "length": "Write #%s for a length.",
}
