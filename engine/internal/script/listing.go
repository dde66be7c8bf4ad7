package script

import (
	"fmt"

	"monsterm/engine/internal/script/api"
)

// Listing has a line for each name of the API, and for each parameter and result. A release promises that no line goes
// away, which allows an optional parameter to be added, and no other change to a function.
func Listing() []string {
	var lines []string
	for _, c := range api.Callbacks() {
		lines = append(lines, listFunction(c.Name, c.Only, c.Signature)...)
	}
	for _, f := range api.Functions() {
		lines = append(lines, listFunction(f.Name, f.Only, f.Signature)...)
	}
	for _, g := range api.Globals {
		lines = append(lines, fmt.Sprintf("global %s: %s", g.Name, g.Type))
	}
	for _, k := range api.ScenarioKeys {
		lines = append(lines, fmt.Sprintf("field Scenario.%s: %s", k.Label(), k.Type))
	}
	for _, k := range api.EventKeys {
		lines = append(lines, fmt.Sprintf("field Event.%s: %s", k.Name, k.Type))
	}
	for _, class := range api.Classes {
		for _, f := range class.Fields {
			lines = append(lines, fmt.Sprintf("field %s.%s: %s", class.Name, f.Name, f.Type))
		}
	}
	return lines
}

var roleSuffix = map[api.Role]string{
	api.Mind: " (minds)", api.Game: " (games)", api.Test: " (tests)",
	api.Action: " (actions)", api.Effect: " (effects)",
}

func listFunction(name string, only api.Role, signature api.Signature) []string {
	lines := []string{"function " + name + roleSuffix[only]}
	for i, param := range signature.LuaParams() {
		lines = append(lines, fmt.Sprintf("function %s parameter %d %s", name, i+1, param))
	}
	if signature.Result != nil {
		lines = append(lines, fmt.Sprintf("function %s returns %s", name, signature.Result))
	}
	return lines
}
