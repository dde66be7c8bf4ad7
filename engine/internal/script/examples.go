package script

import "monsterm/engine/internal/script/api"

// ExampleMap is where the API's examples run. The bat is me.
const ExampleMap = `+++
layer.sugar.start = 2
layer.heat.start = 0
+++
##########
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
func Examples() []Example {
	var examples []Example
	for _, f := range api.Functions() {
		examples = append(examples, Example{
			Name: f.Name, Source: exampleScript(f), IsGame: f.Only == api.Game, IsTest: f.Only == api.Test,
		})
	}
	return examples
}

// exampleScript puts a function's example in a callback that may call it.
func exampleScript(f *api.Function) string {
	caller := api.Think
	switch {
	case f.Only == api.Test:
		return f.Example
	case f.Draws:
		caller = api.Draw
	case f.Only == api.Game:
		caller = api.Start
	}
	source := "function " + caller.Usage() + "\n" + f.Example + "\nend\n"
	if caller == api.Start {
		source += "function " + api.OnAnswer.Name + "() end\n" // A game that asks must have one.
	}
	return source
}
