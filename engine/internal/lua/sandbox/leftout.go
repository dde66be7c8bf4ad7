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
